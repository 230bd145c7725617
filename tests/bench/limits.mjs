// How soon, and in how much memory, the command refuses a file that passes a limit. See docs/performance.md.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { ensureBuilt } from '../../scripts/steps.mjs';
import { COMMAND, scratchFile } from '../support/command.mjs';
import { argumentsFor, OVERSIZED } from '../support/oversized.mjs';
import { report } from './report.mjs';

function measured(args) {
  const started = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', new URL('./peak-memory.mjs', import.meta.url).href, COMMAND, ...args],
    { encoding: 'utf8' },
  );
  return { status, ms: performance.now() - started, megabytes: Number(/(\d+)\D*$/.exec(stderr)[1]) / 1024 };
}

ensureBuilt();
const idle = measured(['--version']);
console.log(`       doing nothing: ${idle.ms.toFixed(0)} ms, ${idle.megabytes.toFixed(0)} MB`);
for (const [name, complaint, make] of OVERSIZED) {
  const path = scratchFile(name, make());
  const { status, ms, megabytes } = measured(argumentsFor(path));
  rmSync(path);
  report(
    status === 2 && ms <= 1000 && megabytes <= 512,
    `${name} (${complaint}): ${ms.toFixed(0)} ms, ${(ms / idle.ms).toFixed(1)} × doing nothing; ${megabytes.toFixed(0)} MB (within 1 s and 512 MB)`,
  );
}
