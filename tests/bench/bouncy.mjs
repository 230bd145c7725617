// The Bouncy Battlegrounds AI against a random flicker, and the balance of the presets. See docs/bouncy.md.
import { readFileSync } from 'node:fs';
import { ensureBuilt } from '../../scripts/steps.mjs';
import { fixture, sandtable, scratchFile } from '../support/command.mjs';
import { poolOf } from './pool.mjs';
import { percent, report } from './report.mjs';

const ARENAS = ['tourney-green', 'two-keeps'];
const MATCHES = 200;
const MATCHES_A_PAIRING = 50;

const pool = await poolOf('workers/bouncy.ts');
for (const name of ARENAS) {
  const text = readFileSync(fixture(name), 'utf8');
  const wins = await Promise.all(
    Array.from({ length: MATCHES }, async (_, index) => {
      const side = index % 2 ? 'red' : 'blue';
      return side === (await pool.run({ text, seed: 1 + (index >> 1), side }));
    }),
  );
  const share = wins.filter(Boolean).length / MATCHES;
  report(share >= 0.9, `${name}, against a random flicker: ${percent(share)} of ${MATCHES} (at least 90%)`);
}
await pool.destroy();

ensureBuilt();
for (const [name, preset] of [[ARENAS[0], 'original'], ...ARENAS.map((each) => [each, 'balanced'])]) {
  const file = scratchFile('arena.scenario.json', {
    ...JSON.parse(readFileSync(fixture(name), 'utf8')),
    preset,
  });
  const { matchups } = sandtable(
    'playtest',
    file,
    '--matchups',
    '--matches',
    MATCHES_A_PAIRING,
    '--json',
  ).json();
  const figures = matchups
    .map(({ type, field, drawn }) => `${type} ${percent(field.share)} (${percent(drawn)} drawn)`)
    .join(', ');
  const text = `${name}, ${preset}, against the field: ${figures}`;
  if (preset === 'original') console.log(`       ${text}`);
  else
    report(
      matchups.every(({ field }) => field.share <= 0.6),
      `${text} (none over 60%)`,
    );
}
