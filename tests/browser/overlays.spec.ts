import { expect, scenarioOf, test } from './fixtures';

const tileCount = (page) => page.evaluate(() => probe.analysis().navmesh.total);

test('navmesh: shown for infantry or any vehicle, and rebuilt in a worker only where the edit touched', async ({
  editor,
  page,
}) => {
  const plain = await page.locator('canvas').screenshot();
  await editor.press('1');
  await editor.navmeshBuilt();
  await expect(editor.region('Navmesh legend')).toContainText('passable, 36 tiles');
  expect((await page.locator('canvas').screenshot()).equals(plain)).toBe(false);
  expect(page.workers().length).toBeGreaterThan(0);

  await editor.selectInOutliner('well');
  await editor.drag('move-z', await editor.handleMovedBy('move-z', [0, 0, -3], [0, 0, -1.5]));
  await expect(editor.region('Navmesh legend')).toContainText(/rebuilt [12] in/);

  await editor.choose('For', 'any tank');
  await expect.poll(() => tileCount(page)).toBe(16);
  expect(await page.evaluate(() => probe.analysis().navmesh.body.mover)).toBe('tracks');
});

test("sight: a soldier's cone and lines follow a wall as it is raised, before the drag ends", async ({
  editor,
  page,
}) => {
  const units = [
    { id: 'anna', side: 'blue', type: 'rifleman', position: [-8, 0, 0] },
    { id: 'bert', side: 'red', type: 'rifleman', position: [6, 0, 0] },
  ];
  const solids = [{ id: 'wall', shape: 'box', material: 'brick', position: [4, 0, 0], size: [0.5, 1.1, 8] }];
  await editor.openScenario(scenarioOf('Wall', { units, solids }));
  const label = page.locator('[data-target="bert"]');
  const coveredPatches = () =>
    page.evaluate(
      () => probe.analysis().sight[0].field.patches.filter(({ kind }) => kind === 'cover').length,
    );

  await editor.click([-8, 1, 0]);
  await expect(label).toHaveText('50% · brick');
  expect(await coveredPatches()).toBeGreaterThan(20);

  await editor.click([4, 1.1, 3]);
  await editor.press('r');
  await editor.pull('size+y', await editor.handleMovedBy('size+y', [4, 1.1, 0], [0, 1.5, 0]));
  await expect(label).toHaveText('hidden · brick');
  expect(await coveredPatches()).toBe(0);
  await page.mouse.up();

  await editor.type('size.y', 1.4);
  await editor.button('stone').click();
  await expect(label).toHaveText('70% · stone');
  await editor.press('3');
  await expect(label).toHaveCount(0);
});
