import { readFileSync } from 'node:fs';
import { Editor } from '../support/editor.mjs';
import { cubeGltf, cubeObj } from '../support/models.mjs';
import { expect, scenarioOf, test } from './fixtures';

const WALL = { id: 'wall', shape: 'box', position: [0, 0, 0], size: [4, 2, 1] };
const autosaved = (page) => page.waitForFunction(() => probe.isAutosaved());
const nameOf = async (editor) => (await editor.scenario()).name;

async function recentNames(editor) {
  await editor.menu('File', 'Recent');
  await expect(editor.page.getByRole('menu').last().locator('kbd').first()).toBeVisible();
  return editor.page.getByRole('menu').last().innerText();
}

/** The system's pickers cannot be driven, so these hand over files in the browser's own private folder. */
async function withPickers(editor) {
  const { page } = editor;
  await page.addInitScript(() => {
    const handleOf = async (name) =>
      (await navigator.storage.getDirectory()).getFileHandle(name, { create: true });
    window.showOpenFilePicker = async () => [await handleOf(await window.picked)];
    window.showSaveFilePicker = async () => handleOf(await window.picked);
    // A file that is replaced between these two steps cannot be read.
    window.readDisk = async (name) =>
      (await (await handleOf(name)).getFile()).text().catch(() => readDisk(name));
    window.writeDisk = async (name, text) => {
      const stream = await (await handleOf(name)).createWritable();
      await stream.write(text);
      await stream.close();
    };
  });
  await page.evaluate(() => sessionStorage.setItem('has-pickers', 'yes'));
  await page.reload();
  await editor.ready();
  return {
    read: (name) => page.evaluate((file) => readDisk(file), name),
    write: (name, text) => page.evaluate((args) => writeDisk(...args), [name, text]),
    pick: (name) => page.evaluate((file) => Object.assign(window, { picked: file }) && null, name),
  };
}

test('a crash in mid-drag loses only that drag, and an earlier version can be gone back to', async ({
  editor,
  page,
  context,
  address,
}) => {
  await editor.openScenario(scenarioOf('Farm', { solids: [WALL] }));
  await editor.drag([0, 2, 0], [5, 2, 0]);
  await autosaved(page);
  await editor.pull([5, 2, -0.3], [5, 2, 7]);
  const crashed = page.waitForEvent('crash');
  (await context.newCDPSession(page)).send('Page.crash').catch(() => {});
  await crashed;

  const next = new Editor(await context.newPage());
  await next.open(address);
  expect((await next.entity('wall')).position).toEqual([5, 0, 0]);
  await next.menu('File', 'Earlier versions');
  await next.button(/before: Move wall/).click();
  await expect.poll(async () => (await next.entity('wall')).position).toEqual([0, 0, 0]);
  await next.press('Control+z');
  expect((await next.entity('wall')).position).toEqual([5, 0, 0]);
});

test('a full store says so, keeps the document open, and is written to again when there is room', async ({
  editor,
  page,
  context,
  address,
}) => {
  const devTools = await context.newCDPSession(page);
  const limit = (quotaSize) =>
    devTools.send('Storage.overrideQuotaForOrigin', { origin: new URL(address).origin, quotaSize });
  await limit(1);
  await editor.type('name', 'No room');
  await expect(page.locator('.save-status')).toHaveText("Not autosaved: the browser's storage is full");
  await editor.menu('File', 'New scenario');
  await expect(page.getByRole('dialog')).toContainText('Save it as a file first');
  await editor.button('Close').click();

  const download = page.waitForEvent('download');
  await editor.press('Control+Shift+s');
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('No room');
  await limit(undefined);
  await editor.type('name', 'Room again');
  await expect(page.locator('.save-status')).toContainText('kept in this browser');
});

test('a stale second tab goes on as a copy, and overwrites nothing', async ({
  editor,
  page,
  context,
  address,
}) => {
  await editor.type('name', 'Shared');
  await autosaved(page);
  const stale = new Editor(await context.newPage());
  await stale.open(address);
  await page.bringToFront();
  await editor.type('name', 'First tab');
  await autosaved(page);

  await stale.page.bringToFront();
  await stale.type('name', 'Second tab');
  await expect(stale.page.locator('.toast')).toContainText('Another tab has changed this scenario');
  expect(await recentNames(stale)).toContain('First tab');
  await page.reload();
  await editor.ready();
  expect(await nameOf(editor)).toBe('First tab');
});

test('real files: open, save a line, meet a change on disk, and save while another is loading', async ({
  editor,
  page,
}) => {
  const disk = await withPickers(editor);
  const original = `// Mine\n${JSON.stringify(scenarioOf('Farm', { solids: [WALL] }), null, 1)}`;
  const other = JSON.stringify(scenarioOf('Other', {}));
  const saved = (file) => expect(page.locator('.save-status')).toHaveText(`${file}: saved`);
  await disk.write('farm.json', original);
  await disk.write('other.json', other);
  await disk.pick('farm.json');
  await editor.press('Control+o');
  await saved('farm.json');

  await test.step('saving changes nothing, and then one line', async () => {
    await editor.press('Control+s');
    await expect(page.locator('.toast')).toContainText('Saved to farm.json');
    expect(await disk.read('farm.json')).toBe(original);
    await editor.drag([0, 2, 0], [5, 2, 0]);
    await editor.press('Escape', 'Control+s');
    await saved('farm.json');
    expect(await disk.read('farm.json')).toBe(original.replace('    0,', '    5,'));
  });

  await test.step("someone else's change is not overwritten, and both versions can be had", async () => {
    const theirs = original.replace('Farm', 'Theirs');
    await disk.write('farm.json', theirs);
    await editor.type('name', 'Ours');
    await editor.press('Control+s');
    await expect(page.getByRole('dialog')).toContainText('farm.json was changed on disk');
    expect(await disk.read('farm.json')).toBe(theirs);
    await editor.button('Open theirs').click();
    await expect(page).toHaveTitle(/^Theirs/);
    expect(await recentNames(editor)).toContain('farm.json (edited)');
    await editor.press('Escape');
  });

  await test.step('a save that overlaps a load writes each document to its own file', async () => {
    await editor.type('name', 'Late');
    await page.evaluate(() => {
      const { createWritable } = FileSystemFileHandle.prototype;
      const held = new Promise((release) => Object.assign(window, { release }));
      FileSystemFileHandle.prototype.createWritable = function (...args) {
        return held.then(() => createWritable.apply(this, args));
      };
      window.picked = new Promise((pick) => Object.assign(window, { pick }));
    });
    await editor.press('Control+o', 'Control+s');
    await page.evaluate(() => pick('other.json'));
    await expect(page).toHaveTitle(/^Other/);
    await page.evaluate(() => release());
    await expect.poll(() => disk.read('farm.json')).toContain('Late');
    await saved('other.json');
    expect(await disk.read('other.json')).toBe(other);
  });

  await disk.pick('copy.json');
  await editor.press('Control+Shift+s');
  await saved('copy.json');
  expect(await disk.read('copy.json')).toBe(other);
});

test('an import is previewed and is one undo step; a failed or cancelled one changes nothing', async ({
  editor,
  page,
}) => {
  await editor.openScenario(scenarioOf('Yard', {}));
  const before = await editor.scenario();
  await editor.drop({ 'good.obj': cubeObj(), 'bad.obj': 'v 0 0 0\nf 1 2 9' });
  await expect(page.getByRole('dialog')).toContainText("bad.obj:2:1: a face uses vertex '2'");
  await editor.button('Close').click();
  await editor.drop({ 'good.obj': cubeObj() });
  await editor.button('Cancel').click();
  expect(await editor.scenario()).toEqual(before);

  await editor.drop({
    'tower.glb': await (
      await cubeGltf({ compression: 'draco', place: (node) => node.setScale([1, 1, 3]) })
    ).glb(),
  });
  await editor.region('Import').getByLabel('Scale').fill('2');
  await editor.choose('Up axis', 'z');
  await expect(editor.region('Import')).toContainText('2 × 6 × 2 m');
  expect(await editor.scenario()).toEqual(before);
  await editor.button('Import').click();
  expect(await editor.entity('tower-1')).toMatchObject({ shape: 'mesh', size: [2, 6, 2] });

  const download = page.waitForEvent('download');
  await editor.menu('File', 'Export the level as GLB');
  expect(readFileSync(await (await download).path(), 'latin1')).toMatch(/^glTF.*tower-1.*infantry-navmesh/s);
  await editor.press('Control+z');
  expect(await editor.scenario()).toEqual(before);
});
