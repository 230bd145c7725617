import { readFileSync, writeFileSync } from 'node:fs';
import { scratchFile, serve } from '../support/command.mjs';
import { expect, scenarioOf, test } from './fixtures';

test('a bad file gets its place and cause, and the open document is kept', async ({ editor, page }) => {
  await editor.type('name', 'My village');
  const solids = [{ id: 'wall', shape: 'box', material: 'brik', position: [0, 0, 0], size: [1, 1, 1] }];
  await editor.openFile('farm.scenario.json', scenarioOf('Farm', { solids }));
  await expect(page.getByRole('dialog')).toContainText(
    "farm.scenario.json:15:19: solids[0].material: unknown material 'brik'; did you mean 'brick'?",
  );
  await editor.button('Close').click();
  expect((await editor.scenario()).name).toBe('My village');
});

test('with no file, Save keeps the document in the browser, and one that is replaced is under Recent', async ({
  editor,
  page,
}) => {
  await editor.type('name', 'My village');
  await editor.press('Control+s');
  await expect(page.locator('.toast')).toContainText('Saved in this browser');
  await page.reload();
  await editor.ready();
  expect((await editor.scenario()).name).toBe('My village');

  await editor.type('name', 'Renamed');
  await editor.menu('File', 'New scenario');
  await expect(page).toHaveTitle(/^Untitled/);
  await editor.menu('File', 'Recent', 'Renamed');
  await expect(page).toHaveTitle(/^Renamed/);
});

test('started on a file, it saves to it, restores unsaved edits, and asks before overwriting a change on disk', async ({
  editor,
  page,
}) => {
  const original = `// Mine\n${JSON.stringify(scenarioOf('Farm', {}))}`;
  const file = scratchFile('farm.scenario.json', original);
  const server = await serve(file);
  try {
    await editor.open(server.address);
    await editor.press('Control+s');
    await expect(page.locator('.toast')).toContainText('Saved to farm.scenario.json');
    expect(readFileSync(file, 'utf8')).toBe(original);

    await editor.type('name', 'Big farm');
    await expect(page.locator('.save-status')).toHaveText('farm.scenario.json: edited');
    await page.waitForFunction(() => probe.isAutosaved());
    await page.reload();
    await expect(page.locator('.toast')).toContainText('Restored edits');
    await editor.press('Control+s');
    await expect(page.locator('.save-status')).toHaveText('farm.scenario.json: saved');
    expect(readFileSync(file, 'utf8')).toContain('Big farm');

    writeFileSync(file, original);
    await editor.type('name', 'Bigger farm');
    await editor.press('Control+s');
    await expect(page.getByRole('dialog')).toContainText('was changed on disk');
    expect(readFileSync(file, 'utf8')).toBe(original);
    await editor.button('Overwrite it').click();
    await expect.poll(() => readFileSync(file, 'utf8')).toContain('Bigger farm');
  } finally {
    server.stop();
  }
});
