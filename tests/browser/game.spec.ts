import { readFileSync } from 'node:fs';
import { box, building, door, jeep, soldier } from '../support/scenes';
import { expect, scenarioOf, test } from './fixtures';

const unitIn = async (editor, id) => (await editor.moment()).state.units.find((unit) => unit.id === id);
const eventsSoFar = (page) => page.evaluate(() => probe.match().moments.map(({ event }) => event));
const HARMLESS = { baseRequired: 20 };

async function play(editor, scenario) {
  await editor.openScenario(scenario);
  await editor.press('p');
  await editor.playersTurn();
  await editor.choose('Speed', '8×');
}

/** Activates a soldier who is still standing, and fires for as long as he has a target and the AP. */
async function fireAtWill(editor, name, isOver) {
  if ((await isOver()) || (await unitIn(editor, name)).status !== 'active') return;
  await editor.order(() => editor.button(new RegExp(`^${name}`)).click());
  for (let shots = 0; shots < 2 && !(await isOver()); shots++) {
    await editor.page.waitForFunction(() => probe.orders().previews.has('{"do":"reload"}'));
    if (!(await editor.page.evaluate(() => [...probe.orders().previews.values()].some(({ aim }) => aim))))
      return;
    await editor.press('Escape', 't');
    await editor.order(() => editor.press('x'));
  }
}

test('the tutorial is played to victory, by shooting and then moving, and by interception', async ({
  editor,
  page,
}) => {
  await editor.menu('File', 'Examples', 'First patrol');
  await page.waitForFunction(() => probe.document().scenario.name === 'First patrol');
  await editor.press('p');
  await expect(page.getByRole('dialog', { name: 'Briefing' })).toContainText('you shoot first');
  await editor.button('Begin').click();
  await editor.choose('Speed', '8×');
  await expect(editor.region('Message')).toContainText('Shoot, then move');
  await expect(editor.region('Log')).toBeHidden();

  const heightOfCamera = async () => {
    await editor.placeOf([0, 0]);
    return (await page.evaluate(() => probe.camera()))[1];
  };
  const overMap = await heightOfCamera();
  await editor.order(() => editor.click([-14, 1, 3]));
  const paces = await page.waitForFunction(() => probe.orders().ranges?.cells.map(({ value }) => value));
  expect(new Set(await paces.jsonValue())).toEqual(new Set([0, 1, 2]));
  expect(await heightOfCamera()).toBeLessThan(overMap / 2);

  await editor.click([-1, 1, 1]);
  await expect(editor.region('Odds')).toContainText('83% to hit');
  expect(await heightOfCamera()).toBeLessThan(3);
  await editor.button('Fire, move…').click();
  await editor.point([-9, 6]);
  await expect(page.locator('.order-preview')).toContainText('after a shot at 75% to hit');
  await expect(page.locator('.order-preview')).toContainText('cover: 50% standing, hidden crouched');
  await editor.order(() => editor.click([-9, 6]));
  await expect(editor.region('Message')).toContainText('Now intercept');

  await editor.press('e');
  await editor.order(() => editor.click([2, 2]));
  const isOver = async () => (await editor.moment()).state.result !== null;
  await editor.menu('Camera', 'Follow the active unit');
  for (let round = 1; !(await isOver()); round++) {
    for (const name of round > 2 ? ['anna', 'ben'] : []) await fireAtWill(editor, name, isOver);
    if (!(await isOver())) await editor.order(() => editor.press('Shift+Enter'));
  }
  await expect(page.locator('.match-result')).toContainText('Victory');
  const shots = (await eventsSoFar(page)).filter(({ type, by }) => type === 'shot' && /anna|ben/.test(by));
  expect(shots.map(({ rule }) => rule)).toEqual(expect.arrayContaining(['shoot-then-move', 'interception']));
});

test('a soldier is steered by keys, pauses for an enemy, throws a grenade, and is sent upstairs', async ({
  editor,
  page,
}) => {
  await play(
    editor,
    scenarioOf('Keys', {
      tunables: HARMLESS,
      solids: [
        box('screen', [-8, 0, 8], [0.4, 3, 4]),
        building('house', [-4, 0, -9], { openings: [door(3)] }),
      ],
      units: [
        soldier('anna', 'blue', [-12, 0, 8]),
        soldier('ben', 'blue', [-12, 0, -9], 0, { potentials: ['lone-wolf'] }),
        soldier('bert', 'red', [-2, 0, 8], 0, { behaviour: 'hold' }),
      ],
      potentials: { 'lone-wolf': { chance: 1 } },
    }),
  );
  await editor.order(() => editor.press('n'));
  await editor.press('g');
  await editor.point([-6, 14]);
  await expect(page.locator('.order-preview')).toContainText('to land as shown');
  await editor.press('Escape');

  await page.keyboard.down('d');
  await expect(editor.region('Paused')).toContainText('anna pauses: bert');
  await page.keyboard.up('d');
  const { position } = await unitIn(editor, 'anna');
  expect([Math.abs(position[0] + 12) < 0.5, position[2] > 10]).toEqual([true, true]);
  await editor.order(() => editor.button('Resume').click());
  await editor.button(/^Grenade/).hover();
  await expect(page.getByRole('tooltip')).toContainText('no-shot-after-move');

  await editor.choose('Speed', '¼×');
  await editor.button(/^ben/).click();
  await expect(page.locator('.flash')).toContainText('Lone Wolf');
  await editor.choose('Speed', '8×');
  await editor.playersTurn();
  expect(await page.evaluate(() => probe.shown().cuts)).toEqual({ house: 1 });
  await editor.press('=');
  await editor.order(() => editor.click([-2, 3, -8]));
  while ((await editor.moment()).state.active.paused) await editor.order(() => editor.press('r'));
  expect((await unitIn(editor, 'ben')).position[1]).toBeCloseTo(3, 1);
});

test('a leader takes a follower, and commands a team by the cursor; a jeep unloads', async ({
  editor,
  page,
}) => {
  await play(
    editor,
    scenarioOf('Command', {
      startsInContact: true,
      tunables: HARMLESS,
      solids: [box('wall', [-2, 0, 5], [0.4, 1.2, 4])],
      units: [
        soldier('lead', 'blue', [-10, 0, 0], 0, { type: 'leader' }),
        soldier('anna', 'blue', [-10, 0, -2]),
        soldier('ben', 'blue', [-10, 0, 4], 0, { team: 'able' }),
        soldier('cora', 'blue', [-10, 0, 6], 0, { team: 'able' }),
        soldier('dev', 'blue', [-15, 0, 9], 0, { aboard: 'jeep' }),
        soldier('bert', 'red', [4, 0, 0], 0, { behaviour: 'hold' }),
      ],
      vehicles: [jeep('jeep', 'blue', [-18, 0, -8])],
    }),
  );
  await page.getByText('Direct Command').click();
  await page.getByLabel('anna', { exact: true }).check();
  await editor.order(() => editor.button('lead leads them').click());
  await editor.order(() => editor.click([-7, 0]));
  expect((await unitIn(editor, 'anna')).position.map(Math.round)).toEqual([-7, 0, -2]);

  await editor.button('team able').click();
  for (const [where, task] of [
    [[4, 1, 0], 'Assault'],
    [[-7, 1, 0], 'Fall in'],
    [[-4, 0, 2], 'Move'],
    [[-2.2, 0.7, 5], 'Take cover'],
  ]) {
    await editor.point(where);
    await expect(page.locator('.order-preview')).toContainText(`${task}: able`);
  }
  await editor.order(() => editor.click([-2.2, 0.7, 5]));
  expect(await unitIn(editor, 'cora')).toMatchObject({ stance: 'crouched' });

  await editor.order(() => editor.button(/^jeep/).click());
  await editor.order(() => editor.button('Unload ×1').click());
  expect(await unitIn(editor, 'dev')).toMatchObject({ status: 'active' });
});

test('hot seat hides each side from the other, and a saved match goes on where it was', async ({
  editor,
  page,
}) => {
  const solids = [box('wall', [0, 0, 0], [1, 4, 30])];
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await play(
    editor,
    scenarioOf('Seats', {
      solids,
      units: [soldier('anna', 'blue', [-18, 0, 0]), soldier('bert', 'red', [18, 0, 0])],
    }),
  );
  await editor.choose('You play', 'every side: hot seat');
  await expect(page.locator('.name-tag')).toHaveText([/anna/]);
  await editor.press('Shift+Enter');
  await editor.button('I am red').click();
  await editor.playersTurn();
  await expect(page.locator('.name-tag')).toHaveText([/bert/]);
  await editor.order(() => editor.press('n'));
  await editor.order(() => editor.press('c'));

  const download = page.waitForEvent('download');
  await editor.menu('File', 'Save the match');
  const saved = readFileSync(await (await download).path());
  await page.reload();
  await editor.ready();
  await editor.openFile('seats.recording.json', saved);
  await editor.button('I am red').click();
  await editor.playersTurn();
  await editor.order(() => editor.press('z'));
  expect(await unitIn(editor, 'bert')).toMatchObject({ stance: 'prone', spent: 2 });
});

test('a mission is made by forms and by pointing', async ({ editor, page }) => {
  await editor.openScenario(
    scenarioOf('Mission', {
      units: [
        soldier('anna', 'blue', [-12, 0, 0]),
        soldier('bert', 'red', [12, 0, 0]),
        soldier('carl', 'red', [12, 0, 8]),
      ],
      vehicles: [jeep('jeep', 'red', [0, 0, -10])],
      routes: [
        {
          id: 'road',
          position: [0, 0, 0],
          path: [
            [-15, -5],
            [15, -5],
          ],
        },
      ],
      zones: [
        {
          id: 'gate',
          position: [0, 0, 8],
          outline: [
            [-3, -3],
            [3, -3],
            [3, 3],
            [-3, 3],
          ],
        },
      ],
    }),
  );
  const pick = (field, label) => page.locator(`.form select[id="${field}"]`).selectOption({ label });
  await pick('turnOrder', 'initiative');
  await page.locator('.form textarea').fill('Take the gate.');
  await page.locator('.form textarea').blur();

  await editor.click([12, 1, 0]);
  await editor.button('Patrol…').click();
  await editor.click([8, -5]);
  await editor.type('team', 'watch');
  await page.getByText('Potentials').click();
  await page.locator('.form label', { hasText: 'gun-shy' }).click();
  expect(await editor.entity('bert')).toMatchObject({
    behaviour: 'patrol',
    route: 'road',
    team: 'watch',
    potentials: ['gun-shy'],
  });

  await editor.click([1.5, 1, -10]);
  await editor.button('Convoy along…').click();
  await editor.click([-8, -5]);
  expect(await editor.entity('convoy-1')).toMatchObject({ route: 'road', vehicles: ['jeep'] });

  await editor.click([12, 1, 8]);
  await editor.button('Come on later').click();
  await pick('when', 'zone-entered');
  await editor.button('Add an action').click();
  await pick('action-1-do', 'behaviour');
  await pick('action-1-behaviour', 'guard');
  await pick('action-1-zone', 'gate');
  expect(await editor.entity('reinforcements-1')).toEqual({
    id: 'reinforcements-1',
    when: 'zone-entered',
    zone: 'gate',
    actions: [
      { do: 'bring-on', group: 'reserve-1' },
      { do: 'behaviour', who: 'watch', behaviour: 'guard', zone: 'gate' },
    ],
  });

  await editor.showPanel('Library');
  await editor.region('Sides').getByText('red').click();
  await pick('difficulty', 'recruit');
  expect(await editor.scenario()).toMatchObject({
    turnOrder: 'initiative',
    briefing: 'Take the gate.',
    sides: { red: { difficulty: 'recruit' } },
  });
});
