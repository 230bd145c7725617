import { columnBounds } from '../math/bounds';
import { compareText } from '../math/hash';
import { convexContains } from '../math/polygon';
import type { Vec3 } from '../math/vector';
import { piecesInBounds } from './piece-tree';
import { heightOn, type Piece } from './pieces';
import { isOnGround, type World } from './world';

/** Somewhere to stand above a point in plan view. */
export interface Floor {
  y: number;
  /** What it is the top of, or null for the ground. */
  piece: Piece | null;
  /** The lowest thing above it. */
  ceiling: Piece | null;
  headroom: number;
}

/** The floors that `pieces` and the ground make at one point, lowest first. */
export function floorsAmong(pieces: Piece[], x: number, z: number): Floor[] {
  const stack = pieces
    .filter((piece) => convexContains(piece.outline, [x, z]))
    .sort((a, b) => a.bottom - b.bottom || compareText(a.owner, b.owner));
  const floors: Floor[] = [];
  let floor: Floor = { y: 0, piece: null, ceiling: null, headroom: Infinity };
  for (const piece of stack) {
    if (piece.bottom > floor.y + 1e-6) {
      floors.push({ ...floor, ceiling: piece, headroom: piece.bottom - floor.y });
    }
    const top = heightOn(piece.top, x, z);
    if (top > floor.y) floor = { y: top, piece, ceiling: null, headroom: Infinity };
  }
  return [...floors, floor];
}

function floorsAt(world: World, x: number, z: number): Floor[] {
  if (!isOnGround(world, x, z)) return [];
  return floorsAmong(piecesInBounds(world.tree, columnBounds(x, z, x, z)), x, z);
}

/** The floor with enough headroom that is nearest in height to a point. */
export function floorNear(world: World, [x, y, z]: Vec3, headroom = 0): Floor | null {
  let nearest: Floor | null = null;
  for (const floor of floorsAt(world, x, z)) {
    if (floor.headroom < headroom) continue;
    if (!nearest || Math.abs(floor.y - y) < Math.abs(nearest.y - y)) nearest = floor;
  }
  return nearest;
}

/** Puts a point on the real floor, if there is one within `reach` above or below it. */
export function ontoFloor(world: World, point: Vec3, reach = 0.75): Vec3 {
  const floor = floorNear(world, point);
  return floor && Math.abs(floor.y - point[1]) <= reach ? [point[0], floor.y, point[2]] : point;
}
