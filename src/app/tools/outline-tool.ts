import { roundTo, type Vec2, type Vec3 } from '../../engine/math/vector';
import { edit, useDocument } from '../state/document';
import { freshId } from '../state/entities';
import { notify } from '../state/notices';
import { select } from '../state/selection';
import { useView } from '../state/view';
import { toScreen } from '../viewport/camera';
import { onLevel } from '../viewport/picking';
import { spotUnder } from './placing';
import { type Pointer, snapOnPlan, type Tool, useToolFeedback } from './tool';

const CLOSING_PX = 9;

/** The first corner picks the floor, and the rest stay level with it. */
function cornerUnder(pointer: Pointer): Vec3 | null {
  const [first] = useToolFeedback.getState().corners;
  if (!first) return spotUnder(pointer);
  const point = onLevel(pointer.ray, first[1]);
  return point && snapOnPlan(point, pointer);
}

export function removeLastCorner() {
  useToolFeedback.setState(({ corners }) => ({ corners: corners.slice(0, -1) }));
}

export function finishOutline() {
  const { corners } = useToolFeedback.getState();
  if (corners.length < 3) return notify('An outline needs at least three corners.', 'warning');
  const middle = (axis: number) => {
    const values = corners.map((corner) => corner[axis]);
    return Math.round(Math.min(...values) + Math.max(...values)) / 2;
  };
  const position: Vec3 = [middle(0) + 0, corners[0][1], middle(2) + 0];
  const outline = corners.map(([x, , z]): Vec2 => [roundTo(x - position[0]), roundTo(z - position[2])]);

  const { tool, material, height, areaKind } = useView.getState();
  const id = freshId(useDocument.getState().scenario, tool === 'prism' ? 'prism' : areaKind);
  const placed = { id, position, heading: 0, outline };
  const added = edit(`Add ${id}`, ({ solids, surfaces, zones }) => {
    if (tool === 'prism') solids.push({ ...placed, shape: 'prism', material, height });
    else if (areaKind === 'zone') zones.push(placed);
    else surfaces.push({ ...placed, kind: areaKind });
  });
  if (!added) return;
  useToolFeedback.setState({ corners: [] });
  select([id]);
}

export const outlineTool: Tool = {
  hint: 'Click each corner. Enter, or the first corner again, finishes; Backspace steps back.',
  cursor: 'crosshair',
  hover: (pointer) => useToolFeedback.setState({ cursor: pointer && cornerUnder(pointer) }),
  press: () => ({
    release(pointer) {
      const { corners } = useToolFeedback.getState();
      const corner = cornerUnder(pointer);
      const isAgain = (earlier: Vec3 | undefined) => {
        const place = earlier && toScreen(earlier);
        return (
          place &&
          (String(earlier) === String(corner) ||
            Math.hypot(place.x - pointer.x, place.y - pointer.y) < CLOSING_PX)
        );
      };
      if (isAgain(corners[0]) || isAgain(corners.at(-1))) finishOutline();
      else if (corner) useToolFeedback.setState({ corners: [...corners, corner] });
    },
  }),
};
