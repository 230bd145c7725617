import type { Ray } from 'three';
import { convexParts, outlineContains, rectangle } from '../../engine/math/polygon';
import { placeOutline, type Vec3 } from '../../engine/math/vector';
import type { Surface, Zone } from '../../engine/scenario/surfaces';
import { heightsOf } from '../../engine/sight/silhouette';
import { vehicleBody } from '../../engine/world/bodies';
import { levelTop, makePiece, type Piece } from '../../engine/world/pieces';
import { crossingsAmong, firstHit, type Hit } from '../../engine/world/rays';
import type { Stage } from '../state/stage';

const RAY_LENGTH_M = 50_000;
/** A soldier is small on screen, so he is easier to click than he is wide. */
const SOLDIER_PICK_M = 0.5;

function figurePieces({ soldiers, vehicles }: Stage): Piece[] {
  const square = rectangle(-SOLDIER_PICK_M, SOLDIER_PICK_M, SOLDIER_PICK_M);
  return [
    ...soldiers.map((soldier) => {
      const { id, position, heading } = soldier;
      const top = levelTop(position[1] + heightsOf(soldier).top + 0.15);
      return makePiece(id, '', placeOutline(square, position, heading), position[1], top);
    }),
    ...vehicles
      .map(vehicleBody)
      .map(({ id, outline, bottom, height }) =>
        makePiece(id, '', outline, bottom, levelTop(bottom + height)),
      ),
  ];
}

const areasOf = ({ scenario }: Stage): (Surface | Zone)[] => [...scenario.surfaces, ...scenario.zones];
export const outlineOfArea = ({ outline, position, heading }: Surface | Zone) =>
  placeOutline(outline, position, heading);

export function piecesOfEntity(stage: Stage, id: string): Piece[] {
  const area = areasOf(stage).find((candidate) => candidate.id === id);
  if (area)
    return convexParts(outlineOfArea(area)).map((part) =>
      makePiece(id, '', part, area.position[1], levelTop(area.position[1])),
    );
  return stage.world.solids.get(id)?.pieces ?? figurePieces(stage).filter(({ owner }) => owner === id);
}

const endsOf = (ray: Ray): [Vec3, Vec3] => [
  ray.origin.toArray(),
  ray.origin.clone().addScaledVector(ray.direction, RAY_LENGTH_M).toArray(),
];

/** The solid or ground under the pointer. */
export const surfaceUnder = (stage: Stage, ray: Ray): Hit | null => firstHit(stage.world, ...endsOf(ray));

/** The id of the thing under the pointer. Soldiers show through solids, and are picked through them. */
export function entityUnder(stage: Stage, ray: Ray): string | null {
  const hit = surfaceUnder(stage, ray);
  const [figure] = crossingsAmong(figurePieces(stage), ...endsOf(ray));
  const isSoldier = stage.soldiers.some(({ id }) => id === figure?.piece.owner);
  if (figure && (isSoldier || figure.enter < (hit?.distance ?? Infinity))) return figure.piece.owner;
  if (!hit || hit.owner !== null) return hit?.owner ?? null;
  const [x, , z] = hit.point;
  return areasOf(stage).findLast((area) => outlineContains(outlineOfArea(area), x, z))?.id ?? null;
}

/** Where a ray meets the level plane at height `y`. */
export function onLevel({ origin, direction }: Ray, y: number): Vec3 | null {
  const along = (y - origin.y) / direction.y;
  return along > 0 && along < RAY_LENGTH_M
    ? [origin.x + direction.x * along, y, origin.z + direction.z * along]
    : null;
}

/** How far along an axis through `origin` a ray passes nearest to it; null if it looks straight down the axis. */
export function alongAxis(ray: Ray, origin: Vec3, axis: Vec3): number | null {
  const dot = (a: Vec3, b: Vec3) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  const direction = ray.direction.toArray();
  const toEye: Vec3 = [ray.origin.x - origin[0], ray.origin.y - origin[1], ray.origin.z - origin[2]];
  const alignment = dot(direction, axis);
  if (1 - alignment * alignment < 1e-4) return null;
  return (dot(toEye, axis) - dot(toEye, direction) * alignment) / (1 - alignment * alignment);
}

/** The floor under the pointer. Pointing at a wall's face gives the floor at its foot. */
export function floorUnder(stage: Stage, ray: Ray): Vec3 | null {
  const hit = surfaceUnder(stage, ray);
  if (!hit || hit.normal[1] > 0.5) return hit?.point ?? null;
  const [x, y, z] = hit.point.map((value, axis) => value + hit.normal[axis] * 0.35);
  return firstHit(stage.world, [x, y, z], [x, -1, z])?.point ?? null;
}
