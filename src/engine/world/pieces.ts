import { type Bounds, outlineBounds } from '../math/bounds';
import { convexParts, edgesOf, rectangle } from '../math/polygon';
import { hypot } from '../math/trig';
import { placeOutline, type Vec2, type Vec3 } from '../math/vector';
import type { Solid } from '../scenario/solids';

/** The plane `y = height + riseX * x + riseZ * z`. */
export interface TopPlane {
  height: number;
  riseX: number;
  riseZ: number;
}

/** A convex part of a solid: upright sides, a level bottom and a top that may slope. */
export interface Piece {
  /** The id of the solid or vehicle that it belongs to. */
  owner: string;
  material: string;
  /** Convex and wound, in world space. */
  outline: Vec2[];
  bottom: number;
  top: TopPlane;
  bounds: Bounds;
  /** Four numbers a face: a unit outward normal and its offset. Inside, `normal · point <= offset`. */
  faces: number[];
}

export const levelTop = (height: number): TopPlane => ({ height, riseX: 0, riseZ: 0 });
export const heightOn = (top: TopPlane, x: number, z: number) => top.height + top.riseX * x + top.riseZ * z;
/** Rise over run, up the steepest line. */
export const gradientOf = (top: TopPlane) => hypot(top.riseX, top.riseZ);

export function makePiece(owner: string, material: string, outline: Vec2[], bottom: number, top: TopPlane) {
  const topScale = 1 / hypot(1, gradientOf(top));
  const faces = [-top.riseX * topScale, topScale, -top.riseZ * topScale, top.height * topScale];
  faces.push(0, -1, 0, -bottom);
  for (const [a, b] of edgesOf(outline)) {
    const length = hypot(b[0] - a[0], b[1] - a[1]);
    const normalX = (b[1] - a[1]) / length;
    const normalZ = (a[0] - b[0]) / length;
    faces.push(normalX, 0, normalZ, normalX * a[0] + normalZ * a[1]);
  }
  const highest = Math.max(...outline.map(([x, z]) => heightOn(top, x, z)));
  const bounds = outlineBounds(outline, bottom, highest);
  return { owner, material, outline, bottom, top, bounds, faces } satisfies Piece;
}

/** A solid's outline about its own position, before its heading turns it. */
export function localOutline(solid: Solid): Vec2[] {
  if (solid.shape === 'prism') return solid.outline;
  return rectangle(-solid.size[0] / 2, solid.size[0] / 2, solid.size[2] / 2);
}

export const heightOf = (solid: Solid) => (solid.shape === 'prism' ? solid.height : solid.size[1]);

export function topOf(solid: Solid): TopPlane {
  const [x, y, z] = solid.position;
  if (solid.shape !== 'ramp') return levelTop(y + heightOf(solid));
  const origin: Vec3 = [0, 0, 0];
  const [[riseX, riseZ]] = placeOutline([[solid.size[1] / solid.size[0], 0]], origin, solid.heading);
  return { height: y + solid.size[1] / 2 - riseX * x - riseZ * z, riseX, riseZ };
}

export function piecesOf(solid: Solid): Piece[] {
  const top = topOf(solid);
  return convexParts(localOutline(solid)).map((part) => {
    const outline = placeOutline(part, solid.position, solid.heading);
    return makePiece(solid.id, solid.material, outline, solid.position[1], top);
  });
}
