import { headingTo, pathLength, roundTo } from '../../../math/vector';
import type { TacticsEvent } from '../events';
import type { TacticsState } from '../state';

/** How many steps a move or a drive is made of; 0 for any other event. The rules look at the mover after each. */
export const tickCount = ({ type, path }: TacticsEvent) =>
  path && (type === 'move' || type === 'drive') ? path.length - 1 : 0;

/** The state after some of a move's steps. Whatever else had happened on the way would have ended the event there. */
export function stateAtTick(
  before: TacticsState,
  after: TacticsState,
  event: TacticsEvent,
  tick: number,
): TacticsState {
  const { by, path = [], headings } = event;
  const share = pathLength(path.slice(0, tick + 1)) / (pathLength(path) || 1);
  const between = (from: number, to: number) => roundTo(from + (to - from) * share);
  const units = after.units.map((unit, index) =>
    unit.id === by
      ? {
          ...unit,
          position: path[tick],
          heading: headings?.[tick] ?? roundTo(headingTo(path[tick - 1], path[tick])),
          spent: between(before.units[index].spent, unit.spent),
        }
      : unit,
  );
  return { ...after, units, time: between(before.time, after.time) };
}
