import { addHeightfieldSpan, createHeightfield, type Heightfield, NULL_AREA } from 'navcat';
import type { Bounds } from '../../math/bounds';
import { edgesOf } from '../../math/polygon';
import { lerp, type Vec2 } from '../../math/vector';
import { gradientOf, heightOn, levelTop, type Piece, type TopPlane } from '../pieces';
import { steepestGradient } from './footing';
import type { NavBody } from './nav-body';

export const CELL_HEIGHT_M = 0.05;
/** The field starts this far below the ground, which needs a thickness to be a span. */
export const FIELD_BOTTOM_M = -1;
/** Keeps a face that lies on a cell's edge out of the next cell. */
const NUDGE = 1e-6;

const toLevel = (y: number) => (y - FIELD_BOTTOM_M) / CELL_HEIGHT_M;

/** The least and greatest x of a convex outline between two values of z. */
function rowExtent(edges: [Vec2, Vec2][], lowZ: number, highZ: number): Vec2 {
  let low = Infinity;
  let high = -Infinity;
  for (const [a, b] of edges) {
    const from = Math.max(lowZ, Math.min(a[1], b[1]));
    const to = Math.min(highZ, Math.max(a[1], b[1]));
    if (from > to || a[1] === b[1]) continue;
    const atFrom = lerp(a[0], b[0], (from - a[1]) / (b[1] - a[1]));
    const atTo = lerp(a[0], b[0], (to - a[1]) / (b[1] - a[1]));
    low = Math.min(low, atFrom, atTo);
    high = Math.max(high, atFrom, atTo);
  }
  return [low, high];
}

/**
 * Fills a height field with the ground and the pieces. Pieces are filled, not just their faces, so no floor
 * appears inside one. Each plane gets an area of its own, which keeps the polygons flat.
 */
export function voxelise(pieces: Piece[], groundSize: Vec2, body: NavBody, region: Bounds): Heightfield {
  const { cellSize } = body;
  const [minX, , minZ] = region.min;
  const cells = Math.round((region.max[0] - minX) / cellSize);
  const top = pieces.reduce((highest, piece) => Math.max(highest, piece.bounds.max[1]), 0) + 1;
  const box: Heightfield['bounds'] = [minX, FIELD_BOTTOM_M, minZ, region.max[0], top, region.max[2]];
  const field = createHeightfield(cells, cells, box, cellSize, CELL_HEIGHT_M);

  const steepest = steepestGradient(body);
  const areas = new Map<string, number>();
  const areaOf = (plane: TopPlane) => {
    if (gradientOf(plane) > steepest) return NULL_AREA;
    const key = `${plane.height} ${plane.riseX} ${plane.riseZ}`;
    if (!areas.has(key)) areas.set(key, areas.size + 1);
    return areas.get(key) as number;
  };

  const groundArea = areaOf(levelTop(0));
  const groundLevel = Math.round(toLevel(0));
  const onGround = (cell: number, start: number, extent: number) =>
    Math.abs(start + (cell + 0.5) * cellSize) <= extent / 2;
  const columns = Array.from({ length: cells }, (_, column) => onGround(column, minX, groundSize[0]));
  const rows = Array.from({ length: cells }, (_, row) => onGround(row, minZ, groundSize[1]));
  for (let row = 0; row < cells; row++) {
    for (let column = 0; column < cells; column++) {
      if (rows[row] && columns[column]) addHeightfieldSpan(field, column, row, 0, groundLevel, groundArea, 0);
    }
  }

  const firstCell = (value: number, start: number) =>
    Math.max(0, Math.floor((value - start) / cellSize + NUDGE));
  const endCell = (value: number, start: number) =>
    Math.min(cells, Math.ceil((value - start) / cellSize - NUDGE));
  for (const piece of pieces) {
    const { min, max } = piece.bounds;
    const area = areaOf(piece.top);
    const edges = edgesOf(piece.outline);
    const bottom = Math.max(0, Math.floor(toLevel(piece.bottom) + NUDGE));
    for (let row = firstCell(min[2], minZ); row < endCell(max[2], minZ); row++) {
      if (!rows[row]) continue;
      const z = minZ + row * cellSize;
      const [low, high] = rowExtent(edges, z, z + cellSize);
      for (let column = firstCell(low, minX); column < endCell(high, minX); column++) {
        const y = Math.min(max[1], heightOn(piece.top, minX + (column + 0.5) * cellSize, z + cellSize / 2));
        const level = Math.max(bottom + 1, Math.round(toLevel(y)));
        if (columns[column]) addHeightfieldSpan(field, column, row, bottom, level, area, 0);
      }
    }
  }
  return field;
}
