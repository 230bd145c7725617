// What an explanation needs of the timeline around a moment.
import { asGiven, type Recording } from '../../../match/recording';
import { type Moment, startOfStep } from '../../../match/timeline';
import type { TacticsEvent } from '../events';
import type { Order } from '../orders';
import { type TacticsState, unitNamed } from '../state';
import type { Driven } from './drive';
import { tickCount } from './ticks';
import type { Occasion } from './why';
import type { Circumstances, Question } from './why-not';

export type TacticsRecording = Recording<TacticsState, Order, TacticsEvent>;
export type TacticsMoment = Moment<TacticsState, TacticsEvent>;

export interface Run {
  recording: TacticsRecording;
  moments: TacticsMoment[];
}

export const stateBefore = (moments: TacticsMoment[], index: number) => moments[Math.max(0, index - 1)].state;

export function occasionAt({ recording, moments }: Run, index: number, viewpoint: string | null): Occasion {
  const { step, state } = moments[index];
  const start = startOfStep(moments, step);
  return {
    events: moments.slice(start, index + 1).map(({ event }) => event),
    before: stateBefore(moments, index),
    after: state,
    given: step < 0 ? null : { ...asGiven(recording.steps[step]), state: stateBefore(moments, start) },
    viewpoint,
  };
}

/** `tick` is null unless the moment is part of the way through a move. */
export function circumstancesAt(
  { recording, moments }: Run,
  index: number,
  tick: number | null,
  { who, whom }: Question,
): Circumstances {
  const { step } = moments[index];
  const [start, end] = [startOfStep(moments, step), startOfStep(moments, step + 1)];
  const isStep = ({ event }: TacticsMoment) => event.by === whom && tickCount(event) > 0;
  const lastStep = moments.slice(start, index + 1).findLastIndex(isStep);
  const after = moments.slice(start + lastStep + 1, end);
  const nextStep = after.findIndex(isStep);
  const isAtIt = ({ event }: TacticsMoment) =>
    event.by === who && (event.type === 'suppress' || (event.type === 'shot' && event.target === whom));
  return {
    isMoving: lastStep >= 0,
    fires: tick === null && after.slice(0, nextStep < 0 ? undefined : nextStep).some(isAtIt),
    aiIsNext: index === end - 1 && recording.steps[step + 1]?.byAi === true,
  };
}

/** What the planner was asked for a drive, which other events may have cut into several. An enemy's goal is secret. */
export function drivenAt(moments: TacticsMoment[], index: number, viewpoint: string | null): Driven | null {
  const { event, step, state } = moments[index];
  const { by: vehicle, asked } = event;
  if (!vehicle || !asked || (viewpoint !== null && unitNamed(state, vehicle)?.side !== viewpoint))
    return null;
  const start = startOfStep(moments, step);
  const first = moments
    .slice(start, index + 1)
    .findIndex(
      (other) => other.event.by === vehicle && String(other.event.asked?.from) === String(asked.from),
    );
  return { state: stateBefore(moments, start + first), vehicle, asked };
}
