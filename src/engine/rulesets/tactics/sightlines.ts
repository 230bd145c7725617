// Who can see whom, as the units, the wrecks and the smoke now stand.

import { rememberer } from '../../math/memory';
import {
  ahead,
  distance,
  headingTo,
  lerpPoint,
  raised,
  roundPoint,
  samePoint,
  type Vec3,
} from '../../math/vector';
import type { Stance } from '../../scenario/schema';
import { bodyOf } from '../../scenario/vehicles';
import { type CoverRating, ratingBetween, type Sight, sightBetween, WHOLLY_HIDDEN } from '../../sight/cover';
import { COVER_SHARE, piecesNearLine, type Scene, sceneOf } from '../../sight/dimming';
import { arcOf, type ViewArc } from '../../sight/facing';
import { guessRating } from '../../sight/guess';
import { centreOf, eyeOf, type Figure } from '../../sight/silhouette';
import { type Body, vehicleBody } from '../../world/bodies';
import { LEAN_M } from '../../world/navmesh/ledges';
import type { Piece } from '../../world/pieces';
import { crossPiece } from '../../world/rays';
import { materialOf, type World } from '../../world/world';
import type { Battle } from './battle';
import { type Combatant, isInTheWay, isSoldier, isVehicle, type VehicleUnit } from './state';

/** He leans round only what is this near to him. */
const LEANING_REACH_M = 1.6;
/** The rating of one who has leaned out and fired. */
export const LEANING_RATING = 80;

const MOST_LOOKS = 30_000;

/** All that a look depends on besides a unit's place. */
type Manner = Stance | Body;

/** A look that has been taken. Those whose places hash alike are chained. */
interface KnownLook {
  from: Vec3;
  to: Vec3;
  leaned: Vec3 | null;
  viewer: Manner;
  target: Manner;
  rater: string;
  look: Look;
  next: KnownLook | undefined;
}

/** Looks depend only on the scene and the two places, so they serve many orders. */
interface Memory {
  scene: Scene;
  looks: Map<number, KnownLook>;
  /** What one who stands at each place might lean round. */
  surroundings: Map<Vec3, Piece[]>;
}

const rememberScene = rememberer<Memory>(8);

/** What a scene was made from, to be compared by identity. */
interface Sources {
  world: World;
  clouds: number;
  vehicles: { unit: VehicleUnit; position: Vec3; heading: number; status: VehicleUnit['status'] }[];
  memory: Memory;
}

const latest = new WeakMap<Combatant[], Sources>();

function memoryOf({ world, state: { units, smoke } }: Battle): Memory {
  const known = latest.get(units);
  if (known && isCurrent(known, world, smoke.length)) return known.memory;
  const all = units.filter(isVehicle);
  const hulls = all.filter(isInTheWay);
  const key = JSON.stringify([
    hulls.map(({ id, type, body, position, heading }) => [id, type, body, position, heading]),
    smoke,
  ]);
  const memory = rememberScene(world, key, () => ({
    scene: sceneOf(world, hulls, smoke),
    looks: new Map(),
    surroundings: new Map(),
  }));
  const vehicles = all.map((unit) => ({
    unit,
    position: unit.position,
    heading: unit.heading,
    status: unit.status,
  }));
  latest.set(units, { world, clouds: smoke.length, vehicles, memory });
  return memory;
}

function isCurrent(sources: Sources, world: World, clouds: number): boolean {
  for (const { unit, position, heading, status } of sources.vehicles)
    if (unit.position !== position || unit.heading !== heading || unit.status !== status) return false;
  return sources.world === world && sources.clouds === clouds;
}

export const sceneNow = (battle: Battle) => memoryOf(battle).scene;

/** A soldier's feet, or the middle of a hull. */
export function middleOf(unit: Combatant): Vec3 {
  if (isSoldier(unit)) return unit.position;
  const { length, rearOverhang } = bodyOf(unit);
  return roundPoint(ahead(unit.position, unit.heading, length / 2 - rearOverhang));
}

export function figureOf(unit: Combatant): Figure {
  if (isSoldier(unit)) return unit;
  const { width, height } = bodyOf(unit);
  const bulk = { width, top: height * Math.max(0.8, COVER_SHARE[unit.type]), eye: height * 0.9 };
  return { id: unit.id, position: middleOf(unit), bulk };
}

/** The way that a soldier or a turret faces. */
export const facingOf = (unit: Combatant) => unit.heading + (isVehicle(unit) ? (unit.turret ?? 0) : 0);
export const arcFrom = (unit: Combatant, point: Vec3): ViewArc =>
  arcOf({ position: middleOf(unit), heading: facingOf(unit) }, point);
export const rangeBetween = (one: Combatant, other: Combatant) => distance(middleOf(one), middleOf(other));

function surroundingsOf({ scene, surroundings }: Memory, position: Vec3): Piece[] {
  const known = surroundings.get(position);
  if (known) return known;
  const middle = raised(position, 1);
  const reach: Vec3 = [LEANING_REACH_M, LEANING_REACH_M + 0.7, LEANING_REACH_M];
  const pieces = piecesNearLine(scene, middle, middle, reach, [], false).filter(
    (piece) => materialOf(scene.world, piece).blocksFeet,
  );
  surroundings.set(position, pieces);
  return pieces;
}

function isBlocked(pieces: Piece[], from: Vec3, to: Vec3): boolean {
  const length = distance(from, to);
  return pieces.some((piece) => crossPiece(piece, from, to, length));
}

/** The rule 'lean-out': where his feet would be for a risen or a leaned eye, if he is right behind something. */
function leansOf(pieces: Piece[], viewer: Figure, target: Figure): Vec3[] {
  const eye = eyeOf(viewer);
  const aim = centreOf(target);
  const near = lerpPoint(eye, aim, Math.min(1, LEANING_REACH_M / distance(eye, aim)));
  if (!isBlocked(pieces, eye, near)) return [];
  const bearing = headingTo(viewer.position, target.position);
  const risen = viewer.stance === 'standing' ? [] : [raised(viewer.position, LEAN_M)];
  return [...risen, ...[90, -90].map((turn) => ahead(viewer.position, bearing + turn, LEAN_M))]
    .map(roundPoint)
    .filter((position) => !isBlocked(pieces, eye, eyeOf({ id: viewer.id, stance: viewer.stance, position })));
}

export interface Look {
  rating: CoverRating;
  /** Where the viewer leans to get it; null if he need not. */
  lean: Vec3 | null;
  /** Whether the target shows only where he leaned to fire. */
  peeking: boolean;
}

type Rater = (scene: Scene, viewer: Figure, target: Figure) => CoverRating;

const RATERS = {
  exact: ratingBetween,
  shown: (scene, viewer, target) => ratingBetween(scene, viewer, target, true),
  guess: guessRating,
} satisfies Record<string, Rater>;

function lookAfresh(memory: Memory, viewer: Combatant, target: Combatant, rate: Rater): Look {
  const { scene } = memory;
  const [eyes, figure] = [figureOf(viewer), figureOf(target)];
  const { leaned } = target.turn;
  const lookFrom = (lean: Vec3 | null): Look => {
    const from = lean ? { id: eyes.id, stance: eyes.stance, position: lean } : eyes;
    const rating = rate(scene, from, figure);
    const peeking =
      rating === WHOLLY_HIDDEN &&
      leaned !== null &&
      rate(scene, from, { id: figure.id, stance: figure.stance, position: leaned }) !== WHOLLY_HIDDEN;
    return { rating: peeking ? LEANING_RATING : rating, lean, peeking };
  };
  const plain = lookFrom(null);
  if (plain.rating !== WHOLLY_HIDDEN || isVehicle(viewer)) return plain;
  return leansOf(surroundingsOf(memory, viewer.position), eyes, figure)
    .map(lookFrom)
    .reduce((best, other) => (other.rating < best.rating ? other : best), plain);
}

const mannerOf = (unit: Combatant): Manner => (isSoldier(unit) ? unit.stance : vehicleBody(unit));

const isSamePlace = (a: Vec3 | null, b: Vec3 | null) =>
  a === b || (a !== null && b !== null && samePoint(a, b));

/** How much of a target a viewer sees, whichever way he faces. */
export function look(
  battle: Battle,
  viewer: Combatant,
  target: Combatant,
  rater: keyof typeof RATERS = 'exact',
): Look {
  const memory = memoryOf(battle);
  const { looks } = memory;
  const { position: from } = viewer;
  const { position: to, turn } = target;
  const hash = (from[0] * 73_856 + from[2] * 193_496 + to[0] * 834_927 + to[2] * 491_797) & 0x3fffffff;
  for (let known = looks.get(hash); known; known = known.next) {
    const isAlike =
      known.viewer === mannerOf(viewer) && known.target === mannerOf(target) && known.rater === rater;
    if (
      isAlike &&
      isSamePlace(known.from, from) &&
      isSamePlace(known.to, to) &&
      isSamePlace(known.leaned, turn.leaned)
    )
      return known.look;
  }
  const seen = lookAfresh(memory, viewer, target, RATERS[rater]);
  if (looks.size >= MOST_LOOKS) {
    looks.clear();
    memory.surroundings.clear();
  }
  looks.set(hash, {
    from,
    to,
    leaned: turn.leaned,
    viewer: mannerOf(viewer),
    target: mannerOf(target),
    rater,
    look: seen,
    next: looks.get(hash),
  });
  return seen;
}

/** A guess at the same, for choosing where to go. */
export const glance = (battle: Battle, viewer: Combatant, target: Combatant) =>
  look(battle, viewer, target, 'guess');

const sights = new WeakMap<Look, Sight & Look>();

/** A look, with the line and what is in the way. */
export function sightOf(battle: Battle, viewer: Combatant, target: Combatant): Sight & Look {
  const seen = look(battle, viewer, target);
  const eyes = figureOf(viewer);
  const from = seen.lean ? { id: eyes.id, stance: eyes.stance, position: seen.lean } : eyes;
  const sight =
    sights.get(seen) ?? Object.assign(sightBetween(sceneNow(battle), from, figureOf(target)), seen);
  sights.set(seen, sight);
  return sight;
}

export const canSee = (battle: Battle, viewer: Combatant, target: Combatant) =>
  look(battle, viewer, target, 'shown').rating !== WHOLLY_HIDDEN;

/** Whether a viewer has line of sight to a target that is not behind it. */
export const hasInView = (battle: Battle, viewer: Combatant, target: Combatant) =>
  arcFrom(viewer, middleOf(target)) !== 'rear' && canSee(battle, viewer, target);
