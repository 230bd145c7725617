import earcut from 'earcut';
import { useMemo } from 'react';
import { BufferGeometry, Color, Float32BufferAttribute } from 'three';
import { wound } from '../../engine/math/polygon';
import type { Vec2 } from '../../engine/math/vector';
import { MARKS, type Surface } from '../../engine/scenario/surfaces';
import { SURFACE_COLOURS } from '../palette';
import { isPlaying, useMatch } from '../state/match';
import { useStage } from '../state/stage';
import { outlineOfArea } from './picking';
import { useDisposed } from './use-disposed';

const GROUND_COLOUR = '#5c6b55';
const TABLE_DEPTH_M = 1.2;
const MAX_GRID_LINES = 400;

function gridGeometry([width, depth]: Vec2): BufferGeometry {
  let step = 1;
  while (Math.max(width, depth) / step > MAX_GRID_LINES) step *= 10;
  const positions: number[] = [];
  const colours: number[] = [];
  const addLines = (extent: number, ends: (at: number) => number[]) => {
    for (let line = Math.ceil(-extent / 2 / step); line * step <= extent / 2; line++) {
      const alpha = line % 5 === 0 ? 0.16 : 0.05;
      positions.push(...ends(line * step));
      colours.push(1, 1, 1, alpha, 1, 1, 1, alpha);
    }
  };
  addLines(width, (x) => [x, 0, -depth / 2, x, 0, depth / 2]);
  addLines(depth, (z) => [-width / 2, 0, z, width / 2, 0, z]);
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('color', new Float32BufferAttribute(colours, 4));
}

/** The painted surfaces in the order listed, so that the last lies on top. */
function surfaceGeometry(surfaces: Surface[]): BufferGeometry {
  const positions: number[] = [];
  const colours: number[] = [];
  for (const surface of surfaces.filter(({ kind }) => !MARKS.includes(kind))) {
    const outline = wound(outlineOfArea(surface));
    const colour = new Color(SURFACE_COLOURS[surface.kind]).toArray();
    for (const corner of earcut(outline.flat()).reverse()) {
      positions.push(outline[corner][0], surface.position[1], outline[corner][1]);
      colours.push(...colour);
    }
  }
  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('color', new Float32BufferAttribute(colours, 3));
  geometry.computeVertexNormals();
  return geometry;
}

export function Ground() {
  const size = useStage(({ scenario }) => scenario.ground.size);
  const surfaces = useStage(({ scenario }) => scenario.surfaces);
  const playing = useMatch(isPlaying);
  const grid = useDisposed(useMemo(() => gridGeometry(size), [size]));
  const painted = useDisposed(useMemo(() => surfaceGeometry(surfaces), [surfaces]));
  return (
    <>
      <mesh position-y={-TABLE_DEPTH_M / 2} receiveShadow>
        <boxGeometry args={[size[0], TABLE_DEPTH_M, size[1]]} />
        <meshLambertMaterial
          color={GROUND_COLOUR}
          polygonOffset
          polygonOffsetFactor={3}
          polygonOffsetUnits={8}
        />
      </mesh>
      <mesh geometry={painted} receiveShadow renderOrder={1}>
        <meshLambertMaterial vertexColors depthWrite={false} />
      </mesh>
      <lineSegments geometry={grid} visible={!playing} position-y={0.005}>
        <lineBasicMaterial vertexColors transparent depthWrite={false} />
      </lineSegments>
    </>
  );
}
