import { boundsOverlap } from '../../math/bounds';
import { clipSegment, edgesOf, turn } from '../../math/polygon';
import { hypot } from '../../math/trig';
import { lerp, type Vec2 } from '../../math/vector';
import type { Patch } from '../patches';
import { gradientOf, type Piece } from '../pieces';
import { groundOutline } from '../world';

/** Along a slope's side the height of the step changes, so it is judged in stretches this long. */
const SLOPE_STRETCH_M = 0.25;

/** A line in plan view across which the floors may change. */
export interface Seam {
  from: Vec2;
  to: Vec2;
  sloped: boolean;
}

export const alongSeam = ({ from, to }: Seam, share: number): Vec2 => [
  lerp(from[0], to[0], share),
  lerp(from[1], to[1], share),
];

export function clipSeam(seam: Seam, outline: Vec2[]): Seam[] {
  const inside = clipSegment(outline, seam.from, seam.to);
  if (!inside) return [];
  const [from, to] = inside.map((share) => alongSeam(seam, share));
  return hypot(to[0] - from[0], to[1] - from[1]) < 1e-6 ? [] : [{ ...seam, from, to }];
}

/** The line across a sloping top on which it is at height `y`. */
function contour({ top, outline, bounds }: Piece, y: number): Seam[] {
  if (y <= bounds.min[1] + 1e-6 || y >= bounds.max[1] - 1e-6) return [];
  const gradient = gradientOf(top);
  const [upX, upZ] = [top.riseX / gradient, top.riseZ / gradient];
  const [x, z] = outline[0];
  const run = (y - top.height - top.riseX * x - top.riseZ * z) / gradient;
  const reach = hypot(bounds.max[0] - bounds.min[0], bounds.max[2] - bounds.min[2]);
  const end = (side: number): Vec2 => [x + upX * run - upZ * side, z + upZ * run + upX * side];
  return clipSeam({ from: end(-reach), to: end(reach), sloped: false }, outline);
}

/** Outlines, and the lines on which a slope comes out of a floor or runs out of headroom. */
export function seamsOf(pieces: Piece[], patches: Patch[], groundSize: Vec2, bodyHeight: number): Seam[] {
  const outlineSeams = (outline: Vec2[], sloped: boolean) =>
    edgesOf(outline).map(([from, to]): Seam => ({ from, to, sloped }));
  const seams = [
    ...outlineSeams(groundOutline(groundSize), false),
    ...patches.flatMap(({ outline }) => outlineSeams(outline, false)),
    ...pieces.flatMap(({ outline, top }) => outlineSeams(outline, gradientOf(top) > 0)),
  ];
  for (const slope of pieces.filter(({ top }) => gradientOf(top) > 0)) {
    const { min, max } = slope.bounds;
    const above = { min, max: [max[0], max[1] + bodyHeight, max[2]] } satisfies Piece['bounds'];
    const others = pieces.filter((piece) => piece !== slope && boundsOverlap(piece.bounds, above));
    const levels = [
      0,
      ...others.flatMap((piece) => [piece.bounds.max[1], piece.bottom - bodyHeight]),
      ...patches.flatMap(({ bounds }) => [bounds.min[1], bounds.max[1]]),
    ];
    for (const level of new Set(levels)) seams.push(...contour(slope, level));
  }
  return seams;
}

/** The shares along a seam between which nothing changes on either side of it, from 0 to 1. */
export function cutsAlong(seam: Seam, seams: Seam[]): number[] {
  const { from, to } = seam;
  const length = hypot(to[0] - from[0], to[1] - from[1]);
  const cuts = [1];
  for (const other of seams) {
    const before = turn(from, to, other.from) / length;
    const after = turn(from, to, other.to) / length;
    if (Math.min(before, after) > 1e-3 || Math.max(before, after) < -1e-3) continue;
    if (Math.abs(before - after) < 1e-9) continue;
    const [x, z] = alongSeam(other, Math.min(1, Math.max(0, before / (before - after))));
    cuts.push(((x - from[0]) * (to[0] - from[0]) + (z - from[1]) * (to[1] - from[1])) / (length * length));
  }
  const stretches = seam.sloped ? Math.ceil(length / SLOPE_STRETCH_M) : 1;
  for (let stretch = 1; stretch < stretches; stretch++) cuts.push(stretch / stretches);

  const kept = [0];
  for (const cut of cuts.sort((a, b) => a - b)) {
    if (cut <= 1 && (cut - kept[kept.length - 1]) * length > 1e-6) kept.push(cut);
  }
  return kept;
}
