// npm runs this before it packs the project, and after it installs it from a checkout or a git URL.
import { ensureBuilt } from './steps.mjs';

// npm 10 runs it for `npm pack` even when told not to.
if (process.env.npm_config_ignore_scripts !== 'true') ensureBuilt();
