import { expect, scenarioOf, test } from './fixtures';

test('build: place, transform, inspect, find, undo, redo, save and reload', async ({ editor, page }) => {
  expect((await editor.scenario()).name).toBe('Village');
  await editor.openScenario(scenarioOf('Blank', {}));
  const blank = await editor.scenario();

  await test.step('place a box, a prism and a ramp, snapped, each with a material', async () => {
    await editor.press('b');
    await editor.drag([-8.1, 0, -4.1], [-4.1, 0, 0.1]);
    await editor.press('Escape', 'Escape', 'o');
    await editor.button('wood').click();
    for (const corner of [
      [4, 0, -8],
      [10, 0, -8],
      [10, 0, -2],
      [7, 0, -5],
      [4, 0, -2],
    ])
      await editor.click(corner);
    await editor.press('Enter', 'l');
    await editor.button('concrete').click();
    await editor.drag([2, 0, 8], [5, 0, 2]);
    expect((await editor.scenario()).solids).toMatchObject([
      { id: 'box-1', material: 'brick', position: [-6, 0, -2], size: [4, 1.2, 4] },
      {
        id: 'prism-1',
        material: 'wood',
        position: [7, 0, -5],
        outline: [
          [-3, -3],
          [3, -3],
          [3, 3],
          [0, 0],
          [-3, 3],
        ],
      },
      { id: 'ramp-1', material: 'concrete', heading: 90, size: [6, 1.2, 3] },
    ]);
  });

  await test.step('place soldiers and a vehicle for either side', async () => {
    await editor.press('u');
    await editor.drag([-12, 0, 4], [-12, 0, 0]);
    await editor.button('red').click();
    await editor.click([12, 0, 4]);
    await editor.press('v');
    await editor.choose('Type', 'truck');
    await editor.click([-10, 0, 9]);
    expect(await editor.scenario()).toMatchObject({
      units: [
        { side: 'blue', position: [-12, 0, 4], heading: 90 },
        { side: 'red', position: [12, 0, 4] },
      ],
      vehicles: [{ side: 'red', type: 'truck' }],
    });
  });

  await test.step('move, size and turn with the gizmos; Esc cancels a drag', async () => {
    await editor.press('w');
    await editor.click([-6, 1.2, -2]);
    await editor.pull('move-z', await editor.handleMovedBy('move-z', [-6, 0, -2], [0, 0, 3]));
    await editor.press('Escape');
    await page.mouse.up();
    await editor.drag('move-x', await editor.handleMovedBy('move-x', [-6, 0, -2], [2.1, 0, 0]));
    expect((await editor.entity('box-1')).position).toEqual([-4, 0, -2]);

    await editor.press('r');
    await editor.drag('size+x', await editor.handleMovedBy('size+x', [-2, 0.6, -2], [2, 0, 0]));
    expect(await editor.entity('box-1')).toMatchObject({ position: [-3, 0, -2], size: [6, 1.2, 4] });

    await editor.press('e');
    const centre = await editor.placeOf('turn');
    await editor.drag({ x: centre.x + 64, y: centre.y }, [2, 0, -6]);
    expect((await editor.entity('box-1')).heading).toBe(45);
  });

  await test.step('find in the outliner and edit in the inspector', async () => {
    await page.getByRole('searchbox').fill('wood');
    await expect(editor.region('Outliner').locator('.row')).toHaveCount(1);
    await editor.selectInOutliner('prism-1');
    await editor.type('height', 3.5);
    await page.locator('.form select#material').selectOption({ label: 'stone' });
    await editor.type('id', 'keep');
    expect(await editor.entity('keep')).toMatchObject({ height: 3.5, material: 'stone' });
    await editor.type('id', 'box-1');
    await expect(page.locator('.toast')).toContainText('already the id');
    await expect(page.locator('.form input#id')).toHaveValue('keep');
  });

  const built = await editor.scenario();
  await test.step('undo and redo all of it', async () => {
    const steps = 12;
    await editor.press(...Array(steps).fill('Control+z'));
    expect(await editor.scenario()).toEqual(blank);
    await editor.press(...Array(steps - 1).fill('Control+Shift+z'));
    expect(await editor.scenario()).not.toEqual(built);
    await editor.press('Control+y');
    expect(await editor.scenario()).toEqual(built);
  });

  await test.step('save, reload, and find it all there', async () => {
    await editor.press('Control+s');
    await expect(page.locator('.toast')).toContainText('Saved to test.scenario.json');
    await page.reload();
    await editor.ready();
    expect(await editor.scenario()).toEqual(built);
  });
});

test('a soldier dragged onto a solid stands on it, and one left inside a wall is a problem', async ({
  editor,
}) => {
  await editor.drag([-9, 1, -2], [19, 1.5, 17]);
  expect((await editor.entity('anna')).position).toEqual([19, 1.5, 17]);
  await editor.type('position.y', 0);
  await expect(editor.region('Problems')).toContainText('anna is inside terrace');
});

test('dragging a number in the inspector is one undo step', async ({ editor, page }) => {
  await editor.selectInOutliner('shed');
  const { x, y } = await page.locator('.form input#heading').boundingBox();
  await editor.drag({ x: x - 6, y: y + 10 }, { x: x + 50, y: y + 10 });
  await expect.poll(async () => (await editor.entity('shed')).heading).toBeGreaterThan(10);
  await editor.press('Control+z');
  expect((await editor.entity('shed')).heading).toBe(0);
  await expect(page.locator('.form input#heading')).toHaveValue('0');
});

test('tabbing through the inspector rounds nothing', async ({ editor, page }) => {
  const solids = [
    { id: 'post', shape: 'box', position: [1.234, 0, 5.678], size: [0.333, 1, 1], heading: 12.345 },
  ];
  await editor.openScenario(scenarioOf('Exact', { solids }));
  await editor.selectInOutliner('post');
  await page.locator('.form input#id').focus();
  await editor.press(...Array(10).fill('Tab'));
  expect((await editor.scenario()).solids).toMatchObject(solids);
});
