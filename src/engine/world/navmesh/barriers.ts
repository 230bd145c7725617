import { clipSegment, convexContains } from '../../math/polygon';
import { atan2, hypot, toDegrees } from '../../math/trig';
import { lerpPoint, plan, type Vec2, type Vec3 } from '../../math/vector';
import { SURFACE_COSTS } from '../../scenario/surfaces';
import { type Floor, floorsAmong } from '../floors';
import { type Patch, patchCovers } from '../patches';
import { gradientOf, heightOn, type Piece } from '../pieces';
import { isOnGround, type World } from '../world';
import { footingFault } from './footing';
import type { NavBody } from './nav-body';
import { alongSeam, clipSeam, cutsAlong, type Seam, seamsOf } from './seams';

/** How far to each side of a seam the floors are looked at. */
const PEEK_M = 1e-4;
/** A crack this narrow, such as one between a ramp and its deck, is no drop. */
const CRACK_M = 0.2;

export interface BarrierCause {
  kind: 'solid' | 'drop' | 'slope' | 'headroom' | 'surface' | 'edge' | 'body';
  /** The solid, surface or body to blame; null for the ground's edge. */
  owner: string | null;
  /** The height, depth or headroom in metres, or the slope in degrees. */
  amount: number;
}

/** An exact line that a body may not cross. Its ends are at the height of the floor that it fences. */
export interface Barrier extends BarrierCause {
  from: Vec3;
  to: Vec3;
}

interface Surroundings {
  world: World;
  body: NavBody;
  pieces: Piece[];
  patches: Patch[];
}

const floorsOf = ({ world, pieces }: Surroundings, [x, z]: Vec2) =>
  isOnGround(world, x, z) ? floorsAmong(pieces, x, z) : [];

/** Why a body on `floor` cannot move across to a point, or else the floor that it comes onto. */
function crossTo(around: Surroundings, floor: Floor, point: Vec2): BarrierCause | Floor {
  const { body, patches, pieces } = around;
  const floors = floorsOf(around, point);
  if (floors.length === 0) return { kind: 'edge', owner: null, amount: 0 };

  const highest = floor.y + body.maxStep + 1e-3;
  const next = floors.findLast(({ y }) => y <= highest);
  if (!next || next.y + next.headroom <= highest) {
    const wall = pieces.find(
      ({ outline, bottom, top }) =>
        bottom <= highest && heightOn(top, ...point) > highest && convexContains(outline, point),
    );
    const top = floors.find(({ y }) => y > highest) ?? floor;
    return { kind: 'solid', owner: (wall ?? top.piece)?.owner ?? null, amount: top.y - floor.y };
  }
  if (next.y < floor.y - body.maxStep - 1e-3) {
    return { kind: 'drop', owner: floor.piece?.owner ?? null, amount: floor.y - next.y };
  }

  const kind = footingFault(body, patches, next, ...point);
  if (kind === 'headroom') return { kind, owner: next.ceiling?.owner ?? null, amount: next.headroom };
  if (kind === 'slope' && next.piece) {
    return { kind, owner: next.piece.owner, amount: toDegrees(atan2(gradientOf(next.piece.top), 1)) };
  }
  if (kind === 'surface') {
    const banned = patches.findLast(
      (patch) =>
        SURFACE_COSTS[patch.kind][body.mover] === null && patchCovers(patch, point[0], next.y, point[1]),
    );
    return { kind, owner: banned?.id ?? null, amount: 0 };
  }
  return next;
}

/** The barriers on one side of a seam, and whether a body can change height by crossing it. */
function fenceSide(around: Surroundings, seam: Seam, cuts: number[], side: number) {
  const length = hypot(seam.to[0] - seam.from[0], seam.to[1] - seam.from[1]);
  const acrossX = (side * (seam.to[1] - seam.from[1])) / length;
  const acrossZ = (side * (seam.from[0] - seam.to[0])) / length;
  const barriers: Barrier[] = [];
  let open = new Map<string, Barrier>();
  let stepped = false;

  for (let index = 1; index < cuts.length; index++) {
    const [x, z] = alongSeam(seam, (cuts[index - 1] + cuts[index]) / 2);
    const across = (offset: number): Vec2 => [x + acrossX * offset, z + acrossZ * offset];
    const stillOpen = new Map<string, Barrier>();
    for (const floor of floorsOf(around, across(-PEEK_M))) {
      if (footingFault(around.body, around.patches, floor, ...across(-PEEK_M))) continue;
      const beyond = crossTo(around, floor, across(PEEK_M));
      if (!('kind' in beyond)) {
        stepped ||= Math.abs(beyond.y - floor.y) > 1e-6;
        continue;
      }
      if (beyond.kind === 'drop' && !('kind' in crossTo(around, floor, across(CRACK_M)))) continue;

      const onFloor = (share: number): Vec3 => {
        const [endX, endZ] = alongSeam(seam, share);
        return [endX, floor.piece ? heightOn(floor.piece.top, endX, endZ) : 0, endZ];
      };
      const key = `${beyond.kind} ${beyond.owner} ${floor.piece?.owner}`;
      const from = onFloor(cuts[index - 1]);
      const { kind, owner, amount } = beyond;
      const barrier = open.get(key) ?? { kind, owner, amount, from, to: from };
      if (!open.has(key)) barriers.push(barrier);
      barrier.to = onFloor(cuts[index]);
      stillOpen.set(key, barrier);
    }
    open = stillOpen;
  }
  return { barriers, stepped };
}

/** Every barrier within a convex outline. `relief` says whether a body's height can change in there. */
export function findBarriers(
  around: Surroundings,
  outline: Vec2[],
): { barriers: Barrier[]; relief: boolean } {
  const { world, body, pieces, patches } = around;
  const seams = seamsOf(pieces, patches, world.groundSize, body.height).flatMap((seam) =>
    clipSeam(seam, outline),
  );
  const sides = seams.flatMap((seam) => {
    const cuts = cutsAlong(seam, seams);
    return [1, -1].map((side) => fenceSide(around, seam, cuts, side));
  });
  return {
    barriers: sides.flatMap(({ barriers }) => barriers),
    relief: sides.some(({ stepped }) => stepped) || pieces.some(({ top }) => gradientOf(top) > 0),
  };
}

export function clipBarrier(barrier: Barrier, outline: Vec2[]): Barrier[] {
  const { kind, owner, amount, from, to } = barrier;
  const inside = clipSegment(outline, plan(from), plan(to));
  if (!inside || inside[0] === inside[1]) return [];
  return [{ kind, owner, amount, from: lerpPoint(from, to, inside[0]), to: lerpPoint(from, to, inside[1]) }];
}
