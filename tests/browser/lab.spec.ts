import { readFileSync } from 'node:fs';
import { box, soldier } from '../support/scenes';
import { expect, scenarioOf, test } from './fixtures';

const DUEL = scenarioOf('Duel', {
  startsInContact: true,
  solids: [box('wall', [0, 0, 9], [0.4, 1.2, 3])],
  units: [
    soldier('anna', 'blue', [-7, 0, 1], 0, { behaviour: 'hold' }),
    soldier('bert', 'red', [7, 0, 1], 180, { behaviour: 'hold' }),
  ],
});

async function run(editor) {
  await editor.button('Run').click();
  await editor.page.waitForFunction(() => probe.lab().findings && !probe.lab().progress);
}

test('the lab compares a variant, leads from a heat map to a match, and applies the variant as one step', async ({
  editor,
  page,
}) => {
  await editor.openScenario(DUEL);
  await editor.showPanel('Lab');
  await page.getByText('Compare with').click();
  await editor.button('Begin a variant').click();
  await editor.click([-7, 1, 1]);
  await page.locator('.form select#type').selectOption({ label: 'sniper' });
  await editor.showPanel('Lab');
  await editor.button('Keep as a variant…').click();
  await page.getByRole('dialog').getByRole('textbox').fill('marksman');
  await editor.press('Enter');
  const original = await editor.scenario();
  expect([original.units[0].type, original.variants]).toEqual([
    'rifleman',
    { marksman: { set: { 'units.anna.type': 'sniper' } } },
  ]);

  await editor.choose('Matches', '10');
  await run(editor);
  await expect(editor.region('Lab')).toContainText('Results of 10 matches');
  await expect(editor.region('Lab')).toContainText('may be only noise');

  await editor.choose('Heat map', 'deaths');
  await editor.click([7.6, 0, 1.6]);
  await page.waitForFunction(() => probe.match().recording);
  expect((await editor.moment()).event).toMatchObject({ text: 'bert is down' });
  await editor.press('p');

  await editor.showPanel('Lab');
  const download = page.waitForEvent('download');
  await editor.button('Save HTML').click();
  const report = await page.context().newPage();
  await report.setContent(readFileSync(await (await download).path(), 'utf8'));
  const cells = report.locator('.map').first().locator('g rect');
  await expect(cells).not.toHaveCount(0);
  await report.getByLabel('Show').first().selectOption('kills');
  await expect(cells).toHaveCount(0);
  await report.close();

  await editor.choose('Version', 'marksman');
  await editor.button('Apply').click();
  expect(await editor.scenario()).toMatchObject({ units: [{ type: 'sniper' }, {}], variants: {} });
  await editor.press('Control+z');
  expect(await editor.scenario()).toEqual(original);
});

test('a long run shows its progress, leaves the editor free, and can be cancelled', async ({
  editor,
  page,
}) => {
  await editor.showPanel('Lab');
  await editor.choose('Matches', '1000');
  await editor.button('Run').click();
  await expect(editor.region('Lab').locator('.progress')).toContainText(/\d+ of 1000, .* left/);
  await editor.command('Add a trigger');
  expect(await editor.entity('trigger-1')).toBeDefined();
  await editor.showPanel('Lab');
  await editor.button('Cancel').click();
  await expect(editor.button('Run')).toBeVisible();
  await expect(editor.region('Lab')).toContainText('edited since this run');
  expect(await page.evaluate(() => probe.lab().findings.arms[0].report.matches)).toBeLessThan(1000);
});
