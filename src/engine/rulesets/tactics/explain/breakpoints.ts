import type { Setting } from '../../../match/ruleset';
import { isSeenFrom } from '../../../match/timeline';
import type { Vec3 } from '../../../math/vector';
import { zoneHolds } from '../../../world/areas';
import type { TacticsEvent } from '../events';
import { isPresent, unitNamed } from '../state';
import { stateBefore, type TacticsMoment } from './occasions';
import { tickCount } from './ticks';

export const BREAK_KINDS = ['rule', 'unit', 'zone', 'wound', 'rescue'] as const;

export interface Breakpoint {
  on: (typeof BREAK_KINDS)[number];
  /** A rule, unit or zone. For a wound or a rescue it is a unit, or null for anyone. */
  name: string | null;
}

export interface Trip {
  breakpoint: Breakpoint;
  index: number;
  /** The step of a move at which it trips, unless that is the last. */
  tick: number | null;
}

type Level = Pick<Setting, 'scenario' | 'world'>;

export function describeBreakpoint({ on, name }: Breakpoint): string {
  return {
    rule: `the rule ${name}`,
    unit: `anything about ${name}`,
    zone: `someone entering ${name}`,
    wound: `a wound to ${name ?? 'anyone'}`,
    rescue: `a rescue search for ${name ?? 'any vehicle'}`,
  }[on];
}

function holds({ on, name }: Breakpoint, { rule, type, by, target, asked, path }: TacticsEvent): boolean {
  if (on === 'rule') return rule === name;
  if (on === 'unit') return by === name || target === name;
  if (on === 'wound') return type === 'wound' && (name ?? target) === target;
  return asked?.rescued === true && (name ?? by) === by && String(path?.[0]) === String(asked.from);
}

/** The step on which an event's unit comes into a zone: 0 if it does so with no path, and −1 if not at all. */
function entryInto(
  { scenario, world }: Level,
  id: string | null,
  moments: TacticsMoment[],
  index: number,
): number {
  const { event, state } = moments[index];
  const zone = scenario.zones.find((candidate) => candidate.id === id);
  const isIn = (point: Vec3) => !!zone && zoneHolds(world, zone, point);
  if (tickCount(event) > 0)
    return (
      event.path?.findIndex((point, tick, path) => tick > 0 && isIn(point) && !isIn(path[tick - 1])) ?? -1
    );
  const [was, is] = [stateBefore(moments, index), state].map((each) => {
    const unit = unitNamed(each, event.by ?? event.target);
    return !!unit && isPresent(unit) && isIn(unit.position);
  });
  return is && !was ? 0 : -1;
}

/** The first of the breakpoints that a moment trips, if the viewpoint knows of it. */
export function tripAt(
  level: Level,
  breakpoints: Breakpoint[],
  moments: TacticsMoment[],
  index: number,
  viewpoint: string | null,
): Trip | null {
  const { event } = moments[index];
  for (const breakpoint of isSeenFrom(viewpoint, event) ? breakpoints : []) {
    const tick =
      breakpoint.on === 'zone'
        ? entryInto(level, breakpoint.name, moments, index)
        : holds(breakpoint, event)
          ? 0
          : -1;
    if (tick >= 0) return { breakpoint, index, tick: tick > 0 && tick < tickCount(event) ? tick : null };
  }
  return null;
}
