import earcut from 'earcut';
import { BufferAttribute, BufferGeometry } from 'three';
import { edgesOf, withoutRepeats, wound } from '../../engine/math/polygon';
import { placeOutline, type Vec2, type Vec3 } from '../../engine/math/vector';
import type { Solid } from '../../engine/scenario/solids';
import { heightOn, localOutline, topOf } from '../../engine/world/pieces';

interface SolidMesh {
  positions: number[];
  /** In metres. */
  uvs: number[];
  edges: number[];
}

const meshes = new WeakMap<Solid, SolidMesh>();

/** A solid's corners: round its bottom, and round its top. */
function ringsOf(solid: Solid): { local: Vec2[]; lower: Vec3[]; upper: Vec3[] } {
  const local = wound(withoutRepeats(localOutline(solid)));
  const outline = placeOutline(local, solid.position, solid.heading);
  const top = topOf(solid);
  return {
    local,
    lower: outline.map(([x, z]) => [x, solid.position[1], z]),
    upper: outline.map(([x, z]) => [x, heightOn(top, x, z), z]),
  };
}

export function edgeLinesOf(solid: Solid): [Vec3, Vec3][] {
  const { lower, upper } = ringsOf(solid);
  return [
    ...edgesOf(lower),
    ...edgesOf(upper),
    ...lower.map((corner, index): [Vec3, Vec3] => [corner, upper[index]]),
  ];
}

function buildMesh(solid: Solid): SolidMesh {
  const { local, lower, upper } = ringsOf(solid);
  const mesh: SolidMesh = { positions: [], uvs: [], edges: edgeLinesOf(solid).flat(2) };
  const add = (point: Vec3, u: number, v: number) => {
    mesh.positions.push(...point);
    mesh.uvs.push(u, v);
  };

  const triangles = earcut(local.flat());
  for (const corner of triangles.toReversed()) add(upper[corner], local[corner][1], local[corner][0]);
  for (const corner of triangles) add(lower[corner], ...local[corner]);
  for (const [from, to] of edgesOf([...lower.keys()])) {
    const [runX, runZ] = [lower[to][0] - lower[from][0], lower[to][2] - lower[from][2]];
    // Measured from the world's origin, so that courses run on from one solid into the next.
    const along = ([x, , z]: Vec3) => (x * runX + z * runZ) / Math.hypot(runX, runZ);
    for (const point of [lower[from], upper[to], lower[to], lower[from], upper[from], upper[to]])
      add(point, along(point), point[1]);
  }
  return mesh;
}

function meshOf(solid: Solid): SolidMesh {
  const mesh = meshes.get(solid) ?? buildMesh(solid);
  meshes.set(solid, mesh);
  return mesh;
}

function joined(solids: Solid[], part: keyof SolidMesh, itemSize: number): BufferAttribute {
  const parts = solids.map((solid) => meshOf(solid)[part]);
  const array = new Float32Array(parts.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const numbers of parts) {
    array.set(numbers, offset);
    offset += numbers.length;
  }
  return new BufferAttribute(array, itemSize);
}

/** Many solids as one mesh and one set of lines. */
export function mergeSolids(solids: Solid[]) {
  const faces = new BufferGeometry()
    .setAttribute('position', joined(solids, 'positions', 3))
    .setAttribute('uv', joined(solids, 'uvs', 2));
  faces.computeVertexNormals();
  return { faces, edges: new BufferGeometry().setAttribute('position', joined(solids, 'edges', 3)) };
}
