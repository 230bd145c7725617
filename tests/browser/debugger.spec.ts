import { readFileSync } from 'node:fs';
import { sandtable, scratchFile } from '../support/command.mjs';
import { box, soldier } from '../support/scenes';
import { expect, scenarioOf, test } from './fixtures';

/** Bert watches the street, but a wall hides the first of Anna's run across it. */
const STREET = scenarioOf('Street', {
  seed: 3,
  startsInContact: true,
  solids: [box('wall', [2, 0, -3], [0.4, 3, 6]), box('barn', [-8, 0, 10], [3, 3, 9])],
  zones: [
    {
      id: 'square',
      position: [-4, 0, 2],
      outline: [
        [-2, -1],
        [2, -1],
        [2, 2],
        [-2, 2],
      ],
    },
  ],
  units: [
    soldier('anna', 'blue', [-4, 0, -5]),
    soldier('bert', 'red', [10, 0, -1], 180),
    soldier('bea', 'blue', [-19, 0, -12]),
  ],
  vehicles: [{ id: 'jeep', side: 'blue', type: 'jeep', position: [-18, 0, 10] }],
});
const ORDERS = [
  { do: 'endPhase' },
  { do: 'endPhase' },
  { do: 'activate', unit: 'anna' },
  { do: 'move', to: [-4, 0, 5] },
  { do: 'resume' },
  { do: 'endPhase' },
];

async function openMatch(editor, orders = ORDERS) {
  const recording = scratchFile('street.recording.json');
  sandtable(
    'play',
    scratchFile('street.scenario.json', STREET),
    '--orders',
    scratchFile('orders.json', orders),
    '--record',
    recording,
  );
  await editor.openScenario(STREET);
  await editor.openFile('street.recording.json', readFileSync(recording));
  await editor.page.waitForFunction(() => probe.match().recording);
}

async function goToFirst(editor, words) {
  await editor.showPanel('Log');
  await editor.page.getByLabel('Search the log').fill(words);
  await editor.page.locator('.log-entry').first().click();
}

const sentence = (page) => page.locator('.sentence');
const annaIn = async (editor) => (await editor.moment()).state.units[0];
const branchRows = (editor) => editor.region('Branches').locator('.branch[aria-current]');

test('step by tick, ask why and why not, stop at a breakpoint, and preview along the tracks', async ({
  editor,
  page,
}) => {
  await openMatch(editor);

  await test.step('why not, tick by tick', async () => {
    await goToFirst(editor, 'activates anna');
    await editor.press(']', ']', ']', ']');
    expect((await annaIn(editor)).position).toEqual([-4, 0, -3.5]);
    await editor.press('y');
    await editor.choose('Why does', 'bert');
    await editor.choose('not', 'intercept');
    await editor.choose('whom', 'anna');
    await expect(sentence(page)).toHaveText(
      /^bert does not intercept anna.* wholly hidden, chiefly by wall \(concrete\)/,
    );
    await expect(editor.region('Sight rays')).toContainText('Met wall (concrete)144');
  });

  await test.step('why, with the rule in the manual and what the event changed', async () => {
    await goToFirst(editor, 'intercepts anna');
    await expect(sentence(page)).toHaveText(/^bert's interception (hits|misses) anna (because|by the dice)/);
    await editor.showPanel('State');
    await expect(editor.region('State').locator('.change', { hasText: 'bert actionPoints' })).toContainText(
      '2 → 1',
    );
    await editor.region('Why').getByRole('button', { name: 'interception', exact: true }).click();
    await expect(page.locator('.manual .wanted')).toContainText('Each AP kept buys a shot');
    await editor.button('Close').click();
  });

  await test.step('the pointer previews a moment, and only a click stays there', async () => {
    const cursor = () => page.evaluate(() => probe.match().cursor);
    const pinned = await cursor();
    const tracks = page.getByRole('slider', { name: 'Moment' });
    await tracks.hover({ position: { x: 3, y: 20 } });
    expect(await cursor()).toBe(0);
    await editor.point([0, 0, 0]);
    expect(await cursor()).toBe(pinned);
    await tracks.click({ position: { x: 3, y: 20 } });
    await editor.point([0, 0, 0]);
    expect(await cursor()).toBe(0);
  });

  await test.step('a running match stops on the step into a zone', async () => {
    await editor.choose('Speed', 'at once');
    await editor.showPanel('Breakpoints');
    await editor.choose('Stop on', 'a zone entered');
    await editor.button('Add').click();
    await editor.press('Space');
    await expect(page.locator('.toast')).toContainText('someone enters square');
    expect((await annaIn(editor)).position[2]).toBeCloseTo(1.25, 0);
  });
});

test('branch by forcing a roll, moving a unit and taking a side over; the first match is kept', async ({
  editor,
  page,
}) => {
  await openMatch(editor);
  const first = await page.evaluate(() => probe.match().recording);
  await goToFirst(editor, 'intercepts anna');
  const { passed } = (await editor.moment()).event.roll;
  await editor.button(passed ? 'Force a miss' : 'Force a hit').click();
  await expect(editor.region('First difference')).toContainText(
    passed ? /Was: .*a hit.*Now: .*a miss/ : /Was: .*a miss.*Now: .*a hit/,
  );

  await editor.showPanel('Branches');
  await editor.button('Play out').click();
  await expect(branchRows(editor).last()).toContainText(/wins|a draw/);

  await editor.button('Seed 3').click();
  await editor.press('Home');
  await editor.button('Move a unit').click();
  await editor.click([10, 1, -1]);
  await editor.click([12, 0, 8]);
  await expect(editor.region('First difference')).toContainText('by hand');
  await expect(page.getByText('bert, before')).toBeVisible();

  await editor.button('Take over blue').click();
  await editor.playersTurn();
  await editor.order(() => editor.press('n'));
  await expect(branchRows(editor)).toHaveCount(4);
  await editor.button('Seed 3').click();
  expect(await page.evaluate(() => probe.match().recording)).toEqual(first);
});

test('edit and replay lands on the first event that differs, and the edit can be undone', async ({
  editor,
  page,
}) => {
  await openMatch(editor);
  const document = await editor.scenario();
  await goToFirst(editor, 'intercepts anna');
  await editor.press('Shift+E');
  await editor.selectInOutliner('wall');
  await editor.type('position.z', -9);
  await editor.button('Rerun the same orders').click();

  await expect(editor.region('First difference')).toBeVisible();
  const { cursor, now, was } = await page.evaluate(() => {
    const textsOf = ({ moments }) => moments.map(({ event }) => event.text);
    return {
      cursor: probe.match().cursor,
      now: textsOf(probe.match()),
      was: textsOf(probe.branches().branches[0]),
    };
  });
  expect(cursor).toBeGreaterThan(0);
  expect(cursor).toBe(now.findIndex((text, index) => text !== was[index]));
  await expect(editor.region('First difference')).toContainText(`Was: ${was[cursor]}`);

  await editor.press('Shift+E');
  await editor.button('AI afresh from here').click();
  await page.waitForFunction(() => probe.match().moments.at(-1)?.state.result);

  await editor.press('p');
  expect((await editor.entity('wall')).position).toEqual([2, 0, -9]);
  await editor.press('Control+z');
  expect(await editor.scenario()).toEqual(document);
});

test('a vehicle’s detour is explained, opened in the pathing debugger, and saved as a drive', async ({
  editor,
  page,
}) => {
  await openMatch(editor, [
    { do: 'place', unit: 'jeep', to: [-17, 0, 11] },
    { do: 'activate', unit: 'jeep' },
    { do: 'move', to: [0, 0, 11] },
  ]);
  await goToFirst(editor, 'drives');
  await expect(editor.region('Detour')).toContainText(/The corridor makes the detour: .* to get round barn/);
  await editor.button('Save as a drive').click();
  await editor.button('Open in Pathing').click();
  await expect(editor.region('Pathing')).toBeVisible();
  const { plan } = await editor.planned();

  await editor.press('p');
  await editor.selectInOutliner('drive-1');
  await page.waitForFunction(() => probe.pathing().subject === 'drive-1');
  expect(await editor.planned()).toMatchObject({
    request: { vehicle: { position: [-17, 0, 11] } },
    plan: { arcs: plan.arcs },
  });
});
