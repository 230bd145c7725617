import { distance, lerpPoint, roundTo, type Vec3 } from '../math/vector';
import type { Piece } from '../world/pieces';
import { crossingsAmong, crossPiece } from '../world/rays';
import { groundHeight } from '../world/terrain/height-field';
import { materialOf } from '../world/world';
import { dimmingOf, piecesNearLine, type Scene } from './dimming';
import {
  centreOf,
  eyeOf,
  FINE_LATTICE,
  type Figure,
  heightsOf,
  silhouetteCorners,
  silhouettePoints,
  widthOf,
} from './silhouette';

export const OPEN = 0;
export const WHOLLY_HIDDEN = 100;
export const COVER_RATINGS = [50, 70, 80, 90] as const;
export type CoverRating = typeof OPEN | (typeof COVER_RATINGS)[number] | typeof WHOLLY_HIDDEN;

export interface Sight {
  from: Vec3;
  to: Vec3;
  /** The share of the silhouette that is hidden, from 0 to 1. */
  hidden: number;
  rating: CoverRating;
  /** What comes off a shot that strikes the cover. */
  armour: number;
  /** The solid that is most in the way, and where. */
  cover: { id: string; material: string; point: Vec3 } | null;
}

/** The rule 'cover-rating': the share hidden, rounded down. */
export function ratingOf(hidden: number): CoverRating {
  if (hidden >= 1) return WHOLLY_HIDDEN;
  return COVER_RATINGS.findLast((rating) => hidden * 100 >= rating - 1e-9) ?? OPEN;
}

/** On a slope a corner of the silhouette would be underground, which is no cover. */
function aimPoints({ world: { terrain } }: Scene, from: Vec3, target: Figure): Vec3[] {
  const points = silhouettePoints(from, target);
  return terrain
    ? points.map(([x, y, z]) => [x, Math.max(y, groundHeight(terrain, x, z) + 0.005), z])
    : points;
}

export function piecesBetween(scene: Scene, viewer: Figure, target: Figure, withTerrain = true): Piece[] {
  const padding: Vec3 = [widthOf(target) / 2, heightsOf(target).top / 2, widthOf(target) / 2];
  return piecesNearLine(scene, eyeOf(viewer), centreOf(target), padding, [viewer.id, target.id], withTerrain);
}

function isOpaque({ world }: Scene, piece: Piece): boolean {
  const { opacity, opaqueAt } = materialOf(world, piece);
  return opacity === 1 && opaqueAt === 0;
}

/** Whether any one opaque piece hides all of a silhouette. */
export function hidesWhole(scene: Scene, pieces: Piece[], from: Vec3, target: Figure): boolean {
  if (pieces.length === 0) return false;
  const corners = silhouetteCorners(from, target);
  const range = distance(from, corners[0]);
  return pieces.some((piece) => {
    for (const corner of corners) if (!crossPiece(piece, from, corner, range)) return false;
    return isOpaque(scene, piece);
  });
}

/** The rating that `sightBetween` gives, found sooner. With `anyShown`, anything but wholly hidden is open. */
export function ratingBetween(scene: Scene, viewer: Figure, target: Figure, anyShown = false): CoverRating {
  const from = eyeOf(viewer);
  const solids = piecesBetween(scene, viewer, target, false);
  if (hidesWhole(scene, solids, from, target)) return WHOLLY_HIDDEN;
  const pieces = scene.world.terrain ? piecesBetween(scene, viewer, target) : solids;
  if (pieces.length === 0) return OPEN;
  const opaque = pieces.filter((piece) => isOpaque(scene, piece));
  const dim = pieces.filter((piece) => !opaque.includes(piece));
  let [rays, hiddenRays] = [0, 0];
  for (const point of aimPoints(scene, from, target).reverse()) {
    const length = distance(from, point);
    const stopper = opaque.findIndex((piece) => crossPiece(piece, from, point, length));
    // What stops one ray is likely to stop the next, so it is tried first.
    if (stopper > 0) [opaque[0], opaque[stopper]] = [opaque[stopper], opaque[0]];
    if (stopper >= 0) hiddenRays++;
    else if (dim.length > 0) hiddenRays += dimmingOf(scene.world, crossingsAmong(dim, from, point)).hidden;
    if (++rays - hiddenRays > 0.01 && anyShown) return OPEN;
  }
  return ratingOf(roundTo(hiddenRays / FINE_LATTICE.rays, 1e6));
}

/** Casts rays from the viewer's eye to the target's silhouette, whatever way the viewer faces. */
export function sightBetween(scene: Scene, viewer: Figure, target: Figure): Sight {
  const from = eyeOf(viewer);
  const to = centreOf(target);
  const pieces = piecesBetween(scene, viewer, target);
  if (pieces.length === 0) return { from, to, hidden: 0, rating: OPEN, armour: 0, cover: null };

  let hiddenRays = 0;
  let weights = 0;
  let weightedArmour = 0;
  const blame = new Map<string, { piece: Piece; weight: number; point: Vec3 }>();
  for (const point of aimPoints(scene, from, target)) {
    const crossings = crossingsAmong(pieces, from, point);
    if (crossings.length === 0) continue;
    const { hidden, armour } = dimmingOf(scene.world, crossings);
    // Rays that only glass is in the way of still count, but only when nothing else is.
    const weight = hidden + 1e-6;
    hiddenRays += hidden;
    weights += weight;
    weightedArmour += weight * armour;

    const { piece, enter } =
      crossings.find((crossing) => materialOf(scene.world, crossing.piece).opacity > 0) ?? crossings[0];
    const entry = blame.get(piece.owner) ?? { piece, weight: 0, point };
    entry.weight += weight;
    entry.point = lerpPoint(from, point, enter / distance(from, point));
    blame.set(piece.owner, entry);
  }

  const hidden = roundTo(hiddenRays / FINE_LATTICE.rays, 1e6);
  const [most] = [...blame.values()].sort((a, b) => b.weight - a.weight);
  return {
    from,
    to,
    hidden,
    rating: ratingOf(hidden),
    armour: weights === 0 ? 0 : roundTo(weightedArmour / weights, 100),
    cover: most ? { id: most.piece.owner, material: most.piece.material, point: most.point } : null,
  };
}
