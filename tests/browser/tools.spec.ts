import { Editor } from '../support/editor.mjs';
import { expect, scenarioOf, test } from './fixtures';

const box = (id, position, size, extra = {}) => ({ id, shape: 'box', position, size, ...extra });
const steps = (page) => page.evaluate(() => probe.document().past.length);

test('walls: drawn with typed lengths, joined at their ends, cut, reshaped and painted', async ({
  editor,
  page,
}) => {
  await editor.openScenario(scenarioOf('Walls', { solids: [box('slab', [10, 0, 8], [8, 3, 0.4])] }));
  await editor.press('a');
  await editor.click([-10, 0]);
  await editor.click([-12, -9]);
  await editor.press('Backspace');
  await editor.point([4, 0]);
  await page.keyboard.type('7.3');
  await editor.press('Enter', 'Enter');
  expect(await editor.entity('wall-1')).toMatchObject({
    position: [-6.5, 0, 0],
    path: [
      [-3.5, 0],
      [3.8, 0],
    ],
  });

  await editor.drag([-2.6, 0.1], [-2.6, -8]);
  const second = await editor.entity('wall-2');
  expect(second.position[0] + second.path[0][0]).toBeCloseTo(-2.7);

  await editor.press('d');
  await editor.click([10, 1, 8.2]);
  expect(await editor.entity('slab')).toMatchObject({ shape: 'wall', openings: [{ kind: 'door', at: 0.5 }] });
  await editor.drag([10, 1.6, 8.2], [12, 1.6, 8.2]);
  expect((await editor.entity('slab')).openings).toMatchObject([{ at: 0.75 }]);

  await editor.press('r');
  await editor.drag('break-0', [10, 3, 4]);
  expect(await editor.entity('slab')).toMatchObject({
    path: [
      [-4, 0],
      [0, -4],
      [4, 0],
    ],
    openings: [{ edge: 1, at: 0.5 }],
  });
  await page.keyboard.down('Shift');
  await editor.click('corner-1');
  await page.keyboard.up('Shift');
  expect((await editor.entity('slab')).path).toHaveLength(2);

  await editor.press('k');
  await editor.button('steel').click();
  await editor.click([7, 1.5, 8.2]);
  expect((await editor.entity('slab')).material).toBe('steel');

  await editor.press('m');
  await editor.choose('In', 'yards');
  await editor.drag([-15, 8], [-5, 8]);
  await expect(page.locator('.tape')).toHaveText('10.94 yd');
});

test('many things: box selection, editing at once, groups, hiding, locking, prefabs, and pasting in another tab', async ({
  editor,
  page,
  context,
  address,
}) => {
  const solids = [
    box('a', [-6, 0, 0], [2, 1, 2]),
    box('b', [0, 0, 0], [2, 2, 3], { material: 'wood' }),
    box('c', [12, 0, 0], [2, 1, 2]),
  ];
  await editor.openScenario(scenarioOf('Many', { solids }));
  await editor.drag([-10, -5], [4, 5]);
  await editor.type('size.y', 4);
  expect((await editor.scenario()).solids.map(({ size }) => size)).toEqual([
    [2, 4, 2],
    [2, 4, 3],
    [2, 1, 2],
  ]);

  await editor.press('Control+g', 'Escape');
  await editor.click([-6, 4, 0]);
  expect(await editor.selected()).toEqual(['a', 'b']);
  await editor.press('Control+c');

  await editor.press('Shift+h');
  await editor.click([12, 1, 0]);
  expect(await editor.selected()).toEqual([]);
  await editor.press('Shift+h');
  await editor.click([12, 1, 0]);
  await editor.press('Shift+k', 'Control+a');
  expect(await editor.selected()).toEqual(['a', 'b']);

  await editor.command('save prefab');
  await page.getByLabel('Name', { exact: true }).fill('pair');
  await editor.press('Enter');
  await editor.press('i');
  await editor.click([0, 9]);
  expect((await editor.scenario()).solids).toMatchObject([
    { id: 'c' },
    { prefab: 'pair' },
    { prefab: 'pair', position: [0, 0, 9] },
  ]);

  const other = new Editor(await context.newPage());
  await other.open(address);
  await other.openScenario(scenarioOf('Other', {}));
  await other.point([5, 5]);
  await other.press('Control+v');
  await expect
    .poll(async () => (await other.scenario()).solids)
    .toMatchObject([{ position: [2, 0, 5] }, { position: [8, 0, 5], material: 'wood' }]);
});

test('props: a run of sandbags, a scatter that keeps off the road, and crates that settle in one step', async ({
  editor,
  page,
}) => {
  const ways = [
    {
      id: 'road',
      kind: 'road',
      position: [-12, 0, 0],
      path: [
        [0, -16],
        [0, 16],
      ],
      width: 4,
    },
  ];
  const solids = [
    box('table', [10, 0, 0], [4, 1, 4]),
    box('high', [10, 5, 0], [1, 1, 1]),
    box('tipping', [16, 3, 8], [1, 1, 1], { tilt: [30, 10] }),
  ];
  await editor.openScenario(scenarioOf('Props', { ways, solids }));
  await editor.press('Control+a', 'Escape');
  await editor.selectInOutliner('high');
  await page.getByRole('searchbox').fill('');
  await editor
    .region('Outliner')
    .getByText('tipping')
    .click({ modifiers: ['Shift'] });
  await editor.command('settle');
  await expect.poll(() => steps(page)).toBe(1);
  expect((await editor.entity('high')).position).toEqual([10, 1, 0].map((value) => expect.closeTo(value, 1)));
  const { tilt = [0, 0], position } = await editor.entity('tipping');
  expect([
    position[1] < 1.05,
    ...tilt.map((degrees) => Math.abs(Math.sin((degrees * Math.PI) / 90)) < 0.05),
  ]).toEqual([true, true, true]);
  await editor.press('Control+z');
  expect((await editor.entity('high')).position).toEqual([10, 5, 0]);

  await editor.press('i');
  await editor.drag([2, 10], [11, 10]);
  expect((await editor.scenario()).solids.slice(3).map(({ position: [x] }) => x)).toEqual([3.5, 6.5, 9.5]);
  await editor.press('s');
  await editor.button('bushes').click();
  await editor.stroke([-12, -8], [-12, 8]);
  const bushes = (await editor.scenario()).solids.filter(({ kind }) => kind === 'bush');
  expect(bushes.length).toBeGreaterThan(3);
  expect(bushes.filter(({ position: [x] }) => Math.abs(x + 12) < 2)).toEqual([]);
  expect(await steps(page)).toBe(2);
});

test('the camera orbits and zooms about the cursor, flies, and takes a trackpad', async ({
  editor,
  page,
}) => {
  await editor.openScenario(scenarioOf('Camera', {}));
  const [pivot, witness] = [
    [12, 0, 6],
    [-10, 0, -8],
  ];
  async function expectPivoting(move) {
    const before = [await editor.placeOf(pivot), await editor.placeOf(witness)];
    await editor.point(pivot);
    await move(before[0]);
    await expect
      .poll(async () => Math.abs((await editor.placeOf(witness)).x - before[1].x))
      .toBeGreaterThan(10);
    const { x, y } = await editor.placeOf(pivot);
    expect(Math.hypot(x - before[0].x, y - before[0].y)).toBeLessThan(2);
  }
  await expectPivoting(async ({ x, y }) => {
    await page.mouse.down({ button: 'right' });
    await page.mouse.move(x + 60, y + 20);
    await page.mouse.up({ button: 'right' });
  });
  await expectPivoting(() => page.mouse.wheel(0, -100));

  const heightOf = async () => (await page.evaluate(() => probe.camera()))[1];
  const height = await heightOf();
  await expectPivoting(() => page.mouse.wheel(50, 0.01));
  expect(await heightOf()).toBeCloseTo(height, 1);

  await page.mouse.down({ button: 'right' });
  await page.keyboard.down('e');
  await expect.poll(heightOf).toBeGreaterThan(height + 1);
  await page.keyboard.up('e');
  await page.mouse.up({ button: 'right' });
  expect(await page.evaluate(() => probe.view().tool)).toBe('move');

  await editor.press('7');
  const [low, high] = [await editor.placeOf([5, 0, 5]), await editor.placeOf([5, 30, 5])];
  expect(high).toEqual({ x: expect.closeTo(low.x), y: expect.closeTo(low.y) });
});

test('a survey follows an edit, a problem is fixed by its button, and the library is edited from the keyboard', async ({
  editor,
  page,
}) => {
  const solids = [box('north', [0, 0, -3], [0.3, 2.5, 6]), box('south', [0, 0, 3.05], [0.3, 2.5, 6])];
  const units = [
    { id: 'anna', side: 'blue', type: 'rifleman', position: [-8, 0, 3] },
    { id: 'bert', side: 'red', type: 'rifleman', position: [8, 0, 3] },
  ];
  await editor.openScenario(scenarioOf('Survey', { solids, units }));
  expect(await editor.problems()).toEqual(['a 5 cm crack between north and south leaks sight']);
  await editor.region('Problems').locator('.row').click();
  expect(await editor.selected()).toEqual(['north']);
  await editor.button('Stretch north to close it').click();
  expect(await editor.problems()).toEqual([]);

  await editor.press('Escape', 'f', '5');
  await editor.click([-8, 1, 3]);
  const ratingBehind = async () =>
    (await editor.surveyed()).map.cells.find(({ at }) => at[0] === 6.5 && at[2] === 2.5).value;
  expect(await ratingBehind()).toBe(100);
  await editor.press('6');
  expect(await page.evaluate(() => probe.camera())).toEqual([-8, 1.65, 3]);
  await editor.press('Escape');

  await editor.command('go library');
  await expect(editor.button('New material')).toBeFocused();
  await editor.press('ArrowDown');
  await expect(editor.region('Inspector')).toContainText('concrete');
  await editor.type('opacity', 0);
  expect((await editor.scenario()).materials).toEqual({ concrete: { opacity: 0 } });
  expect(await ratingBehind()).toBe(0);
});
