import { convexOverlap, convexParts, outlineContains } from '../math/polygon';
import { toDegrees } from '../math/trig';
import type { Drive } from '../scenario/drives';
import { isReinforcement, startsOnFoot } from '../scenario/links';
import { cornersOf } from '../scenario/placed';
import type { Scenario } from '../scenario/schema';
import { bodyOf, hullOutline, vehiclesOf } from '../scenario/vehicles';
import { liesAt } from '../world/areas';
import { soldierBody, vehicleBody } from '../world/bodies';
import type { World } from '../world/world';
import { advance, pointOf } from './arcs';
import type { DrivePlan, DriveRequest } from './plan';

export type DriveQuery = Pick<Drive, 'vehicle' | 'to' | 'heading'>;

/** A drive starts from the scenario as saved, with every other vehicle and soldier in the way. */
export function requestFor(scenario: Scenario, { vehicle: id, to, heading }: DriveQuery): DriveRequest {
  const vehicles = vehiclesOf(scenario);
  const vehicle = vehicles.find((candidate) => candidate.id === id);
  if (!vehicle) throw new Error(`there is no vehicle '${id}'`);
  const others = vehicles.filter((other) => other !== vehicle && !isReinforcement(scenario, other));
  const soldiers = scenario.units.filter((unit) => startsOnFoot(scenario, unit));
  // Whoever starts where a reinforcement will come on may be gone by then.
  const bodies = isReinforcement(scenario, vehicle)
    ? []
    : [...others.map(vehicleBody), ...soldiers.map(soldierBody)];
  return { vehicle, to, heading, bodies, settings: scenario.driving };
}

/** Each way in which a plan fails its drive; none if it passes. */
export function driveFailings(scenario: Scenario, world: World, drive: Drive, plan: DrivePlan): string[] {
  if (plan.outcome !== 'arrived') return [plan.reason];
  const failings: string[] = [];
  if (drive.maxLength !== undefined && plan.length > drive.maxLength) {
    failings.push(`it is ${plan.length.toFixed(1)} m long; at most ${drive.maxLength} m is asked for`);
  }
  if (drive.maxCusps !== undefined && plan.cusps > drive.maxCusps) {
    failings.push(`it changes gear ${plan.cusps} times; at most ${drive.maxCusps} is asked for`);
  }

  const body = bodyOf(requestFor(scenario, drive).vehicle);
  const poses = plan.legs.flatMap((leg) =>
    [0, 0.25, 0.5, 0.75, 1].map((share) => advance(leg.from, leg.length * share, leg.curvature)),
  );
  for (const zone of scenario.zones) {
    const outline = cornersOf(zone);
    const onItsFloor = poses.filter(
      ({ x, y, z }) => Math.abs(y - liesAt(world, zone, [x, z])[1]) < body.height,
    );
    if (drive.cross?.includes(zone.id) && !onItsFloor.some(({ x, z }) => outlineContains(outline, x, z))) {
      failings.push(`it does not cross ${zone.id}`);
    }
    if (!drive.avoid?.includes(zone.id)) continue;
    const parts = convexParts(outline);
    const hulls = onItsFloor.map((pose) => hullOutline(body, pointOf(pose), toDegrees(pose.heading)));
    if (hulls.some((hull) => parts.some((part) => convexOverlap(hull, part))))
      failings.push(`it enters ${zone.id}`);
  }
  return failings;
}
