import { clipSegment } from '../math/polygon';
import { ahead, clamp, lerpPoint, plan, type Vec3 } from '../math/vector';
import { floorsAmong } from '../world/floors';
import { gradientOf, heightOn, type Piece } from '../world/pieces';
import { crossingsAmong } from '../world/rays';
import { isOnGround } from '../world/world';
import { OPEN, ratingOf, WHOLLY_HIDDEN } from './cover';
import { dimmingOf, piecesNearLine, type Scene } from './dimming';
import { FRONT_HALF_ARC, SIGHT_HALF_ARC } from './facing';
import { eyeOf, type Figure, STANCE_HEIGHTS } from './silhouette';

const SLICE_DEGREES = 1.5;
const FLOOR_STEP_M = 0.5;
const WALL_STEP_M = 0.15;
const MAN_HEIGHT_M = STANCE_HEIGHTS.standing.top;
const MAN_SHARES = [0.97, 0.75, 0.5, 0.25, 0.03];

/** A four-cornered patch that the viewer's sight reaches. */
export interface SeenPatch {
  corners: [Vec3, Vec3, Vec3, Vec3];
  /** A floor where a standing man would be in the open, or in cover; or the face of a solid. */
  kind: 'open' | 'cover' | 'face';
  front: boolean;
}

export interface FieldOfView {
  id: string;
  eye: Vec3;
  patches: SeenPatch[];
  /** Where a level gaze ends, from one edge of the front arc to the other. */
  rim: Vec3[];
}

/** An upright wedge of the view, and the pieces that its middle passes over or through. */
interface Slice {
  scene: Scene;
  eye: Vec3;
  pieces: Piece[];
  range: number;
  /** The far ends of its right edge, middle and left edge. */
  ends: [Vec3, Vec3, Vec3];
  front: boolean;
}

function hiddenShare({ scene, pieces, eye }: Slice, point: Vec3): number {
  const crossings = crossingsAmong(pieces, eye, point);
  return crossings.length === 0 ? 0 : dimmingOf(scene.world, crossings).hidden;
}

/** The shares of a slice's range at which it passes the outline of a piece. */
const crossedAt = ({ eye, ends }: Slice, piece: Piece) =>
  clipSegment(piece.outline, plan(eye), plan(ends[1]));

function floorKind(slice: Slice, x: number, y: number, z: number): SeenPatch['kind'] | null {
  const hiddenAt = (share: number) => hiddenShare(slice, [x, y + MAN_HEIGHT_M * share, z]);
  const rating = ratingOf(MAN_SHARES.reduce((sum, share) => sum + hiddenAt(share), 0) / MAN_SHARES.length);
  return rating === WHOLLY_HIDDEN ? null : rating === OPEN ? 'open' : 'cover';
}

function floorPatches(slice: Slice): SeenPatch[] {
  const { eye, ends, pieces, range, front } = slice;
  const steps = Math.ceil(range / FLOOR_STEP_M);
  const cuts = [
    ...Array.from({ length: steps + 1 }, (_, step) => step / steps),
    ...pieces.flatMap((piece) => crossedAt(slice, piece) ?? []),
  ].sort((a, b) => a - b);

  const patches: SeenPatch[] = [];
  let growing = new Map<Piece | null, SeenPatch>();
  for (let index = 1; index < cuts.length; index++) {
    if (cuts[index] - cuts[index - 1] < 1e-6) continue;
    const [x, , z] = lerpPoint(eye, ends[1], (cuts[index - 1] + cuts[index]) / 2);
    const grown: typeof growing = new Map();
    for (const { y, piece, headroom } of isOnGround(slice.scene.world, x, z)
      ? floorsAmong(pieces, x, z)
      : []) {
      const standable = headroom >= MAN_HEIGHT_M && (!piece || gradientOf(piece.top) <= 1);
      const kind = standable && floorKind(slice, x, y, z);
      if (!kind) continue;
      const corner = (end: Vec3, share: number): Vec3 => {
        const [cornerX, , cornerZ] = lerpPoint(eye, end, share);
        return [cornerX, piece ? heightOn(piece.top, cornerX, cornerZ) : 0, cornerZ];
      };
      let patch = growing.get(piece);
      if (patch?.kind !== kind) {
        const [right, left] = [corner(ends[0], cuts[index - 1]), corner(ends[2], cuts[index - 1])];
        patch = { corners: [left, right, right, left], kind, front };
        patches.push(patch);
      }
      patch.corners[2] = corner(ends[0], cuts[index]);
      patch.corners[3] = corner(ends[2], cuts[index]);
      grown.set(piece, patch);
    }
    growing = grown;
  }
  return patches;
}

/** The parts of a piece's near face that are seen. */
function facePatches(slice: Slice, piece: Piece): SeenPatch[] {
  const { eye, ends, range, front } = slice;
  const enter = crossedAt(slice, piece)?.[0];
  if (!enter) return [];
  const justBefore = (end: Vec3) => {
    const share = clipSegment(piece.outline, plan(eye), plan(end))?.[0];
    // An edge of the slice that misses the piece is drawn in to the middle.
    const onFace = share !== undefined && Math.abs(share - enter) * range < 2;
    return lerpPoint(eye, onFace ? end : ends[1], (onFace ? share : enter) - 0.02 / range);
  };
  const [right, middle, left] = ends.map(justBefore);
  const height = heightOn(piece.top, middle[0], middle[2]) - piece.bottom;
  const steps = clamp(Math.ceil(height / WALL_STEP_M), 1, 40);
  const at = ([x, , z]: Vec3, step: number): Vec3 => [x, piece.bottom + (height * step) / steps, z];

  const patches: SeenPatch[] = [];
  let since: number | null = null;
  for (let step = 0; step <= steps; step++) {
    const seen = step < steps && hiddenShare(slice, at(middle, step + 0.5)) < 1;
    if (seen) since ??= step;
    if (seen || since === null) continue;
    patches.push({
      corners: [at(left, since), at(right, since), at(right, step), at(left, step)],
      kind: 'face',
      front,
    });
    since = null;
  }
  return patches;
}

function gazeEnd({ scene, pieces, eye, ends, range }: Slice): Vec3 {
  const crossings = crossingsAmong(pieces, eye, ends[1]);
  const stop = crossings.find(
    (_, index) => dimmingOf(scene.world, crossings.slice(0, index + 1)).hidden >= 1,
  );
  return stop ? lerpPoint(eye, ends[1], stop.enter / range) : ends[1];
}

/** What a figure sees within `range`, cut by the real geometry, on every floor. */
export function fieldOfView(scene: Scene, viewer: Figure & { heading: number }, range: number): FieldOfView {
  const eye = eyeOf(viewer);
  const field: FieldOfView = { id: viewer.id, eye, patches: [], rim: [] };
  for (let off = SLICE_DEGREES / 2 - SIGHT_HALF_ARC; off < SIGHT_HALF_ARC; off += SLICE_DEGREES) {
    const end = (side: number) => ahead(eye, viewer.heading + off + (side * SLICE_DEGREES) / 2, range);
    const ends: Slice['ends'] = [end(-1), end(0), end(1)];
    const pieces = piecesNearLine(scene, eye, ends[1], [0, 1000, 0], [viewer.id]);
    const slice = { scene, eye, pieces, range, ends, front: Math.abs(off) < FRONT_HALF_ARC };
    field.patches.push(...floorPatches(slice), ...pieces.flatMap((piece) => facePatches(slice, piece)));
    if (slice.front) field.rim.push(gazeEnd(slice));
  }
  return field;
}
