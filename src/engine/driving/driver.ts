import { TAU } from '../math/trig';
import { planDistance } from '../math/vector';
import { type Pose, pointOf, rangeTo } from './arcs';
import { bestCurve, type CurveTarget, curvesTo } from './curves';
import {
  commit,
  currentGear,
  distanceToGo,
  type Journey,
  onLastWaypoint,
  poseOf,
  takeBack,
  targetOf,
  waypointName,
} from './journey';
import { curveCost, type DrivingRule, layLegs } from './legs';
import { navigate, passWaypoint, replan } from './navigator';
import { passesThrough } from './passes';
import { facesTarget, insideTurningCircle, meanGroundCost, scan, type Trajectory } from './scan';
import { stagingPoses } from './staging';
import { type Candidate, hitOf, pointsAlong } from './trace';

/** In turning radii: where curves are first tried to the goal, to the poses around it, and to a narrow waypoint. */
const APPROACH_RADII = 4.5;
const STAGING_RADII = 3.5;
const ANTICIPATE_RADII = 3.2;
/** After this many decisions without progress, curves are tried from any distance and in either gear. */
const STUCK_DECISIONS = 4;
const MAX_TAKE_BACKS = 4;
const HEADING_MARKS = 24;

/** Where a reverse run of the scan began. */
interface ReverseRun {
  legs: number;
  index: number;
  waypoints: Journey['waypoints'];
}

interface Situation {
  /** Decisions since the last progress. */
  idle: number;
  mustReverse: boolean;
}

function tryCurves(
  journey: Journey,
  targets: CurveTarget[],
  rule: DrivingRule,
  maxCost: number,
  at: Situation,
) {
  const limits = {
    gear: currentGear(journey),
    maxCost,
    maxTries: at.idle > 0 ? 120 : 40,
    compare: 4,
    startIn: at.mustReverse ? (-1 as const) : undefined,
  };
  return bestCurve(journey.course, poseOf(journey), targets, limits, rule, journey.recorder?.candidates);
}

function withdraw(journey: Journey, reason: string) {
  for (const candidate of journey.recorder?.candidates ?? []) {
    if (candidate.chosen) Object.assign(candidate, { chosen: false, barred: reason });
  }
}

/** `reeds-shepp` on the last approach. From afar only a good curve will do; a poor one can wait. */
function finish(journey: Journey, at: Situation): boolean {
  const { course, goal } = journey;
  const pose = poseOf(journey);
  const radius = course.body.turnRadius;
  const toGo = distanceToGo(journey);
  if (toGo > APPROACH_RADII * radius + course.body.length) return false;

  const unhindered = Math.min(
    ...curvesTo(course, pose, goal).map((arcs) => curveCost(course.settings, arcs, currentGear(journey))),
  );
  const pressing = at.idle > 0 || toGo < 2 * radius;
  const maxCost = Math.max(unhindered, toGo) + (pressing ? (2 + at.idle / 2) * radius : radius / 2);
  let curve = tryCurves(journey, [goal], 'reeds-shepp', maxCost, at);
  const direct = curve !== null;
  if (!curve && (pressing || toGo < STAGING_RADII * radius)) {
    journey.staging ??= stagingPoses(course, goal);
    curve = tryCurves(journey, journey.staging, 'reeds-shepp', maxCost, at);
  }
  if (!curve) return false;

  const line = [pointOf(pose), ...journey.waypoints.slice(journey.index).map(({ point }) => point)];
  const routeCost = line
    .slice(1)
    .reduce(
      (sum, point, index) =>
        sum + planDistance(line[index], point) * meanGroundCost(course, line[index], point),
      0,
    );
  const groundOnCurve = curve.legs.reduce((sum, leg) => sum + Math.abs(leg.length) * leg.ground, 0);
  if (!pressing && groundOnCurve > (maxCost * routeCost) / toGo) {
    withdraw(journey, 'it crosses dearer ground than the corridor');
    return false;
  }
  commit(
    journey,
    'reeds-shepp',
    curve.legs,
    `last approach: took a curve to the goal${direct ? '' : ' by a pose beside it'}`,
  );
  return true;
}

function passesFor(journey: Journey, gear: 1 | -1): CurveTarget[] {
  const { course, waypoints, index, passes } = journey;
  const known = passes.get(waypoints[index]) ?? {};
  known[gear] ??= passesThrough(course, waypoints[index], waypoints[index + 1].point, gear);
  passes.set(waypoints[index], known);
  return known[gear];
}

/** `reeds-shepp` for a waypoint inside the turning circle, and `anticipate` for a narrow one. */
function curveToWaypoint(journey: Journey, at: Situation): boolean {
  if (onLastWaypoint(journey)) return false;
  const pose = poseOf(journey);
  const radius = journey.course.body.turnRadius;
  const waypoint = journey.waypoints[journey.index];
  const range = rangeTo(pose, waypoint.point);
  const inside = insideTurningCircle(pose, waypoint.point, radius);
  const near = range < ANTICIPATE_RADII * radius;
  if (!inside && !(near && (waypoint.narrow || at.idle > 0)) && at.idle < STUCK_DECISIONS) return false;

  const pressing = inside || at.idle > 0 || range < radius;
  const maxCost = range * (at.mustReverse ? 1.4 : 1) + (pressing ? (1.5 + at.idle / 2) * radius : radius / 2);
  const rule = inside || !waypoint.narrow ? 'reeds-shepp' : 'anticipate';
  const curve =
    tryCurves(journey, passesFor(journey, 1), rule, maxCost, at) ??
    (at.mustReverse || at.idle >= STUCK_DECISIONS
      ? tryCurves(journey, passesFor(journey, -1), rule, maxCost, at)
      : null);
  if (!curve?.legs.length) return false;

  const name = waypointName(journey);
  const why = inside
    ? `${name} is inside the turning circle`
    : waypoint.narrow
      ? `${name} is narrow`
      : `the fan gets no nearer to ${name}`;
  commit(journey, rule, curve.legs, `${why}: took a curve that lines up with it and passes it`);
  passWaypoint(journey);
  return true;
}

function markAt(journey: Journey, pose: Pose) {
  const target = journey.waypoints[journey.index].point;
  const cell = journey.course.body.turnRadius / 5;
  const heading = Math.round((pose.heading / TAU) * HEADING_MARKS);
  const column = Math.round((pose.x - target[0]) / cell);
  const row = Math.round((pose.z - target[2]) / cell);
  const key = `${Math.round(target[0] / cell)} ${Math.round(target[2] / cell)} ${column} ${row} ${((heading % HEADING_MARKS) + HEADING_MARKS) % HEADING_MARKS}`;
  return { key, mark: journey.visited.get(key) ?? { target, pose, slots: [] } };
}

function candidateOf(journey: Journey, pose: Pose, trajectory: Trajectory, chosen: boolean): Candidate {
  const { arc, terms, total, barred, swept } = trajectory;
  const points = pointsAlong(journey.course, pose, [arc]);
  return {
    kind: 'fan',
    arcs: [arc],
    points,
    terms,
    total,
    hit: hitOf(journey.course, swept),
    barred,
    chosen,
  };
}

/** Which rule made the winner win, and a sentence for it. */
function explain(journey: Journey, fan: Trajectory[], best: Trajectory): [DrivingRule, string] {
  const { length, curvature } = best.step;
  const steering =
    Math.abs(curvature) < 1e-9 ? 'straight' : curvature > 0 ? 'steering left' : 'steering right';
  const move = `${length > 0 ? 'forward' : 'reverse'} ${Math.abs(length).toFixed(1)} m, ${steering}`;
  const name = journey.extra ? 'the extra waypoint' : waypointName(journey);
  const beatenBy = (term: 'visited' | 'collision') =>
    fan.filter((other) => other.total - other.terms[term] < best.total - best.terms[term]);

  if (journey.recovering) return ['recover', `outside the navmesh: ${move}, to get back inside`];
  if (beatenBy('visited').some(({ barred }) => !barred))
    return ['visited', `the best trajectory was already tried here: ${move}`];
  if (best.aligning) return ['reverse-to-align', `${move}, to line up with the open tangent to ${name}`];
  const body = beatenBy('collision').find(({ swept }) => swept.blocker?.kind === 'body')?.swept.blocker;
  if (body) return ['avoid', `${body.owner} is in the way: ${move}`];
  if (!journey.extra && journey.waypoints[journey.index].rule === 'avoid')
    return ['avoid', `going round a vehicle or soldier: ${move}`];
  return [journey.extra ? 'lost-sight' : 'scan', `${move}: the best score toward ${name}`];
}

function steer(journey: Journey, { mustReverse }: Situation): boolean {
  const { course } = journey;
  const pose = poseOf(journey);
  const { key, mark } = markAt(journey, pose);
  const { fan, best } = scan(course, {
    pose,
    gear: currentGear(journey),
    target: targetOf(journey),
    visits: (slot) => mark.slots.filter((chosen) => chosen === slot).length,
    mustReverse,
    exempt: journey.recovering,
    wholeFan: journey.recorder !== null,
  });
  journey.recorder?.candidates.push(
    ...fan.map((trajectory) => candidateOf(journey, pose, trajectory, trajectory === best)),
  );
  if (!best) return false;

  const [rule, text] = explain(journey, fan, best);
  commit(journey, rule, layLegs(course, pose, [best.step], rule), text);
  mark.slots.push(best.slot);
  journey.visited.set(key, mark);
  return true;
}

/** Takes back a reverse run that cannot end facing the waypoint, and marks every way into it as visited. */
function abandon(journey: Journey, run: ReverseRun) {
  commit(journey, 'reverse-to-align', [], 'this reverse run cannot end facing the waypoint: took it back');
  takeBack(journey, run.legs);
  if (run.waypoints === journey.waypoints) journey.index = run.index;
  else replan(journey);
  const { fanSize } = journey.course.settings;
  const { key, mark } = markAt(journey, poseOf(journey));
  for (let slot = 0; slot < 4 * fanSize; slot++) mark.slots.push(fanSize + (slot % fanSize));
  journey.visited.set(key, mark);
}

export type DriverResult = { arrived: true } | { arrived: false; bestLegs: number; bestToGo: number };

/** The waypoint driver. It yields between decisions, and stalls after `patience` of them without progress. */
export function* drive(journey: Journey): Generator<void, DriverResult> {
  const { settings, body } = journey.course;
  let best = { bestLegs: journey.legs.length, bestToGo: Infinity };
  let run: ReverseRun | null = null;
  let takeBacks = 0;

  for (let idle = 0; idle <= settings.patience; idle++) {
    yield;
    navigate(journey);
    if (distanceToGo(journey) < best.bestToGo - body.turnRadius / 20) {
      best = { bestLegs: journey.legs.length, bestToGo: distanceToGo(journey) };
      idle = 0;
    }

    // Beside the goal the curves do the work, and more of the fan adds little.
    if (idle > 0 && onLastWaypoint(journey) && distanceToGo(journey) < body.turnRadius) idle++;
    const mustReverse =
      run !== null &&
      !journey.recovering &&
      !facesTarget(poseOf(journey), targetOf(journey), body.turnRadius);
    const at = { idle, mustReverse };
    const before: ReverseRun = {
      legs: journey.legs.length,
      index: journey.index,
      waypoints: journey.waypoints,
    };
    if (finish(journey, at)) return { arrived: true };
    if (curveToWaypoint(journey, at)) {
      run = null;
    } else if (steer(journey, at)) {
      run = currentGear(journey) < 0 && !journey.recovering ? (run ?? before) : null;
    } else if (run && mustReverse && takeBacks++ < MAX_TAKE_BACKS) {
      abandon(journey, run);
      best = { bestLegs: run.legs, bestToGo: Infinity };
      run = null;
    } else if (idle < settings.patience) {
      commit(journey, 'scan', [], 'no trajectory of the fan is open');
      // The curves get one more try, at their most generous.
      idle = settings.patience - 1;
    }
  }
  commit(journey, 'scan', [], `stalled: no progress toward ${waypointName(journey)}`);
  return { arrived: false, ...best };
}
