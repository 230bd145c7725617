import { type Bounds, boundsOverlap } from '../math/bounds';
import type { Vec3 } from '../math/vector';
import { columnPiece, type Piece } from './pieces';

const LEAF_SIZE = 4;

/** A bounding volume tree in flat arrays, its nodes in depth-first order so that a walk needs no stack. */
export interface PieceTree<Item = Piece> {
  pieces: Item[];
  /** Six numbers a node: least and greatest x, y, z. */
  boxes: Float64Array;
  /** Three numbers a node: the node after its subtree, and a leaf's range of pieces. */
  links: Int32Array;
}

export function buildPieceTree<Item extends { bounds: Bounds }>(unsorted: Item[]): PieceTree<Item> {
  const pieces: Item[] = [];
  const boxes: number[] = [];
  const links: number[] = [];

  function addNode(group: Item[]) {
    const box = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];
    for (const { bounds } of group) {
      for (let axis = 0; axis < 3; axis++) {
        box[axis] = Math.min(box[axis], bounds.min[axis]);
        box[axis + 3] = Math.max(box[axis + 3], bounds.max[axis]);
      }
    }
    boxes.push(...box);
    const link = links.length;
    if (group.length <= LEAF_SIZE) {
      links.push(0, pieces.length, pieces.length + group.length);
      pieces.push(...group);
    } else {
      links.push(0, 0, 0);
      const axis = box[3] - box[0] >= box[5] - box[2] ? 0 : 2;
      const middle = ({ bounds }: Item) => bounds.min[axis] + bounds.max[axis];
      const sorted = group.toSorted((a, b) => middle(a) - middle(b));
      addNode(sorted.slice(0, sorted.length >> 1));
      addNode(sorted.slice(sorted.length >> 1));
    }
    links[link] = links.length / 3;
  }

  if (unsorted.length > 0) addNode(unsorted);
  return { pieces, boxes: Float64Array.from(boxes), links: Int32Array.from(links) };
}

/** Stands in a tree for a piece that has been taken out. Nothing overlaps it, and no ray crosses it. */
const GONE: Piece = {
  ...columnPiece(
    '',
    '',
    [
      [0, 0],
      [1, 0],
      [0, 1],
    ],
    0,
    1,
  ),
  bounds: { min: [Infinity, Infinity, Infinity], max: [-Infinity, -Infinity, -Infinity] },
  faces: [0, 0, 0, -1],
};
/** With more changes than this since it was built, a tree is better built again. */
const MOST_PATCHED = 2000;

/** A tree as it was built, with the pieces that have been taken out of it and added to it since. */
const patches = new WeakMap<PieceTree, { built: PieceTree; removed: Piece[]; added: Piece[] }>();

/** The same tree with a second root after it for what is new, at little cost however large it is. Null if too much is. */
export function patchedTree(tree: PieceTree, taken: Piece[], given: Piece[]): PieceTree | null {
  const before = patches.get(tree) ?? { built: tree, removed: [], added: [] };
  const [gone, wasAdded] = [new Set(taken), new Set(before.added)];
  const { built } = before;
  const removed = [...before.removed, ...taken.filter((piece) => !wasAdded.has(piece))];
  const added = [...before.added.filter((piece) => !gone.has(piece)), ...given];
  if (removed.length + added.length > Math.min(MOST_PATCHED, built.pieces.length / 4)) return null;

  const extra = buildPieceTree(added);
  const pieces = built.pieces.concat(extra.pieces);
  for (const piece of removed) pieces[built.pieces.indexOf(piece)] = GONE;
  const boxes = new Float64Array(built.boxes.length + extra.boxes.length);
  const links = new Int32Array(built.links.length + extra.links.length);
  boxes.set(built.boxes);
  boxes.set(extra.boxes, built.boxes.length);
  links.set(built.links);
  links.set(
    extra.links.map((link, place) => link + (place % 3 === 0 ? built.links.length / 3 : built.pieces.length)),
    built.links.length,
  );
  const patched = { pieces, boxes, links };
  patches.set(patched, { built, removed, added });
  return patched;
}

export function piecesInBounds<Item extends { bounds: Bounds }>(
  { pieces, boxes, links }: PieceTree<Item>,
  bounds: Bounds,
): Item[] {
  const { min, max } = bounds;
  const found: Item[] = [];
  for (let node = 0; node * 3 < links.length; ) {
    const box = node * 6;
    const overlaps =
      boxes[box] <= max[0] &&
      boxes[box + 3] >= min[0] &&
      boxes[box + 2] <= max[2] &&
      boxes[box + 5] >= min[2];
    if (!overlaps) {
      node = links[node * 3];
      continue;
    }
    for (let index = links[node * 3 + 1]; index < links[node * 3 + 2]; index++) {
      if (boundsOverlap(pieces[index].bounds, bounds)) found.push(pieces[index]);
    }
    node++;
  }
  return found;
}

/** The pieces that may lie within `padding` of a segment, along each axis. */
export function piecesAlong(
  { pieces, boxes, links }: PieceTree,
  from: Vec3,
  to: Vec3,
  padding: Vec3,
): Piece[] {
  const x = from[0];
  const y = from[1];
  const z = from[2];
  // A huge finite stand-in for 1/0 keeps 0 × ∞ out of the slab test.
  const inverseX = to[0] === x ? 1e30 : 1 / (to[0] - x);
  const inverseY = to[1] === y ? 1e30 : 1 / (to[1] - y);
  const inverseZ = to[2] === z ? 1e30 : 1 / (to[2] - z);
  // The face of a box that is met first along each axis.
  const nearX = inverseX < 0 ? 3 : 0;
  const nearY = inverseY < 0 ? 4 : 1;
  const nearZ = inverseZ < 0 ? 5 : 2;
  const padX = (padding[0] + 1e-6) * Math.sign(inverseX);
  const padY = (padding[1] + 1e-6) * Math.sign(inverseY);
  const padZ = (padding[2] + 1e-6) * Math.sign(inverseZ);
  const found: Piece[] = [];
  for (let node = 0; node * 3 < links.length; ) {
    const box = node * 6;
    // Plain comparisons, since Math.min and Math.max are several times slower here.
    let enter = (boxes[box + nearX] - padX - x) * inverseX;
    let exit = (boxes[box + 3 - nearX] + padX - x) * inverseX;
    const enterY = (boxes[box + nearY] - padY - y) * inverseY;
    const exitY = (boxes[box + 5 - nearY] + padY - y) * inverseY;
    const enterZ = (boxes[box + nearZ] - padZ - z) * inverseZ;
    const exitZ = (boxes[box + 7 - nearZ] + padZ - z) * inverseZ;
    if (enterZ > enter) enter = enterZ;
    if (exitZ < exit) exit = exitZ;
    if (enterY > enter) enter = enterY;
    if (exitY < exit) exit = exitY;
    if (enter > exit || enter > 1 || exit < 0) {
      node = links[node * 3];
      continue;
    }
    for (let index = links[node * 3 + 1]; index < links[node * 3 + 2]; index++) found.push(pieces[index]);
    node++;
  }
  return found;
}
