import type { Refusal } from '../../../match/ruleset';
import type { Vec3 } from '../../../math/vector';
import { type Battle, type Resolution, refuse, sidesAware, tell } from '../battle';
import { typeOf } from '../roster';
import type { Soldier } from '../state';
import { answerFocus } from './interception';
import { giveAway } from './knowledge';
import { noShotAfterMove } from './shooting';
import { faceToward } from './shot';
import { openingVolley } from './suppression';

const LONG_ACTION_AP = 2;

/** The rule 'long-action'. */
export function longActionRefusal({ id, actionPoints }: Soldier, action: string): Refusal | null {
  if (actionPoints >= LONG_ACTION_AP) return null;
  return refuse('long-action', `${action} takes ${LONG_ACTION_AP} AP, and ${id} has ${actionPoints}`);
}

export function suppressionRefusal(battle: Battle, unit: Soldier): Refusal | null {
  const { tunables } = battle;
  const { weapon } = typeOf(battle, unit);
  const refusal = noShotAfterMove(unit) ?? longActionRefusal(unit, 'suppressive fire');
  if (refusal) return refusal;
  if (!weapon.suppresses) return refuse('suppressive-fire', `a ${weapon.name} cannot lay suppressive fire`);
  if (unit.ammunition >= tunables.suppressionRounds) return null;
  return refuse(
    'suppressive-fire',
    `it takes ${tunables.suppressionRounds} rounds, and ${unit.id} has ${unit.ammunition}`,
  );
}

export function reload(resolution: Resolution, unit: Soldier) {
  unit.actionPoints -= LONG_ACTION_AP;
  unit.ammunition = typeOf(resolution, unit).weapon.magazine;
  unit.turn.longAction = true;
  const seenBy = sidesAware(resolution, unit);
  tell(resolution, {
    type: 'reload',
    rule: 'long-action',
    text: `${unit.id} reloads`,
    by: unit.id,
    at: unit.position,
    seenBy,
  });
  for (let spent = 0; spent < LONG_ACTION_AP; spent++) answerFocus(resolution, unit, null);
}

export function suppress(resolution: Resolution, unit: Soldier, at: Vec3) {
  giveAway(resolution, unit);
  const spent = unit.actionPoints;
  faceToward(unit, at);
  unit.actionPoints = 0;
  unit.ammunition -= resolution.tunables.suppressionRounds;
  unit.turn.longAction = true;
  unit.turn.suppressing = unit.heading;
  const text = `${unit.id} lays down suppressive fire`;
  const seenBy = sidesAware(resolution, unit);
  tell(resolution, {
    type: 'suppress',
    rule: 'suppressive-fire',
    text,
    by: unit.id,
    at: unit.position,
    seenBy,
  });
  openingVolley(resolution, unit);
  for (let point = 0; point < spent; point++) answerFocus(resolution, unit, null);
}
