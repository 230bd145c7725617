import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { sandtable, scratchFile } from '../support/command.mjs';
import { Editor } from '../support/editor.mjs';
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
  await editor.button('Fresh seeds').click();
  await run(editor);
  expect(await page.evaluate(() => probe.lab().findings.arms[0].report.rounds.longest.seed)).toBeGreaterThan(
    1000,
  );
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

test('a playable page needs no server and has no editor, and its recording feeds the report', async ({
  editor,
  page,
  context,
}) => {
  const briefing = '</script><b>Hold</b> the line.';
  await editor.openScenario({ ...DUEL, briefing });
  const saved = async (from, name, save) => {
    const download = from.waitForEvent('download');
    await save();
    return scratchFile(name, readFileSync(await (await download).path()));
  };
  const file = await saved(page, 'duel.html', () => editor.menu('File', 'Export a playable page'));
  const fromCommand = scratchFile('same.html');
  sandtable('export', scratchFile('duel.scenario.json', { ...DUEL, briefing }), '-o', fromCommand);
  expect(readFileSync(fromCommand).equals(readFileSync(file))).toBe(true);

  const tester = new Editor(await context.newPage());
  const faults = [];
  tester.page.on('pageerror', (error) => faults.push(error.stack));
  tester.page.on(
    'request',
    (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()),
  );
  await tester.page.goto(`${pathToFileURL(file)}?probe`);
  await expect(tester.page.locator('.briefing-text')).toHaveText(briefing);
  await tester.button('Begin').click();
  await tester.choose('Speed', 'at once');
  await tester.press('p', '`', 'Control+k');
  await expect(tester.page.locator('.dock, .tool-strip, dialog')).toHaveCount(0);
  await tester.order(() => tester.press('n'));
  while (!(await tester.moment()).state.result) await tester.order(() => tester.press('Shift+Enter'));
  const { winner } = (await tester.moment()).state.result;
  const recording = await saved(tester.page, 'duel.recording.json', () =>
    tester.button('Save the recording').click(),
  );
  await tester.page.close();
  expect(faults).toEqual([]);

  await editor.drop({
    'a.recording.json': readFileSync(recording),
    'b.recording.json': readFileSync('tests/samples/rules-1.recording.json'),
  });
  await expect(page.getByRole('dialog')).toContainText('b.recording.json: it was played under other rules');
  await editor.button('Close').click();
  expect(await page.evaluate(() => probe.lab().findings.arms[0].report)).toMatchObject({
    matches: 1,
    draws: Number(winner === null),
  });
  await editor.region('Lab').locator('button.line').first().click();
  await page.waitForFunction(() => probe.match().recording?.humans);
});
