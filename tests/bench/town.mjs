import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

/** Reads the arguments of a benchmark that is given the script which prints the benchmark town. */
export function townOptions(usage, options) {
  const { values, positionals } = parseArgs({ allowPositionals: true, options });
  const maker = resolve(process.env.INIT_CWD ?? '.', positionals.at(-1) ?? '');
  if (!maker.endsWith('.mjs') || !existsSync(maker)) {
    console.error(`usage: npm run bench -- ${usage}\nMAKE-TOWN.mjs prints the benchmark town.`);
    process.exit(2);
  }
  return {
    values,
    townText: (scale) => execFileSync(process.execPath, [maker, scale], { encoding: 'utf8', maxBuffer: 1e8 }),
  };
}
