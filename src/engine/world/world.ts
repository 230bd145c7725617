import type { Bounds } from '../math/bounds';
import { compareText, sameData } from '../math/hash';
import { rectangle } from '../math/polygon';
import type { Vec2 } from '../math/vector';
import { type Material, resolveMaterials } from '../scenario/materials';
import type { Scenario } from '../scenario/schema';
import type { Solid } from '../scenario/solids';
import { keepUntouchedTiles, type Navmesh } from './navmesh/navmesh';
import { type Patch, patchOf } from './patches';
import { buildPieceTree, type PieceTree } from './piece-tree';
import { type Piece, piecesOf } from './pieces';

/** A scenario's fixed geometry, compiled for queries. Nothing in it changes except that caches fill. */
export interface World {
  groundSize: Vec2;
  materials: Map<string, Material>;
  solids: Map<string, { solid: Solid; pieces: Piece[] }>;
  patches: Patch[];
  tree: PieceTree;
  /** By `navBodyKey`; filled on demand. */
  navmeshes: Map<string, Navmesh>;
}

export type WorldSource = Pick<Scenario, 'ground' | 'materials' | 'solids' | 'surfaces'>;

/**
 * Compiles a scenario. Given the world from before an edit, it reuses every piece and navmesh tile that the
 * edit did not touch, and returns that same world if nothing was.
 */
export function compileWorld(source: WorldSource, previous?: World): World {
  const touched: Bounds[] = [];
  const touch = (things: { bounds: Bounds }[]) => {
    for (const { bounds } of things) touched.push(bounds);
  };

  const solids: World['solids'] = new Map();
  for (const solid of source.solids.toSorted((a, b) => compareText(a.id, b.id))) {
    const before = previous?.solids.get(solid.id);
    const pieces = before && sameData(before.solid, solid) ? before.pieces : piecesOf(solid);
    if (pieces !== before?.pieces) touch(pieces);
    solids.set(solid.id, { solid, pieces });
  }
  for (const [id, { pieces }] of previous?.solids ?? []) {
    if (solids.get(id)?.pieces !== pieces) touch(pieces);
  }

  const patches = source.surfaces.map(patchOf);
  const oldPatches = previous?.patches ?? [];
  // Compared by place in the list, since the order decides which lies on top.
  touch(patches.filter((patch, index) => !sameData(patch, oldPatches[index])));
  touch(oldPatches.filter((patch, index) => !sameData(patch, patches[index])));

  const materials = resolveMaterials(source.materials);
  const groundSize = source.ground.size;
  const reusable =
    previous &&
    sameData(previous.groundSize, groundSize) &&
    sameData([...previous.materials], [...materials]);
  if (reusable && touched.length === 0) return previous;

  const tree = buildPieceTree([...solids.values()].flatMap(({ pieces }) => pieces));
  const world: World = { groundSize, materials, solids, patches, tree, navmeshes: new Map() };
  for (const [key, navmesh] of reusable ? previous.navmeshes : []) {
    world.navmeshes.set(key, keepUntouchedTiles(navmesh, world, touched));
  }
  return world;
}

export const groundOutline = ([width, depth]: Vec2) => rectangle(-width / 2, width / 2, depth / 2);

export function isOnGround({ groundSize }: World, x: number, z: number): boolean {
  return Math.abs(x) <= groundSize[0] / 2 && Math.abs(z) <= groundSize[1] / 2;
}

export function materialOf(world: World, piece: Piece): Material {
  const material = world.materials.get(piece.material);
  if (!material) throw new Error(`'${piece.owner}' has the unknown material '${piece.material}'`);
  return material;
}

/** Whether a mover of this weight drives through the piece. */
export function crushes(world: World, tonnes: number, piece: Piece): boolean {
  const { crushedBy } = materialOf(world, piece);
  return crushedBy !== null && tonnes > 0 && tonnes >= crushedBy;
}
