import { hashData } from '../math/hash';
import { withChanges } from './changes';
import type { Recording, Step } from './recording';
import type { MatchEvent } from './ruleset';

/** An event, and the match just after it. */
export interface Moment<State, Event> {
  event: Event;
  state: State;
  /** The index of the order that caused it; −1 in the opening. */
  step: number;
}

export type Stride = 'event' | 'activation' | 'round';

/** The moments that a step adds to a timeline. States share what they have in common, so all can be kept. */
export function momentsOfStep<State, Event extends MatchEvent>(
  before: State,
  { events }: Step<unknown, Event>,
  step: number,
) {
  let state = before;
  return events.map((event): Moment<State, Event> => {
    state = withChanges(state, event.changes);
    return { event, state, step };
  });
}

export function momentsOf<State, Event extends MatchEvent>({
  opening,
  steps,
}: Recording<State, unknown, Event>) {
  const moments = opening.events.map(
    (event): Moment<State, Event> => ({ event, state: opening.state, step: -1 }),
  );
  for (const [index, step] of steps.entries()) {
    moments.push(...momentsOfStep(moments[moments.length - 1].state, step, index));
  }
  return moments;
}

/** Whether a side knows of an event. The null viewpoint sees all. */
export const isSeenFrom = (viewpoint: string | null, event: MatchEvent) =>
  viewpoint === null || event.seenBy.includes(viewpoint);

/** The next or previous moment at which a stride begins, among those a viewpoint knows; or that end of the timeline. */
export function strideFrom(
  moments: { event: MatchEvent }[],
  cursor: number,
  stride: Stride,
  direction: 1 | -1,
  viewpoint: string | null,
): number {
  const known = [...moments.keys()].filter((index) => isSeenFrom(viewpoint, moments[index].event));
  const starts = known.filter(
    (index, place) =>
      stride === 'event' ||
      place === 0 ||
      moments[index].event[stride] !== moments[known[place - 1]].event[stride],
  );
  if (direction > 0) return starts.find((index) => index > cursor) ?? moments.length - 1;
  return starts.findLast((index) => index < cursor) ?? 0;
}

/** Whether a recording's states are the ones that it was written with, so that it is safe to show. */
export function isIntact({ opening, steps }: Recording): boolean {
  try {
    let { state } = opening;
    return (
      hashData(state) === opening.hash &&
      steps.every(({ events, hash }) => {
        state = withChanges(
          state,
          events.flatMap(({ changes }) => changes),
        );
        return hashData(state) === hash;
      })
    );
  } catch {
    // A change names a field that the state does not have.
    return false;
  }
}
