import { toRadians, wrapHeading } from '../../engine/math/trig';
import { headingTo, placeOutline, roundPoint, roundTo, type Vec2, type Vec3 } from '../../engine/math/vector';
import type { Solid } from '../../engine/scenario/solids';
import { ontoFloor } from '../../engine/world/floors';
import { cancelPreview, commitPreview, preview, useDocument } from '../state/document';
import { type PlacedEntity, placedEntities } from '../state/entities';
import { describeIds } from '../state/selection';
import { useStage } from '../state/stage';
import { alongAxis, floorUnder, onLevel } from '../viewport/picking';
import { type Gesture, type Pointer, showReadout, snap, snapDegrees, snapHeight, snapOnPlan } from './tool';

const LEAST_SIZE_M = 0.05;

/** A drag that previews live and reaches the document, as one step, on release. */
function editGesture(drag: (pointer: Pointer) => void): Gesture {
  return { drag, release: () => void commitPreview(), cancel: cancelPreview };
}

function previewOn(verb: string, ids: string[], change: (entity: PlacedEntity) => void) {
  preview(`${verb} ${describeIds(ids)}`, (scenario) => placedEntities(scenario, ids).forEach(change));
}

const savedEntities = (ids: string[]) => placedEntities(useDocument.getState().scenario, ids);
const isFigure = ({ list }: PlacedEntity) => list === 'units' || list === 'vehicles';

/** Moves the first of `ids` to a point, and the rest with it. Soldiers and vehicles moved level keep to the floor. */
function previewMove(ids: string[], to: Vec3, lifting: boolean) {
  const entities = savedEntities(ids);
  const from = entities[0].value.position;
  const { world } = useStage.getState();
  const settles = !lifting && entities.every(isFigure);
  previewOn('Move', ids, ({ value }) => {
    const moved = value.position.map((coordinate, axis) => coordinate + to[axis] - from[axis]) as Vec3;
    value.position = roundPoint(settles ? ontoFloor(world, moved, 1.6) : moved);
  });
  showReadout(to, to.map((coordinate) => roundTo(coordinate, 100)).join(', '));
}

export function moveAlongAxis(ids: string[], axis: number, pressed: Pointer): Gesture {
  const start = savedEntities(ids)[0].value.position;
  const direction = [0, 0, 0].with(axis, 1) as Vec3;
  const grabbed = alongAxis(pressed.ray, start, direction) ?? 0;
  return editGesture((pointer) => {
    const along = alongAxis(pointer.ray, start, direction);
    if (along === null) return;
    const value = (axis === 1 ? snapHeight : snap)(start[axis] + along - grabbed, pointer);
    previewMove(ids, start.with(axis, value) as Vec3, axis === 1);
  });
}

/** Slides things over the plan. One soldier goes to whichever floor is pointed at. */
export function moveFreely(ids: string[], grabHeight: number, pressed: Pointer): Gesture {
  const [first] = savedEntities(ids);
  const start = first.value.position;
  const grabbed = onLevel(pressed.ray, grabHeight) ?? start;
  return editGesture((pointer) => {
    const floor =
      ids.length === 1 && first.list === 'units' ? floorUnder(useStage.getState(), pointer.ray) : null;
    const point = onLevel(pointer.ray, grabHeight);
    const to =
      floor ??
      (point && ([start[0] + point[0] - grabbed[0], start[1], start[2] + point[2] - grabbed[2]] as Vec3));
    if (to) previewMove(ids, snapOnPlan(to, pointer), false);
  });
}

export function turnAbout(ids: string[], pivot: Vec3, pressed: Pointer): Gesture {
  const bearingOf = ({ ray }: Pointer) => headingTo(pivot, onLevel(ray, pivot[1]) ?? pivot);
  const start = savedEntities(ids)[0].value.heading;
  return editGesture((pointer) => {
    const heading = wrapHeading(snapDegrees(start + bearingOf(pointer) - bearingOf(pressed), pointer));
    previewOn('Turn', ids, ({ value }) => {
      const [x, y, z] = value.position;
      const [[turnedX, turnedZ]] = placeOutline([[x - pivot[0], z - pivot[2]]], pivot, heading - start);
      value.position = roundPoint([turnedX, y, turnedZ]);
      value.heading = roundTo(wrapHeading(value.heading + heading - start));
    });
    showReadout(pivot, `${heading}°`);
  });
}

/** The world direction of one of a solid's own axes. */
export function ownAxis(heading: number, axis: number, sign: number): Vec3 {
  const angle = toRadians(heading - (axis === 2 ? 90 : 0));
  return axis === 1 ? [0, sign, 0] : [sign * Math.cos(angle), 0, -sign * Math.sin(angle)];
}

/** Drags one face of a solid; the opposite face stays where it is. */
export function dragFace(solid: Solid, axis: number, sign: number, face: Vec3, pressed: Pointer): Gesture {
  const direction = ownAxis(solid.heading, axis, sign);
  const grabbed = alongAxis(pressed.ray, face, direction) ?? 0;
  const before = solid.shape === 'prism' ? solid.height : solid.size[axis];
  return editGesture((pointer) => {
    const along = alongAxis(pointer.ray, face, direction);
    if (along === null) return;
    const wanted = before + along - grabbed;
    // Thin walls need finer steps than the grid's.
    const size = Math.max(
      LEAST_SIZE_M,
      axis === 1 || wanted < 1 ? snapHeight(wanted, pointer) : snap(wanted, pointer),
    );
    previewOn('Size', [solid.id], ({ list, value }) => {
      if (list !== 'solids') return;
      if (value.shape === 'prism') value.height = size;
      else value.size[axis] = size;
      const shift = axis === 1 ? 0 : (size - before) / 2;
      value.position = roundPoint(
        solid.position.map((coordinate, index) => coordinate + direction[index] * shift) as Vec3,
      );
    });
    showReadout(face, `${size} m`);
  });
}

export function dragCorner(
  { id, position, heading }: PlacedEntity['value'],
  index: number,
  height: number,
): Gesture {
  return editGesture((pointer) => {
    const point = onLevel(pointer.ray, height);
    if (!point) return;
    const [x, , z] = snapOnPlan(point, pointer);
    const [local] = placeOutline([[x - position[0], z - position[2]]], [0, 0, 0], -heading);
    previewOn('Reshape', [id], ({ value }) => {
      if ('outline' in value) value.outline[index] = local.map((coordinate) => roundTo(coordinate)) as Vec2;
    });
    showReadout([x, height, z], `${x}, ${z}`);
  });
}
