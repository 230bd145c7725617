import { expect, scenarioOf, test } from './fixtures';

const rifleman = (id, side, position, heading) => ({ id, side, type: 'rifleman', position, heading });

/** Bert is in the open with his back turned. Carl and Dora are behind a house. */
const SKIRMISH = scenarioOf('Skirmish', {
  seed: 4,
  solids: [{ id: 'house', shape: 'box', material: 'brick', position: [10, 0, -7], size: [5, 3, 5] }],
  units: [
    rifleman('anna', 'blue', [-8, 0, 2], 0),
    rifleman('bea', 'blue', [-8, 0, -5], 0),
    rifleman('bert', 'red', [4, 0, 2], 0),
    rifleman('carl', 'red', [14, 0, -7], 0),
    rifleman('dora', 'red', [21, 0, -8], 0),
  ],
  vehicles: [{ id: 'jeep', side: 'blue', type: 'jeep', position: [-17, 0, 9] }],
});

const unitIn = ({ state }, id) => state.units.find((unit) => unit.id === id);
const eventsSoFar = (page) => page.evaluate(() => probe.match().moments.map(({ event }) => event));

test('play a match to its end, step through it, and find the document untouched', async ({
  editor,
  page,
}) => {
  await editor.openScenario(SKIRMISH);
  const document = await editor.scenario();
  await editor.press('p');
  await editor.playersTurn();
  await editor.button('Debug').click();
  await editor.menu('Camera', 'Follow the active unit');
  await editor.choose('Speed', '4×');

  await test.step('activate a soldier and shoot, with the odds shown first', async () => {
    await editor.order(() => editor.click([-8, 1, 2]));
    await editor.click([4, 1, 2]);
    await expect(editor.region('Odds')).toContainText('83% to hit');
    await editor.order(() => editor.click([4, 1, 2]));
    await expect(page.locator('.dice-card .die')).toHaveCount(10);
    await editor.point([-6, 0, 5]);
    await expect(page.locator('.order-preview')).toContainText('shoot-standing');
  });

  await test.step('move another, who then cannot shoot but keeps AP to intercept', async () => {
    await editor.order(() => editor.button(/^bea/).click());
    await editor.point([-4, 0, -5]);
    await expect(page.locator('.order-preview')).toContainText('Cautious: 4 m');
    await editor.order(() => editor.click([-4, 0, -5]));
    expect(unitIn(await editor.moment(), 'bea').position[0]).toBeCloseTo(-4, 0);
    await editor.order(() => editor.button('End, keep 2 AP').click());
  });

  await test.step('drive the jeep', async () => {
    await editor.order(() => editor.click([-15.5, 1, 9]));
    await editor.order(() => editor.drag([2, 0, 10], [6, 0, 10]));
    expect(unitIn(await editor.moment(), 'jeep')).toMatchObject({
      position: [expect.closeTo(2, 0), 0, expect.closeTo(10, 0)],
      heading: 0,
    });
  });

  await test.step('end the phase: the AI moves; fight on to the end', async () => {
    await editor.order(() => editor.press('Shift+Enter'));
    expect(await eventsSoFar(page)).toContainEqual(expect.objectContaining({ type: 'move', by: 'carl' }));
    await editor.choose('Speed', 'at once');
    while (!(await editor.moment()).state.result)
      await editor.order(() => editor.button('End phase').click());
    const { winner } = (await editor.moment()).state.result;
    await expect(page.locator('.match-result')).toContainText(winner === 'blue' ? 'Victory' : 'Defeat');
  });

  await test.step('step by round, activation and event; the overlays show that moment', async () => {
    const shown = async () => (await editor.moment()).event;
    await editor.choose('See as', 'all');
    await editor.button('Go to the start').click();
    await editor.press('PageDown');
    expect(await shown()).toMatchObject({ type: 'phase', round: 2 });
    await editor.press('PageUp', 'Shift+ArrowRight');
    expect(await shown()).toMatchObject({ type: 'activate', by: 'anna' });
    await expect(page.locator('[data-target="bert"]')).toHaveText('open');
    await expect(page.locator('.dice-card')).toHaveCount(0);

    await editor.press('ArrowRight', 'ArrowRight');
    const { type, roll } = await shown();
    expect(type).toBe('shot');
    await expect(editor.region('Why').locator('.die')).toHaveText(roll.dice.map(String));
    await editor.showPanel('Orders');
    for (const place of [page.locator('.dice-card'), page.locator('.log-entry[aria-current="true"]')]) {
      await expect(place.locator('.die')).toHaveText(roll.dice.map(String));
      await expect(place.locator('.die.success')).toHaveCount(roll.successes);
      await expect(place).toContainText('Proficiency10');
    }
    await editor.press('4');
    await expect(page.locator('.dice-card')).toHaveCount(0);
    await expect(editor.region('Dice legend')).toHaveCount(0);

    await editor.press('1', 'Shift+ArrowRight', 'Shift+ArrowRight');
    expect(await shown()).toMatchObject({ type: 'activate', by: 'jeep' });
    await expect(editor.region('Navmesh legend')).toContainText('auto: jeep');
    await editor.press('ArrowRight');
    expect((await editor.planned()).request.vehicle.position).toEqual([-17, 0, 9]);
    await expect(editor.region('Trajectories legend')).toContainText('corridor');
    await editor.press('Shift+ArrowLeft');
    await expect(editor.region('Trajectories legend')).toBeHidden();
  });

  await test.step('the AI panel gives the options that were weighed for an order', async () => {
    await editor.showPanel('AI');
    await editor.press('Home', 'Shift+ArrowRight', 'ArrowRight');
    await expect(editor.region('Options weighed').locator('.chosen')).toContainText('shot at bert');
  });

  await editor.press('p');
  await expect(editor.button('Play')).toBeVisible();
  expect(await editor.scenario()).toEqual(document);
});
