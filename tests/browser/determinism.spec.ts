import { readFileSync } from 'node:fs';
import { giveAiOrder, giveOrder, replay, startMatch } from '../../src/engine/match/recording';
import { tactics } from '../../src/engine/rulesets/tactics';
import { compileWorld } from '../../src/engine/world/world';
import { readRecording, readScenario, writeRecording } from '../../src/formats';
import { fixture } from '../support/command.mjs';
import { expect, test } from './fixtures';

/** A drive round the village and up its ramp, then a whole fight: trigonometry, navmeshes, rays and dice. */
function record() {
  const scenario = readScenario(readFileSync(fixture('village')));
  const match = startMatch(tactics, { scenario, world: compileWorld(scenario), seed: 3 });
  giveOrder(match, { do: 'activate', unit: 'jeep' });
  expect(giveOrder(match, { do: 'move', to: [11, 1, 16.2], heading: 5 }).refused).toBeNull();
  while (!match.state.result) giveAiOrder(match);
  return writeRecording(match.recording);
}

test('one recording, played twice in Node and twice in Chromium, gives one hash', async ({
  editor,
  page,
}) => {
  const text = record();
  const { hash } = readRecording(text);
  for (const run of [1, 2]) {
    expect(replay(tactics, readRecording(text))).toMatchObject({ hash, matches: true });
    await editor.openFile(`run-${run}.recording.json`, text);
    await expect(page.locator('.toast')).toHaveText(
      `run-${run}.recording.json replays exactly: hash ${hash}`,
    );
  }
});
