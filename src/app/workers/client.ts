import { type Remote, wrap } from 'comlink';
import type { Scenario } from '../../engine/scenario/schema';
import { reportError } from '../state/notices';
import type { Engine } from './engine.worker';
import { deltaBetween } from './scenario-delta';
import { spawnEngine } from './spawn';

/** A worker, started when first needed. Calling it with a scenario first brings the worker's copy up to date. */
function createClient(name: string): (scenario: Scenario) => Remote<Engine> {
  let remote: Remote<Engine> | null = null;
  let known: Scenario | null = null;
  return (scenario) => {
    if (!remote) {
      const worker = spawnEngine();
      worker.onerror = ({ message }) =>
        reportError(`The ${name} worker stopped`, message ?? 'It could not be loaded.');
      remote = wrap<Engine>(worker);
    }
    if (scenario !== known) remote.sync(deltaBetween(known, scenario));
    known = scenario;
    return remote;
  };
}

/** Runs the checks and the saved drives, which may need the whole navmesh. */
export const checksWorker = createClient('checks');
/** Plays and plans. */
export const rulesWorker = createClient('rules');
/** Builds the navmesh and casts the cones that are drawn, so that neither waits for a plan. */
export const overlayWorker = createClient('overlay');

/** Runs jobs one at a time, and of those that wait keeps only the newest. */
export function latestOnly(): (job: () => Promise<void>) => void {
  let waiting: (() => Promise<void>) | null = null;
  let busy = false;
  return async (job) => {
    waiting = job;
    if (busy) return;
    busy = true;
    while (waiting) {
      const next: () => Promise<void> = waiting;
      waiting = null;
      await next().catch((error) => reportError('The engine failed', error));
    }
    busy = false;
  };
}
