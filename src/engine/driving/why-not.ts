import { distance, lerpPoint, pathLength, planDistance, pointAlong, type Vec3 } from '../math/vector';
import { SURFACE_COSTS } from '../scenario/surfaces';
import type { Body } from '../world/bodies';
import type { Route } from '../world/navmesh/route';
import { patchCovers } from '../world/patches';
import type { World } from '../world/world';
import { pointOf } from './arcs';
import { findCorridor, lineOf } from './corridor';
import type { Course } from './course';
import {
  blamePinch,
  footingObstruction,
  lineToward,
  type Obstruction,
  obstructionAlong,
  probeWays,
  whyNoCorridor,
} from './failure';
import { narrowest, pinchesAlong } from './pinches';
import { type DriveRequest, setOut, settled } from './plan';

export interface RouteCost {
  line: Vec3[];
  length: number;
  /** Length weighted by surface: what the corridor search compares. */
  cost: number;
  /** The surfaces that it crosses, with what each adds to its cost. */
  surfaces: { id: string; length: number; extra: number }[];
}

/** The answer to "why not that way?". */
export interface WhyNot {
  point: Vec3;
  chosen: RouteCost | null;
  /** The best route that touches the via-point, if there is one. */
  via: RouteCost | null;
  /** What forbids going through it. */
  obstruction: Obstruction | null;
}

function priced({ world, body }: Course, routes: Route[]): RouteCost {
  const line = routes.flatMap(lineOf);
  const surfaces = new Map<string, RouteCost['surfaces'][number]>();
  for (let index = 1; index < line.length; index++) {
    const samples = Math.ceil(distance(line[index - 1], line[index]) / 0.25);
    const stride = distance(line[index - 1], line[index]) / samples;
    for (let sample = 0; sample < samples; sample++) {
      const point = lerpPoint(line[index - 1], line[index], (sample + 0.5) / samples);
      const patch = world.patches.findLast((candidate) => patchCovers(candidate, ...point));
      if (!patch) continue;
      const entry = surfaces.get(patch.id) ?? { id: patch.id, length: 0, extra: 0 };
      entry.length += stride;
      entry.extra += stride * ((SURFACE_COSTS[patch.kind][body.mover] ?? 1) - 1);
      surfaces.set(patch.id, entry);
    }
  }
  const cost = routes.reduce((sum, route) => sum + route.cost, 0);
  return { line, length: pathLength(line), cost, surfaces: [...surfaces.values()] };
}

/** A gap too narrow for the hull that the point itself lies in. */
function gapAround(course: Course, vehicle: string, [x, y, z]: Vec3): Obstruction | null {
  const reach = course.hull.halfWidth;
  const crossings: Vec3[][] = [
    [
      [x - reach, y, z],
      [x + reach, y, z],
    ],
    [
      [x, y, z - reach],
      [x, y, z + reach],
    ],
  ];
  const pinch = narrowest(
    crossings.flatMap((line) => pinchesAlong(course, line, 2 * course.tight.halfWidth)),
  );
  return pinch && blamePinch(course, vehicle, pinch);
}

/** Whether the way on from the via-point starts by going back the way that it came. */
function doublesBack(course: Course, there: Route, onward: Route): boolean {
  const probe = course.body.length;
  return (
    planDistance(pointAlong(lineOf(there).toReversed(), probe), pointAlong(lineOf(onward), probe)) < probe
  );
}

/** Compares the corridor that the planner chose with the best one through a point. */
export function whyNot(world: World, request: DriveRequest, through: Vec3): WhyNot {
  const { course, start, goal, name } = setOut(world, request);
  const point = settled(course, through);
  const ends = [pointOf(start), goal.point];
  const plugs: Body[] = [];
  const direct = findCorridor(course, ends[0], ends[1], plugs);
  const chosen = direct && priced(course, [direct.route]);
  const forbidden = (obstruction: Obstruction) => ({ point, chosen, via: null, obstruction });

  const onTheSpot = footingObstruction(course, name, point);
  if (onTheSpot) return forbidden(onTheSpot);
  const gap = gapAround(course, name, point);
  if (gap) return forbidden(gap);

  const there = findCorridor(course, ends[0], point, plugs)?.route;
  const onward = there && findCorridor(course, point, ends[1], plugs)?.route;
  if (!there) return forbidden(whyNoCorridor(course, name, lineToward(course, ends[0], point, plugs), point));
  if (!onward)
    return forbidden(whyNoCorridor(course, name, lineToward(course, point, ends[1], plugs), ends[1]));

  // A route can touch the point and turn back, because what lies beyond it is shut.
  const halves = [there, onward].map((route, index) => ({ route, end: ends[index] }));
  const shutHalf = ({ route, end }: (typeof halves)[number]) => {
    const length = pathLength(lineOf(route));
    return probeWays(course, name, point, end, length * 0.9 - course.body.width);
  };
  const roundabout = halves.toSorted(
    (a, b) =>
      pathLength(lineOf(b.route)) -
      planDistance(point, b.end) -
      (pathLength(lineOf(a.route)) - planDistance(point, a.end)),
  );
  const obstruction =
    shutHalf(roundabout[0]) ??
    shutHalf(roundabout[1]) ??
    (doublesBack(course, there, onward)
      ? obstructionAlong(course, name, [point, roundabout[0].end])?.obstruction
      : null);
  return { point, chosen, via: priced(course, [there, onward]), obstruction: obstruction ?? null };
}
