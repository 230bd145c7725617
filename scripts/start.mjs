import { ensureBuilt, ensureInstalled } from './steps.mjs';

ensureInstalled();
ensureBuilt();
// A file named after `npm start --` is relative to where that was typed.
process.chdir(process.env.INIT_CWD ?? '.');
process.argv.splice(2, 0, 'serve', '--open');
await import('../dist/node/sandtable.js');
