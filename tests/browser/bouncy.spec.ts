import { readFileSync } from 'node:fs';
import { fixture, sandtable, scratchFile } from '../support/command.mjs';
import { expect, test } from './fixtures';

const squadIn = async (editor, id) => (await editor.moment()).state.squads.find((squad) => squad.id === id);

async function place(editor, side, type, at) {
  await editor.button(side).click();
  await editor.choose('Type', type);
  await editor.click(at);
}

/** A real touch, which Playwright's own input cannot drag with. */
async function pullByTouch(editor, from, to) {
  const touch = await editor.page.context().newCDPSession(editor.page);
  const [start, end] = [await editor.placeOf(from), await editor.placeOf(to)];
  const halfway = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
  for (const [type, ...touchPoints] of [
    ['touchStart', start],
    ['touchMove', halfway],
    ['touchMove', end],
    ['touchEnd'],
  ])
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
}

test('make an arena, win it by dragging, and look into a flick', async ({ editor, page }) => {
  const fetched = [];
  page.context().on('request', (request) => fetched.push(request.url()));

  await test.step('place squads, mend the problems, and change a counter', async () => {
    await editor.menu('File', 'New Bouncy Battlegrounds arena');
    await page.waitForFunction(() => probe.document().scenario.ruleset === 'bouncy');
    await expect(editor.button('Soldier')).toHaveCount(0);
    await editor.press('u');
    await place(editor, 'blue', 'king', [-20, -10]);
    await place(editor, 'blue', 'horsemen', [-12, 0]);
    await place(editor, 'red', 'swordsmen', [-2, 0]);
    expect(await editor.problems()).toEqual(['red has no king']);
    await place(editor, 'red', 'king', [0, 12]);
    expect(await editor.problems()).toEqual([]);
    await editor.showPanel('Library');
    await page.getByLabel('horsemen against swordsmen').fill('3');
    await editor.press('Enter');
    expect((await editor.scenario()).squadTypes).toEqual({ horsemen: { counters: { swordsmen: 3 } } });
    expect(fetched.filter((url) => url.includes('rapier'))).toEqual([]);
  });

  await editor.press('p');
  await editor.playersTurn();
  await editor.choose('Speed', '4×');

  await test.step('too weak a pull moves nothing; a full one does what its preview says', async () => {
    await editor.drag([-12, 0], [-12.5, 0]);
    await editor.pull([-12, 0], [-20, 0]);
    await expect(page.locator('.clash-preview')).toContainText('red-swordsmen-1 −27');
    await editor.order(() => page.mouse.up());
    const { steps } = await page.evaluate(() => probe.match().recording);
    expect(steps[0].events.find(({ type }) => type === 'clash').losses).toEqual([2, 27]);
  });

  await test.step('flick at the king, by touch, until he falls', async () => {
    while (!(await editor.moment()).state.result) {
      const [[x, , z], [kingX, , kingZ]] = [
        (await squadIn(editor, 'blue-horsemen-1')).position,
        (await squadIn(editor, 'red-king-1')).position,
      ];
      const back = 8 / Math.hypot(kingX - x, kingZ - z);
      await editor.order(() => pullByTouch(editor, [x, z], [x - (kingX - x) * back, z - (kingZ - z) * back]));
    }
    await expect(page.locator('.match-result')).toContainText('Victory');
  });

  await test.step('a clash opens to its formula, and a slide is scrubbed by steps of the physics', async () => {
    await editor.button('Step through it').click();
    await page.getByLabel('Search the log').fill('clashes');
    await page.locator('.log-entry').first().click();
    await expect(editor.region('Why').locator('.sum').first()).toHaveText(
      /damage27Attack power11 \+ speed 8000 \/ 10000× 1.8Units 10 \/ 2× 5horsemen against swordsmen× 3/,
    );
    const [atClash] = (await squadIn(editor, 'blue-horsemen-1')).position;
    await editor.press('[', '[', '[', '[');
    const { position, velocity } = await squadIn(editor, 'blue-horsemen-1');
    expect((atClash - position[0]) / 3).toBeCloseTo(velocity[0] / 120, 1);
    await expect(page.getByText(/^\d+.* m\/s$/)).toHaveCount(1);
  });
});

test('a recording from Node gives the same hash in Chromium', async ({ editor, page }) => {
  const file = scratchFile('keeps.recording.json');
  const { hash } = sandtable('play', fixture('two-keeps'), '--record', file, '--json').json();
  await editor.openFile('keeps.recording.json', readFileSync(file));
  await expect(page.locator('.toast')).toHaveText(`keeps.recording.json replays exactly: hash ${hash}`);
});
