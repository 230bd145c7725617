import { pointOf } from '../../../driving/arcs';
import type { Leg } from '../../../driving/legs';
import { type Arrival, type DriveRequest, planDrive } from '../../../driving/plan';
import type { Refusal } from '../../../match/ruleset';
import { convexOverlap, inflateConvex } from '../../../math/polygon';
import { toDegrees, wrapHeading } from '../../../math/trig';
import { roundPoint, roundTo } from '../../../math/vector';
import { bodyOf, hullOutline } from '../../../scenario/vehicles';
import {
  type Battle,
  bodiesAround,
  interrupt,
  metres,
  type Resolution,
  refuse,
  sidesAware,
  tell,
} from '../battle';
import type { OrderOf } from '../orders';
import { movementLeft, unitNamed, type VehicleUnit } from '../state';
import { beLookedAt, lookAround, reveal } from './knowledge';

/** More than a hull moves between the ends of a leg and its middle. */
const BUMP_MARGIN_M = 0.4;

export interface DriveMove {
  plan: Arrival;
  /** In allowance. */
  cost: number;
}

export type DriveVerdict =
  { drive: DriveMove; refused: null } | { drive: DriveMove | null; refused: Refusal };

/** What the planner is asked for a move order. Planning is deterministic, so a trace can be made from it later. */
export function driveRequestFor(
  battle: Battle,
  vehicle: VehicleUnit,
  { to, heading }: OrderOf<'move'>,
): DriveRequest {
  return { vehicle, to, heading, bodies: bodiesAround(battle, vehicle), settings: battle.scenario.driving };
}

const legCost = ({ tunables }: Battle, { length, ground }: Leg) =>
  Math.abs(length) * ground * (length < 0 ? tunables.reversingCost : 1);

/** The rule 'vehicles-in-battle': the planner's path, within an allowance of the vehicle's own. */
export function judgeDrive(battle: Battle, vehicle: VehicleUnit, order: OrderOf<'move'>): DriveVerdict {
  const plan = planDrive(battle.world, driveRequestFor(battle, vehicle, order));
  if (plan.outcome !== 'arrived') return { drive: null, refused: refuse('vehicles-in-battle', plan.reason) };
  if (plan.legs.length === 0)
    return { drive: null, refused: refuse('vehicles-in-battle', `${vehicle.id} is already there`) };
  const drive = { plan, cost: plan.legs.reduce((sum, leg) => sum + legCost(battle, leg), 0) };
  if (drive.cost <= movementLeft(vehicle) + 1e-6) return { drive, refused: null };
  const message = `that takes ${metres(drive.cost)} of allowance, and ${vehicle.id} has ${metres(movementLeft(vehicle))} left`;
  return { drive, refused: refuse('pace', message) };
}

export function driveVehicle(resolution: Resolution, vehicle: VehicleUnit, { plan }: DriveMove) {
  const { state, tunables } = resolution;
  const body = bodyOf(vehicle);
  let poses = [{ position: vehicle.position, heading: vehicle.heading }];
  let length = 0;
  resolution.tellMovement = () => {
    if (poses.length < 2) return;
    tell(resolution, {
      type: 'drive',
      rule: 'vehicles-in-battle',
      text: `${vehicle.id} drives ${metres(length)}`,
      by: vehicle.id,
      at: vehicle.position,
      path: poses.map(({ position }) => roundPoint(position)),
      headings: poses.map(({ heading }) => roundTo(heading)),
      duration: roundTo(length / tunables.vehicleSpeed),
      seenBy: sidesAware(resolution, vehicle),
    });
    poses = poses.slice(-1);
    length = 0;
  };

  for (const leg of plan.legs) {
    const pose = {
      position: roundPoint(pointOf(leg.to)),
      heading: roundTo(wrapHeading(toDegrees(leg.to.heading))),
    };
    const reach = inflateConvex(hullOutline(body, pose.position, pose.heading), BUMP_MARGIN_M);
    const hidden = bodiesAround(resolution, vehicle, false).find(
      ({ outline, bottom }) =>
        Math.abs(bottom - pose.position[1]) < body.height && convexOverlap(outline, reach),
    );
    const bumped = unitNamed(state, hidden?.id);
    if (bumped) {
      const { first } = reveal(resolution, vehicle, bumped, ' in its path');
      tell(resolution, {
        type: 'pause',
        rule: first ? 'auto-pause-new' : 'auto-pause-known',
        text: `${vehicle.id} stops: ${bumped.id} is in the way`,
        by: vehicle.id,
        at: vehicle.position,
        seenBy: [vehicle.side],
      });
      break;
    }

    Object.assign(vehicle, pose);
    vehicle.spent = roundTo(vehicle.spent + legCost(resolution, leg), 1e9);
    state.time = roundTo(state.time + Math.abs(leg.length) / tunables.vehicleSpeed);
    poses.push(pose);
    length += Math.abs(leg.length);
    lookAround(resolution, vehicle);
    beLookedAt(resolution, vehicle);
  }
  interrupt(resolution);
  resolution.tellMovement = null;
}
