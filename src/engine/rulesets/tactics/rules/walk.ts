import { wrapHeading } from '../../../math/trig';
import { distance, planDistance, roundPoint, roundTo, type Vec3 } from '../../../math/vector';
import { bodyAt } from '../../../walking/walk';
import { bodiesAround, interrupt, metres, type Resolution, sidesAware, tell } from '../battle';
import { type Activation, type Combatant, isKnownTo, isPresent, type Soldier, unitNamed } from '../state';
import { answerFocus, intercept } from './interception';
import { beLookedAt, type Detection, hasInView, lookAround, reveal } from './knowledge';
import { fasterOf, type Move } from './pace';
import { faceToward } from './shot';
import { crossSuppression } from './suppression';
import { reachDowned } from './wounds';

const PACE_VERBS = { cautious: 'walks', rush: 'rushes', sprint: 'sprints' };

function enemiesInView(resolution: Resolution, unit: Soldier): Combatant[] {
  return resolution.state.units.filter(
    (other) =>
      other.side !== unit.side &&
      isPresent(other) &&
      isKnownTo(unit.side, other) &&
      hasInView(resolution, unit, other),
  );
}

/** The rules 'auto-pause-new' and 'auto-pause-known'. */
function pause(
  resolution: Resolution,
  active: Activation,
  unit: Soldier,
  cause: Detection,
  rest: Activation['paused'],
) {
  interrupt(resolution);
  active.paused = rest;
  const { target, first } = cause;
  tell(resolution, {
    type: 'pause',
    rule: first ? 'auto-pause-new' : 'auto-pause-known',
    text: `${unit.id} pauses: ${target.id} ${first ? 'is a new enemy' : 'is back in view'}`,
    by: unit.id,
    ...(first && { target: target.id }),
    at: unit.position,
    seenBy: [unit.side],
  });
}

/** Takes a move step by step, until it ends, is paused, or the soldier falls. */
export function walk(resolution: Resolution, active: Activation, unit: Soldier, move: Move) {
  const { state, tunables } = resolution;
  const { pace, steps, heading } = move;
  const speed = { cautious: tunables.cautiousSpeed, rush: tunables.rushSpeed, sprint: tunables.sprintSpeed }[
    pace
  ];
  if (!active.paused) answerFocus(resolution, unit, pace);
  if (unit.status !== 'active') return;
  active.paused = null;
  active.pace = pace;
  unit.turn.pace = fasterOf(pace, unit.turn.pace);
  if (pace === 'sprint') unit.actionPoints = 0;

  let path: Vec3[] = [unit.position];
  let length = 0;
  resolution.tellMovement = () => {
    if (path.length < 2) return;
    tell(resolution, {
      type: 'move',
      rule: pace === 'sprint' ? 'sprint' : 'pace',
      text: `${unit.id} ${PACE_VERBS[pace]} ${metres(length)}`,
      by: unit.id,
      at: unit.position,
      path: path.map(roundPoint),
      duration: roundTo(length / speed),
      seenBy: sidesAware(resolution, unit),
    });
    path = [unit.position];
    length = 0;
  };

  let inView = enemiesInView(resolution, unit);
  for (const [index, { point, cost }] of steps.entries()) {
    const bumped = unitNamed(state, bodyAt(bodiesAround(resolution, unit, false), point)?.id);
    if (bumped) {
      pause(resolution, active, unit, reveal(resolution, unit, bumped, ' by walking into him'), {
        steps: steps.slice(index),
        heading,
      });
      break;
    }

    const stride = distance(unit.position, point);
    const last = index === steps.length - 1;
    if (planDistance(unit.position, point) > 1e-6) faceToward(unit, point);
    if (last && heading !== null) unit.heading = wrapHeading(heading);
    unit.position = last ? point : roundPoint(point);
    unit.spent = roundTo(unit.spent + cost, 1e9);
    state.time = roundTo(state.time + stride / speed);
    path.push(point);
    length += stride;

    const detected = lookAround(resolution, unit);
    beLookedAt(resolution, unit);
    crossSuppression(resolution, unit, pace);
    intercept(resolution, unit, pace);
    if (unit.status !== 'active') break;
    reachDowned(resolution, unit);

    const before = inView;
    inView = enemiesInView(resolution, unit);
    const returned = inView
      .filter((enemy) => !before.includes(enemy))
      .map((target) => ({ target, first: false }));
    const causes = [...detected, ...returned].filter(({ target }) => !active.pausedBy.includes(target.id));
    if (causes.length === 0 || last) continue;
    active.pausedBy.push(...new Set(causes.map(({ target }) => target.id)));
    pause(resolution, active, unit, causes.find(({ first }) => first) ?? causes[0], {
      steps: steps.slice(index + 1),
      heading,
    });
    break;
  }
  if (pace === 'sprint' && !active.paused) unit.turn.halted = 'sprint';
  interrupt(resolution);
  resolution.tellMovement = null;
}
