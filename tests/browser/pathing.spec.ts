import { expect, scenarioOf, test } from './fixtures';

test('ask the jeep: drag a goal and heading, step through its decisions, and read a candidate’s terms', async ({
  editor,
  page,
}) => {
  await editor.press('g');
  await editor.drag([12, 0, -2], [8, 0, -2]);
  const { plan, request } = await editor.planned();
  expect(request).toMatchObject({ vehicle: { id: 'jeep' }, to: [12, 0, -2], heading: 180 });
  expect(plan.trace.corridors[0].waypoints.length).toBeGreaterThan(1);
  await expect(editor.region('Outcome')).toContainText(`Arrives: ${Number(plan.length.toFixed(1))} m`);
  await expect(editor.region('Trajectories legend')).toContainText('worst score');

  await editor.press('.', '.', '.', ',');
  const { candidates, notes } = plan.trace.decisions[2];
  await expect(editor.region('Decisions')).toContainText(notes.at(-1).text);
  await expect(editor.button(/^forward /)).toHaveCount(7);
  await expect(editor.button(/^reverse /)).toHaveCount(7);

  const winner = candidates.find(({ chosen }) => chosen);
  const total = page
    .getByRole('table', { name: 'Score terms' })
    .getByRole('row', { name: /^total/ })
    .getByRole('cell');
  const hardReverse = candidates.findLast(({ kind }) => kind === 'fan');
  await editor.click(hardReverse.points.at(-1));
  await editor.point([-20, 0, -18]);
  await expect(total).toHaveText([hardReverse.total.toFixed(2), winner.total.toFixed(2)]);

  await editor.drag('goal', [14, 0, 1]);
  await expect.poll(async () => (await editor.planned()).request.to).toEqual([14, 0, 1]);
  await editor.drag('goal-heading', [20, 0, 1]);
  await expect.poll(async () => (await editor.planned()).request.heading).toBe(0);
});

const wall = (id, z, length) => ({
  id,
  shape: 'box',
  material: 'stone',
  position: [0, 0, z],
  size: [1, 2, length],
});

/** A 2.3 m gap straight ahead of the truck, and a wide one to the south. */
const GAPS = scenarioOf('Gaps', {
  ground: { size: [64, 40] },
  solids: [wall('barn', -10.65, 19), wall('wall', 5.65, 9)],
  vehicles: [{ id: 'truck', side: 'blue', type: 'truck', position: [-26, 0, 0] }],
  drives: [{ id: 'across', vehicle: 'truck', to: [22, 0, 0] }],
});

test('why not that way; saved drives run after each edit; the plan follows an obstacle as it is dragged', async ({
  editor,
  page,
}) => {
  await editor.openScenario(GAPS);
  await editor.showPanel('Drives');
  await expect(editor.region('Drives')).toContainText('1 of 1 pass');
  await editor.region('Drives').getByRole('button').click();
  const roundabout = (await editor.planned()).plan.length;
  await editor.button('Pin this plan as a ghost').click();

  await editor.button(/^Why not that way/).click();
  await editor.drag('via', [-3, 0, 0]);
  await expect(editor.region('Why not that way?')).toContainText(/is 2\.3 m; the truck is 2\.5 m wide/);
  await editor.button('Select wall').click();
  await editor.button(/^Why not that way/).click();

  await editor.pull('move-z', await editor.handleMovedBy('move-z', [0, 0, 5.65], [0, 0, 2]));
  await expect.poll(async () => (await editor.planned()).plan.length).toBeLessThan(roundabout - 3);
  await editor.press('Escape');
  await page.mouse.up();

  await editor.region('Pathing').getByText('Demands', { exact: true }).click();
  await page.locator('.form label[for="Demands.has-maxLength"]').last().click();
  await editor.type('Demands.maxLength', 50);
  await expect(editor.region('Drives')).toContainText('at most 50 m is asked for');

  await editor.region('Pathing').getByText('Body', { exact: true }).click();
  await editor.type('Body.width', 2);
  await expect(editor.region('Drives')).toContainText('1 of 1 pass');
  expect((await editor.entity('truck')).body).toEqual({ width: 2 });
  await expect(editor.region('Outcome')).toContainText(`Ghost: ${Number(roundabout.toFixed(1))} m`);
});

test('a blocked goal says why and offers the nearest pose, which can be saved as a drive', async ({
  editor,
  page,
}) => {
  await editor.press('g');
  await editor.drag([-10, 0, -3], [-5, 0, -3]);
  await expect(editor.region('Outcome')).toContainText('the goal is blocked: the hull overlaps');
  await editor.button('Use the nearest reachable pose').click();
  await expect(editor.region('Outcome')).toContainText('Arrives');
  await editor.button('Save as a drive').click();
  expect(await editor.entity('drive-1')).toMatchObject({ vehicle: 'jeep' });

  await page.getByLabel('Where it can get to').check();
  await page.waitForFunction(() => probe.pathing().reach?.polygons.length > 20);
});
