import { degreesBetween } from '../../../math/trig';
import { distance, headingTo } from '../../../math/vector';
import { OPEN } from '../../../sight/cover';
import { type Battle, interrupt, type Resolution, sidesAware, sightOf, tell } from '../battle';
import { typeOf } from '../roster';
import { isFighting, type Pace, type Soldier } from '../state';
import { movingTargetPenalty, watchOf } from './interception';
import { aimAt, fire } from './shot';

const PINNED = 2;

function inCone({ tunables }: Battle, gunner: Soldier, unit: Soldier): boolean {
  const { suppressing } = gunner.turn;
  if (suppressing === null || unit === gunner) return false;
  const off = degreesBetween(suppressing, headingTo(gunner.position, unit.position));
  return (
    off <= tunables.suppressionArc / 2 &&
    distance(gunner.position, unit.position) <= tunables.suppressionRange
  );
}

const isExposed = (battle: Battle, gunner: Soldier, unit: Soldier) =>
  sightOf(battle, gunner, unit).rating === OPEN;

/** The rule 'suppressive-fire': shoots at `exposed`, then raises the meter of all in the cone, friend or foe. */
function volley(resolution: Resolution, gunner: Soldier, exposed: Soldier[], pace: Pace | null) {
  const penalty = {
    label: 'Suppressive fire',
    value: -resolution.tunables.suppressionPenalty,
    rule: 'suppressive-fire',
  };
  const mode = typeOf(resolution, gunner).weapon.modes[0];
  for (const unit of exposed) {
    const aim = aimAt(resolution, gunner, unit, mode, [penalty, movingTargetPenalty(resolution, pace)]);
    // Its rounds were paid for when the fire was laid down.
    fire(resolution, gunner, unit, aim, 'suppressive-fire', () => {});
  }
  for (const unit of resolution.state.units.filter(isFighting)) {
    if (!inCone(resolution, gunner, unit) || unit.suppression === PINNED) continue;
    interrupt(resolution);
    unit.suppression++;
    tell(resolution, {
      type: 'status',
      rule: 'suppressive-fire',
      text: `${unit.id} is ${unit.suppression === PINNED ? 'pinned' : 'suppressed'}`,
      target: unit.id,
      at: unit.position,
      seenBy: sidesAware(resolution, unit),
    });
  }
}

export function openingVolley(resolution: Resolution, gunner: Soldier) {
  const caught = resolution.state.units.filter(isFighting).filter((unit) => inCone(resolution, gunner, unit));
  volley(
    resolution,
    gunner,
    caught.filter((unit) => isExposed(resolution, gunner, unit)),
    null,
  );
}

/** A mover who shows himself in a cone draws one volley from it in each activation. */
export function crossSuppression(resolution: Resolution, mover: Soldier, pace: Pace) {
  const { active, units } = resolution.state;
  for (const gunner of units.filter(isFighting)) {
    if (!active || mover.status !== 'active' || !inCone(resolution, gunner, mover)) continue;
    const watch = watchOf(active, gunner);
    if (watch.volleyed || !isExposed(resolution, gunner, mover)) continue;
    watch.volleyed = true;
    volley(resolution, gunner, [mover], pace);
  }
}
