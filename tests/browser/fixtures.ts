import { test as base, expect } from '@playwright/test';
import { serve } from '../support/command.mjs';
import { Editor } from '../support/editor.mjs';

export { expect };

/** Every test also fails on an error in the page, or a request to anywhere but the local server. */
export const test = base.extend({
  address: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve();
      await use(server.address);
      server.stop();
    },
    { scope: 'worker' },
  ],
  editor: async ({ page, context, address }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on(
      'request',
      (request) => /^(http:\/\/127\.0\.0\.1|blob:|data:)/.test(request.url()) || faults.push(request.url()),
    );
    // The system's save dialog cannot be driven. Without it, a save is a download.
    await context.addInitScript(
      () => sessionStorage.getItem('has-pickers') || delete window.showOpenFilePicker,
    );
    const editor = new Editor(page);
    await editor.open(address);
    await use(editor);
    expect(faults).toEqual([]);
  },
});

export const scenarioOf = (name, fields) => ({
  format: 'sandtable',
  version: 1,
  name,
  ground: { size: [44, 32] },
  ...fields,
});
