import { create } from 'zustand';
import { isSeenFrom, type Stride, strideFrom } from '../../engine/match/timeline';
import { clamp, pathLength } from '../../engine/math/vector';
import type { TacticsEvent } from '../../engine/rulesets/tactics/events';
import { describeBreakpoint, type Trip } from '../../engine/rulesets/tactics/explain/breakpoints';
import { stateBefore } from '../../engine/rulesets/tactics/explain/occasions';
import { stateAtTick, tickCount } from '../../engine/rulesets/tactics/explain/ticks';
import { rosterOf } from '../../engine/rulesets/tactics/roster';
import { type TacticsState, unitNamed } from '../../engine/rulesets/tactics/state';
import { tripsBetween } from './breakpoints';
import { giveOrder, isAtPresent, useMatch } from './match';
import { framesAlong, startMotion, stopMotion } from './motion';
import { notify } from './notices';
import { isDebugging } from './overlays';
import { prefersStillness, usePreferences } from './view';

/** How long an event is left to be read, in milliseconds. */
const DWELL_MS: Partial<Record<TacticsEvent['type'], number>> = {
  shot: 1100,
  cover: 600,
  wound: 450,
  phase: 600,
  suppress: 1200,
  status: 600,
  blast: 1000,
  smoke: 800,
  break: 700,
  contest: 700,
  hear: 300,
  hold: 0,
  lose: 0,
  'end-activation': 0,
};
const USUAL_DWELL_MS = 100;
const BANNER_DWELL_MS = 950;
/** Nobody wants to watch a cautious walk at its true pace. */
const SLOWEST_SHOWN_SPEED = 4;

/** The event that is being acted out, with its sounds and effects. Stepping by hand acts out nothing. */
export const usePresented = create<{ event: TacticsEvent | null; startedAt: number; ms: number }>(() => ({
  event: null,
  startedAt: 0,
  ms: 1,
}));

let dwelling: ReturnType<typeof setTimeout> | null = null;

function showingTime(event: TacticsEvent, speed: number): number {
  const { type, path, headings, duration, by, pace, banner } = event;
  if (!path || !by || !duration)
    return (banner ? BANNER_DWELL_MS : (DWELL_MS[type] ?? USUAL_DWELL_MS)) / speed;
  if (type === 'throw') return (duration * 600) / speed;
  const frames = framesAlong(path, headings, Math.max(SLOWEST_SHOWN_SPEED, pathLength(path) / duration));
  return startMotion(by, frames, prefersStillness() ? 50 : speed, 0, pace !== 'cautious');
}

/** Under initiative order there is no choice of who goes, unless he might take followers. */
function forcedActivation(state: TacticsState): string | undefined {
  const { recording } = useMatch.getState();
  const next = state.active ? undefined : unitNamed(state, state.queue?.[0]);
  return recording && next && !rosterOf(recording.scenario).soldiers.get(next.type)?.leader
    ? next.id
    : undefined;
}

function actAtPresent({ moments, cursor, viewpoint, humans } = useMatch.getState()) {
  const { state } = moments[cursor];
  const forced = forcedActivation(state);
  if (state.result) useMatch.setState({ running: false });
  else if (!humans.includes(state.side)) giveOrder(null);
  else if (viewpoint !== null && viewpoint !== state.side && humans.includes(viewpoint))
    useMatch.setState({ curtain: 'hand-over' });
  else if (forced) giveOrder({ do: 'activate', unit: forced });
}

/** Moves the cursor on to the next event that the viewpoint knows of or, at the present, lets the AI act. */
function advance() {
  const match = useMatch.getState();
  const { moments, cursor, viewpoint } = match;
  if (!match.running || dwelling !== null || match.waiting || match.curtain) return;
  if (isAtPresent(match)) return actAtPresent();

  const { speed } = usePreferences.getState();
  const next = speed === 0 ? moments.length - 1 : strideFrom(moments, cursor, 'event', 1, viewpoint);
  const trip = isDebugging() && next > cursor && tripsBetween(cursor + 1, next).next().value;
  if (trip) return stopAt(trip);
  const { event } = moments[next];
  const ms = speed > 0 && isSeenFrom(viewpoint, event) ? showingTime(event, speed) : 0;
  if (ms > 0) usePresented.setState({ event, startedAt: performance.now(), ms });
  dwelling = setTimeout(() => {
    dwelling = null;
    advance();
  }, ms);
  useMatch.setState({ cursor: next, partWay: null });
}

function halt() {
  if (dwelling !== null) clearTimeout(dwelling);
  dwelling = null;
  stopMotion();
  usePresented.setState({ event: null });
}

useMatch.subscribe((match, before) => {
  // A new order of the player's need not wait for the last event to be read.
  const playerHasActed =
    before.waiting && !match.waiting && match.humans.includes(match.moments[match.cursor]?.state.side);
  if (match.recording?.opening !== before.recording?.opening || playerHasActed) halt();
  queueMicrotask(advance);
});

/** Shows a moment, or a move only so many steps along, and stops the clock there. */
export function seek(index: number, tick: number | null = null) {
  halt();
  useMatch.setState(({ moments }) => {
    const cursor = clamp(index, 0, moments.length - 1);
    const whole = moments[cursor];
    if (tick === null || tick >= tickCount(whole.event)) return { cursor, partWay: null, running: false };
    const state = stateAtTick(stateBefore(moments, cursor), whole.state, whole.event, tick);
    return { cursor, partWay: { tick, moment: { ...whole, state } }, running: false };
  });
}

export function stride(unit: Stride | 'tick', direction: 1 | -1) {
  const { moments, cursor, viewpoint, partWay } = useMatch.getState();
  const ticks = isSeenFrom(viewpoint, moments[cursor].event) ? tickCount(moments[cursor].event) : 0;
  const tick = (partWay?.tick ?? ticks) + direction;
  if (unit === 'tick' && tick >= 1 && tick <= ticks) return seek(cursor, tick);
  if (unit === 'event' && partWay && direction > 0) return seek(cursor);
  const next = strideFrom(moments, cursor, unit === 'tick' ? 'event' : unit, direction, viewpoint);
  seek(next, unit === 'tick' && next > cursor && isSeenFrom(viewpoint, moments[next].event) ? 1 : null);
}

function stopAt({ index, tick, breakpoint }: Trip) {
  seek(index, tick);
  notify(`Stopped at a breakpoint: ${describeBreakpoint(breakpoint)}.`);
}

export function goToBreakpoint(direction: 1 | -1) {
  const { moments, cursor } = useMatch.getState();
  const trip = tripsBetween(cursor + direction, direction > 0 ? moments.length : -1).next().value;
  if (trip) stopAt(trip);
  else notify(`No ${direction > 0 ? 'later' : 'earlier'} event trips a breakpoint.`);
}

export function toggleRunning() {
  halt();
  useMatch.setState(({ running }) => ({ running: !running }));
}

export function goToPresent() {
  halt();
  useMatch.setState(({ moments }) => ({ cursor: moments.length - 1, partWay: null, running: true }));
}
