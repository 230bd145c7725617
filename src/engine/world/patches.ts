import { type Bounds, outlineBounds } from '../math/bounds';
import { outlineContains, withoutRepeats, wound } from '../math/polygon';
import { placeOutline, type Vec2 } from '../math/vector';
import { MARKS, type Mover, SURFACE_COSTS, type Surface, type SurfaceKind } from '../scenario/surfaces';

/** A surface covers floors this near to its own height, so a river does not flood the bridge over it. */
const PATCH_REACH_M = 0.25;

/** A surface, placed in the world. */
export interface Patch {
  id: string;
  kind: SurfaceKind;
  outline: Vec2[];
  bounds: Bounds;
}

export function patchOf({ id, kind, outline, position, heading }: Surface): Patch {
  const placed = wound(placeOutline(withoutRepeats(outline), position, heading));
  const bounds = outlineBounds(placed, position[1] - PATCH_REACH_M, position[1] + PATCH_REACH_M);
  return { id, kind, outline: placed, bounds };
}

export function patchCovers({ bounds: { min, max }, outline }: Patch, x: number, y: number, z: number) {
  const inBounds = x >= min[0] && x <= max[0] && z >= min[2] && z <= max[2] && y >= min[1] && y <= max[1];
  return inBounds && outlineContains(outline, x, z);
}

/** What a metre costs at a point; Infinity where it is banned. The last surface listed lies on top. */
export function costAt(patches: Patch[], mover: Mover, x: number, y: number, z: number): number {
  let ground = 1;
  let marks = 1;
  for (const patch of patches) {
    if (!patchCovers(patch, x, y, z)) continue;
    const cost = SURFACE_COSTS[patch.kind][mover] ?? Infinity;
    if (MARKS.includes(patch.kind)) marks *= cost;
    else ground = cost;
  }
  return ground * marks;
}
