import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Material } from '../../engine/scenario/materials';
import { useStage } from '../state/stage';
import { mergeSolids } from './solid-geometry';
import { textureOf } from './textures';
import { useDisposed } from './use-disposed';

/** All the solids of one material, in two draw calls. */
function Batch({ name, material }: { name: string; material: Material }) {
  const solids = useStage(
    useShallow(({ scenario }) => scenario.solids.filter((solid) => solid.material === name)),
  );
  const { faces, edges } = useMemo(() => mergeSolids(solids), [solids]);
  useDisposed(faces);
  useDisposed(edges);
  if (solids.length === 0) return null;

  const seeThrough = material.opacity < 1;
  return (
    <>
      <mesh geometry={faces} castShadow={!seeThrough} receiveShadow>
        <meshLambertMaterial
          key={String(seeThrough)}
          color={material.colour}
          map={textureOf(name)}
          transparent={seeThrough}
          opacity={0.4 + 0.6 * material.opacity}
          depthWrite={!seeThrough}
          polygonOffset
          polygonOffsetFactor={1}
          polygonOffsetUnits={1}
        />
      </mesh>
      <lineSegments geometry={edges}>
        <lineBasicMaterial color="#11151a" transparent opacity={0.3} />
      </lineSegments>
    </>
  );
}

export function Solids() {
  const materials = useStage(({ world }) => world.materials);
  return [...materials].map(([name, material]) => <Batch key={name} name={name} material={material} />);
}
