import { rectangle } from '../math/polygon';
import { placeOutline, type Vec2, type Vec3 } from '../math/vector';
import { bodyOf, hullOutline, type Vehicle } from '../scenario/vehicles';

/** Something movable that stands in the way. Bodies are never baked into the world; queries are given them. */
export interface Body {
  id: string;
  /** Convex and wound. */
  outline: Vec2[];
  bottom: number;
  height: number;
}

export const SOLDIER_WIDTH_M = 0.5;
export const SOLDIER_HEIGHT_M = 1.8;

const soldiers = new WeakMap<Vec3, Body>();

/** One who has not moved keeps his body, and so whatever has been worked out from it. */
export function soldierBody({ id, position }: { id: string; position: Vec3 }): Body {
  const known = soldiers.get(position);
  if (known?.id === id) return known;
  const half = SOLDIER_WIDTH_M / 2;
  const outline = placeOutline(rectangle(-half, half, half), position, 0);
  const body = { id, outline, bottom: position[1], height: SOLDIER_HEIGHT_M };
  soldiers.set(position, body);
  return body;
}

export function vehicleBody(vehicle: Pick<Vehicle, 'id' | 'type' | 'body' | 'position' | 'heading'>): Body {
  const body = bodyOf(vehicle);
  const outline = hullOutline(body, vehicle.position, vehicle.heading);
  return { id: vehicle.id, outline, bottom: vehicle.position[1], height: body.height };
}
