import { pointOf } from '../driving/arcs';
import { footingObstruction, hullObstruction } from '../driving/failure';
import { setOut } from '../driving/plan';
import { requestFor } from '../driving/saved-drives';
import type { Check } from './problem';

export const vehicleFooting: Check = (scenario, world) =>
  scenario.vehicles.flatMap(({ id, position }) => {
    const { course, start, name } = setOut(world, requestFor(scenario, { vehicle: id, to: position }));
    const obstruction =
      footingObstruction(course, name, pointOf(start)) ?? hullObstruction(course, name, start);
    return obstruction
      ? [{ severity: 'error', id, message: `${id} cannot move: ${obstruction.reason}` }]
      : [];
  });
