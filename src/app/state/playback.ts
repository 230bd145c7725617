import { isSeenFrom, type Stride, strideFrom } from '../../engine/match/timeline';
import { clamp, pathLength } from '../../engine/math/vector';
import type { TacticsEvent } from '../../engine/rulesets/tactics/events';
import { giveOrder, isAtPresent, useMatch } from './match';
import { framesAlong, startMotion, stopMotion } from './motion';
import { usePreferences } from './view';

/** How long an event is left to be read, in milliseconds. */
const DWELL_MS: Partial<Record<TacticsEvent['type'], number>> = {
  shot: 1300,
  cover: 900,
  wound: 500,
  phase: 500,
  suppress: 700,
  status: 400,
};
const USUAL_DWELL_MS = 120;
/** Nobody wants to watch a cautious walk at its true pace. */
const SLOWEST_SHOWN_SPEED = 4;

let dwelling: ReturnType<typeof setTimeout> | null = null;

/** Starts an event's animation, and returns how long it takes. */
function present(event: TacticsEvent, speed: number): number {
  const { path, headings, duration, by } = event;
  if (!path || !by || !duration) return (DWELL_MS[event.type] ?? USUAL_DWELL_MS) / speed;
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return USUAL_DWELL_MS;
  return startMotion(
    by,
    framesAlong(path, headings, Math.max(SLOWEST_SHOWN_SPEED, pathLength(path) / duration)),
    speed,
  );
}

/** Moves the cursor on to the next event that the viewpoint knows of or, at the present, lets the AI act. */
function advance() {
  const match = useMatch.getState();
  const { moments, cursor, viewpoint, humans } = match;
  if (!match.running || dwelling !== null || match.waiting) return;
  if (isAtPresent(match)) {
    const { state } = moments[cursor];
    if (state.result) useMatch.setState({ running: false });
    else if (!humans.includes(state.side)) giveOrder(null);
    else if (viewpoint !== null && viewpoint !== state.side && humans.includes(viewpoint))
      useMatch.setState({ viewpoint: state.side });
    return;
  }

  const { speed } = usePreferences.getState();
  const next = speed === 0 ? moments.length - 1 : strideFrom(moments, cursor, 'event', 1, viewpoint);
  const { event } = moments[next];
  const ms = speed > 0 && isSeenFrom(viewpoint, event) ? present(event, speed) : 0;
  dwelling = setTimeout(() => {
    dwelling = null;
    advance();
  }, ms);
  useMatch.setState({ cursor: next });
}

function halt() {
  if (dwelling !== null) clearTimeout(dwelling);
  dwelling = null;
  stopMotion();
}

useMatch.subscribe((match, before) => {
  // A new order of the player's need not wait for the last event to be read.
  const playerHasActed =
    before.waiting && !match.waiting && match.humans.includes(match.moments[match.cursor]?.state.side);
  if (match.recording?.opening !== before.recording?.opening || playerHasActed) halt();
  queueMicrotask(advance);
});

/** Shows a moment, and stops the clock there. */
export function seek(index: number) {
  halt();
  useMatch.setState(({ moments }) => ({ cursor: clamp(index, 0, moments.length - 1), running: false }));
}

export function stride(unit: Stride, direction: 1 | -1) {
  const { moments, cursor, viewpoint } = useMatch.getState();
  seek(strideFrom(moments, cursor, unit, direction, viewpoint));
}

export function toggleRunning() {
  halt();
  useMatch.setState(({ running }) => ({ running: !running }));
}

export function goToPresent() {
  halt();
  useMatch.setState(({ moments }) => ({ cursor: moments.length - 1, running: true }));
}
