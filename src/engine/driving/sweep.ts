import { nearestShare } from '../math/polygon';
import { atan2, cos, sin } from '../math/trig';
import { clamp, lerp, planDistance, type Vec3 } from '../math/vector';
import type { Barrier } from '../world/navmesh/barriers';
import { type Arc, advance, directionOf, offsetFrom, type Pose, poseAt } from './arcs';
import {
  gapBetween,
  type Hull,
  overlaps,
  reachOf,
  type Segment,
  straightContact,
  turningContact,
} from './contact';
import { barriersNear, type Course, followFloor, levelTolerance, reliefNear } from './course';

/** An arc is tested in stretches no longer than these, to keep the barriers looked at few. */
const LEVEL_STRETCH_M = 8;
const UNEVEN_STRETCH_M = 1;
const STRETCH_RADIANS = 1.2;

interface NearBarrier extends Segment {
  barrier: Barrier;
}

/** The height of the floor at an offset from a pose, followed out from the rear axle. */
export function heightAtOffset(course: Course, pose: Pose, ahead: number, left: number): number {
  const run = Math.abs(ahead) + Math.abs(left);
  const steps = Math.ceil(run / 1.3);
  let { y } = pose;
  for (let step = 1; step <= steps; step++) {
    const [x, , z] = offsetFrom(pose, (ahead * step) / steps, (left * step) / steps);
    y = followFloor(course, x, z, y, run / steps);
  }
  return y;
}

/** Whether a barrier fences the floor that a hull, pitched by `rise`, is on. */
function onHullsFloor(near: NearBarrier, hull: Hull, y: number, rise: number, tolerance: number): boolean {
  const { from, to } = near.barrier;
  if (rise === 0 && from[1] === to[1]) return Math.abs(from[1] - y) < tolerance;
  return [-hull.rear, (hull.front - hull.rear) / 2, hull.front].some((along) => {
    const share = nearestShare([near.x0, near.y0], [near.x1, near.y1], [along, 0]);
    const hullHeight = y + rise * clamp(lerp(near.x0, near.x1, share), -hull.rear, hull.front);
    return Math.abs(lerp(from[1], to[1], share) - hullHeight) < tolerance;
  });
}

/** The barriers that a hull may touch within `travel` metres of a pose, in its frame. */
function barriersAround(course: Course, pose: Pose, hull: Hull, travel: number, padding = 0) {
  const cosine = cos(pose.heading);
  const sine = sin(pose.heading);
  const reach = reachOf(hull) + Math.abs(travel) + padding;
  const barriers = barriersNear(course, pose.x, pose.z, reach);
  const relief = reliefNear(course, pose.x, pose.z, reach);
  const pitches = relief && hull.front > 0.1;
  const rise = pitches ? (heightAtOffset(course, pose, hull.front, 0) - pose.y) / hull.front : 0;
  const tolerance = levelTolerance(course);

  const near: NearBarrier[] = [];
  for (const barrier of barriers) {
    const { from, to } = barrier;
    const segment = {
      x0: (from[0] - pose.x) * cosine - (from[2] - pose.z) * sine,
      y0: (pose.x - from[0]) * sine + (pose.z - from[2]) * cosine,
      x1: (to[0] - pose.x) * cosine - (to[2] - pose.z) * sine,
      y1: (pose.x - to[0]) * sine + (pose.z - to[2]) * cosine,
      barrier,
    };
    if (onHullsFloor(segment, hull, pose.y, rise, tolerance)) near.push(segment);
  }
  return { near, relief };
}

/** The first barrier that a hull touches within `limit` metres, and how far it gets. */
function firstContact(near: NearBarrier[], hull: Hull, gear: number, curvature: number, limit: number) {
  // Mirroring makes every case a forward turn to the left.
  const side = curvature < 0 ? -1 : 1;
  const facing = gear > 0 ? hull : { front: hull.rear, rear: hull.front, halfWidth: hull.halfWidth };
  const straight = Math.abs(curvature) < 1e-6;
  const radius = 1 / Math.abs(curvature);
  let least = Infinity;
  let blocker: Barrier | null = null;
  for (const { x0, y0, x1, y1, barrier } of near) {
    const segment = { x0: x0 * gear, y0: y0 * side, x1: x1 * gear, y1: y1 * side };
    if (overlaps(facing, segment)) return { length: 0, blocker: barrier };
    const contact = straight ? straightContact(facing, segment) : turningContact(facing, radius, segment);
    if (contact >= least) continue;
    least = contact;
    blocker = barrier;
  }
  const length = straight || !blocker ? least : atan2(least, 1) * radius;
  return blocker && length <= limit ? { length, blocker } : { length: limit, blocker: null };
}

export interface Sweep {
  /** How far the hull gets, without sign. */
  length: number;
  /** What stops it short of the arc's end. */
  blocker: Barrier | null;
  end: Pose;
}

/** The one test of what is drivable: moves a hull along an arc, following the floor, until it touches. */
export function sweep(course: Course, from: Pose, arc: Arc, hull = course.tight): Sweep {
  const gear = arc.length < 0 ? -1 : 1;
  const total = Math.abs(arc.length);
  const longest = Math.min(LEVEL_STRETCH_M, STRETCH_RADIANS / Math.abs(arc.curvature));
  let end = from;
  let length = 0;
  do {
    let stretch = Math.min(total - length, longest);
    const { near, relief } = barriersAround(course, end, hull, stretch);
    if (relief) stretch = Math.min(stretch, UNEVEN_STRETCH_M);
    const contact = firstContact(near, hull, gear, arc.curvature, stretch);
    end = advance(end, gear * contact.length, arc.curvature);
    if (relief) end.y = followFloor(course, end.x, end.z, end.y, contact.length);
    length += contact.length;
    if (contact.blocker) return { length, blocker: contact.blocker, end };
  } while (length < total - 1e-12);
  return { length: total, blocker: null, end };
}

/** Sweeps arc after arc. */
export function sweepAll(course: Course, from: Pose, arcs: Arc[], hull = course.tight): Sweep {
  let swept: Sweep = { length: 0, blocker: null, end: from };
  for (const arc of arcs) {
    const { length, blocker, end } = sweep(course, swept.end, arc, hull);
    swept = { length: swept.length + length, blocker, end };
    if (blocker) break;
  }
  return swept;
}

/** The pose at the end of an arc, following the floor but testing nothing. */
export function roll(course: Course, from: Pose, length: number, curvature: number): Pose {
  if (!reliefNear(course, from.x, from.z, Math.abs(length))) return advance(from, length, curvature);
  const steps = Math.ceil(Math.abs(length) / UNEVEN_STRETCH_M);
  let pose = from;
  for (let step = 0; step < steps; step++) {
    pose = advance(pose, length / steps, curvature);
    pose.y = followFloor(course, pose.x, pose.z, pose.y, Math.abs(length) / steps);
  }
  return pose;
}

/** The barrier nearest to a hull and the gap to it, looking no farther than `limit`. */
export function clearanceAt(course: Course, pose: Pose, limit: number, hull = course.hull) {
  let gap = limit;
  let barrier: Barrier | null = null;
  for (const near of barriersAround(course, pose, hull, 0, limit).near) {
    const distance = gapBetween(hull, near);
    if (distance >= gap) continue;
    gap = distance;
    barrier = near.barrier;
  }
  return { gap, barrier };
}

/** A barrier that a standing hull touches, if any. */
export function touching(course: Course, pose: Pose, hull = course.tight): Barrier | null {
  return barriersAround(course, pose, hull, 0).near.find((near) => overlaps(hull, near))?.barrier ?? null;
}

export const onOneFloor = (course: Course, y: number, other: number) =>
  Math.abs(y - other) < levelTolerance(course);

/** Sweeps a bar `halfWidth` to each side straight from one point to another. */
export function sweepLine(course: Course, from: Vec3, to: Vec3, halfWidth: number): Sweep {
  const line = { length: planDistance(from, to), curvature: 0 };
  return sweep(course, poseAt(from, directionOf(from, to)), line, { front: 0, rear: 0, halfWidth });
}

export function lineIsOpen(course: Course, from: Vec3, to: Vec3, halfWidth: number): boolean {
  const { blocker, end } = sweepLine(course, from, to, halfWidth);
  return !blocker && onOneFloor(course, end.y, to[1]);
}
