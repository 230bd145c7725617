import { wrapHeading } from '../../engine/math/trig';
import { headingTo, planDistance, roundPoint, type Vec3 } from '../../engine/math/vector';
import { ontoFloor } from '../../engine/world/floors';
import { useStage } from '../state/stage';
import { floorUnder, onLevel } from '../viewport/picking';
import { type Pointer, snapDegrees, snapOnPlan, useToolFeedback } from './tool';

/** Shorter drags than this give no heading. */
const LEAST_AIM_M = 0.6;

/** The grid point on the floor under the pointer. */
export function spotUnder(pointer: Pointer): Vec3 | null {
  const stage = useStage.getState();
  const floor = floorUnder(stage, pointer.ray);
  return floor && roundPoint(ontoFloor(stage.world, snapOnPlan(floor, pointer), 0.4));
}

export function showSpot(pointer: Pointer | null) {
  const cursor = pointer && spotUnder(pointer);
  if (String(cursor) !== String(useToolFeedback.getState().cursor)) useToolFeedback.setState({ cursor });
}

/** The heading dragged out from a point. */
export function headingFrom(origin: Vec3, pointer: Pointer): number | undefined {
  const point = onLevel(pointer.ray, origin[1]);
  if (!point || planDistance(origin, point) < LEAST_AIM_M) return undefined;
  return wrapHeading(snapDegrees(headingTo(origin, point), pointer));
}
