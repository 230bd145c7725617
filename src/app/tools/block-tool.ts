import { roundPoint, roundTo, type Vec3 } from '../../engine/math/vector';
import type { Solid } from '../../engine/scenario/solids';
import { cancelPreview, commitPreview, preview, useDocument } from '../state/document';
import { freshId } from '../state/entities';
import { select } from '../state/selection';
import { useView } from '../state/view';
import { onLevel } from '../viewport/picking';
import { showSpot, spotUnder } from './placing';
import { showReadout, snapOnPlan, type Tool } from './tool';

/** A drag along one line makes a wall this thick, or a ramp this wide. */
const LEAST_WIDTH_M = { box: 0.4, ramp: 3 };
const CLICKED_FOOTPRINT_M = { box: [2, 2], ramp: [5, 3] };

/** The solid that fills the rectangle between two corners. A ramp rises the way that was dragged farther. */
function blockBetween(shape: 'box' | 'ramp', id: string, from: Vec3, to: Vec3): Solid {
  const { material, height } = useView.getState();
  const [runX, runZ] = [to[0] - from[0], to[2] - from[2]];
  const [sizeX, sizeZ] = [runX, runZ].map((run) => roundTo(Math.abs(run)) || LEAST_WIDTH_M[shape]);
  const position = roundPoint([from[0] + runX / 2, from[1], from[2] + runZ / 2]);
  if (shape === 'box' || Math.abs(runX) >= Math.abs(runZ)) {
    return {
      id,
      shape,
      material,
      position,
      heading: shape === 'ramp' && runX < 0 ? 180 : 0,
      size: [sizeX, height, sizeZ],
    };
  }
  return { id, shape, material, position, heading: runZ < 0 ? 90 : 270, size: [sizeZ, height, sizeX] };
}

export const blockTool = (shape: 'box' | 'ramp'): Tool => ({
  hint:
    shape === 'box'
      ? 'Drag out a footprint, or along a line for a wall. Esc when done.'
      : 'Drag from the foot of the ramp to its top. Esc when done.',
  cursor: 'crosshair',
  hover: showSpot,
  press(pressed) {
    const start = spotUnder(pressed);
    if (!start) return null;
    const id = freshId(useDocument.getState().scenario, shape);
    const show = (from: Vec3, to: Vec3) => {
      const solid = blockBetween(shape, id, from, to);
      preview(`Add ${id}`, ({ solids }) => void solids.push(solid));
      if (solid.shape !== 'prism') showReadout(to, `${solid.size[0]} × ${solid.size[2]} m`);
    };
    return {
      drag(pointer) {
        const point = onLevel(pointer.ray, start[1]);
        if (point) show(start, snapOnPlan(point, pointer));
      },
      release(_, dragged) {
        const [x, z] = CLICKED_FOOTPRINT_M[shape].map((size) => size / 2);
        if (!dragged) show([start[0] - x, start[1], start[2] - z], [start[0] + x, start[1], start[2] + z]);
        if (commitPreview()) select([id]);
      },
      cancel: cancelPreview,
    };
  },
});
