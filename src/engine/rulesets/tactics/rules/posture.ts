import type { Refusal } from '../../../match/ruleset';
import { wrapHeading } from '../../../math/trig';
import type { Stance } from '../../../scenario/schema';
import { type Battle, metres, type Resolution, refuse, sidesAware, tell } from '../battle';
import { type Activation, movementLeft, type Soldier } from '../state';
import { beLookedAt, lookAround } from './knowledge';
import { haltedRefusal } from './pace';

const STANCE_VERBS: Record<Stance, string> = {
  standing: 'stands up',
  crouched: 'crouches',
  prone: 'goes prone',
};

export function stanceRefusal({ tunables }: Battle, unit: Soldier, stance: Stance): Refusal | null {
  if (unit.stance === stance) return refuse('stance', `${unit.id} is already ${stance}`);
  const short = refuse(
    'stance',
    `a change of stance takes ${metres(tunables.stanceChangeCost)} of allowance`,
  );
  return haltedRefusal(unit) ?? (movementLeft(unit) < tunables.stanceChangeCost ? short : null);
}

/** The rule 'stance': one change a turn does not count as having moved. */
export function changeStance(resolution: Resolution, active: Activation, unit: Soldier, stance: Stance) {
  unit.stance = stance;
  unit.spent += resolution.tunables.stanceChangeCost;
  if (++unit.turn.stanceChanges > 1) unit.turn.pace ??= 'cautious';
  // The rest of a paused move was priced for the old stance.
  active.paused = null;
  const text = `${unit.id} ${STANCE_VERBS[stance]}`;
  tell(resolution, {
    type: 'stance',
    rule: 'stance',
    text,
    by: unit.id,
    at: unit.position,
    seenBy: sidesAware(resolution, unit),
  });
  lookAround(resolution, unit);
  beLookedAt(resolution, unit);
}

export function face(resolution: Resolution, unit: Soldier, heading: number) {
  unit.heading = wrapHeading(heading);
  const text = `${unit.id} turns to ${Math.round(unit.heading)}°`;
  tell(resolution, {
    type: 'face',
    rule: 'facing',
    text,
    by: unit.id,
    at: unit.position,
    seenBy: sidesAware(resolution, unit),
  });
  lookAround(resolution, unit);
}
