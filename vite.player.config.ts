import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

/** Whatever is fetched late is the editor's alone: importers, physics, examples and the manual. */
const withoutLateImports = (): Plugin => ({
  name: 'without-late-imports',
  enforce: 'pre',
  resolveId: (_source, _importer, { kind }) => (kind === 'dynamic-import' ? '\0left-out' : null),
  load: (id) => (id === '\0left-out' ? 'export default null' : null),
});

/** The page that a play-tester is given: the game and its worker in one file, which needs no server. */
export default defineConfig({
  plugins: [withoutLateImports(), react(), viteSingleFile()],
  resolve: {
    dedupe: ['three'],
    alias: { './spawn': fileURLToPath(new URL('src/app/player/spawn.ts', import.meta.url)) },
  },
  worker: { format: 'iife', plugins: () => [withoutLateImports()] },
  build: {
    outDir: 'dist/app',
    emptyOutDir: false,
    copyPublicDir: false,
    rolldownOptions: { input: 'player.html' },
  },
});
