import { bodyAt } from '../walking/walk';
import { soldierBody } from '../world/bodies';
import type { Check } from './problem';

/** A soldier inside a vehicle is found by `vehicleFooting`. */
export const sharedSpot: Check = ({ units }) => {
  const bodies = units.map(soldierBody);
  return units.flatMap(({ id, position }, index) => {
    const other = bodyAt(bodies.slice(0, index), position);
    return other ? [{ severity: 'error', id, message: `${id} shares a spot with ${other.id}` }] : [];
  });
};
