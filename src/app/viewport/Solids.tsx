import { memo, useMemo } from 'react';
import { shallow } from 'zustand/shallow';
import type { Material } from '../../engine/scenario/materials';
import { TOON, useSketchbook } from '../game/look/toon';
import { isPlaying, useMatch } from '../state/match';
import { useSettling } from '../state/settling';
import { cutHeightOf, useShown } from '../state/shown';
import { useStage } from '../state/stage';
import { mergeMeshes, meshesOf, type SolidMesh } from './solid-geometry';
import { textureOf } from './textures';
import { useDisposed } from './use-disposed';

interface BatchProps {
  name: string;
  material: Material;
  meshes: SolidMesh[];
  toon?: boolean;
}

/** Many solids of one material, in two draw calls. */
export const Batch = memo(
  ({ name, material, meshes, toon }: BatchProps) => {
    const { faces, edges } = useMemo(() => mergeMeshes(meshes), [meshes]);
    useDisposed(faces);
    useDisposed(edges);
    const seeThrough = material.opacity < 1;
    return (
      <>
        <mesh geometry={faces} castShadow={!seeThrough} receiveShadow>
          <meshLambertMaterial
            key={`${seeThrough} ${toon}`}
            {...(toon && TOON)}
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
          <lineBasicMaterial color="#11151a" transparent opacity={0.2} />
        </lineSegments>
      </>
    );
  },
  (before, after) =>
    before.material === after.material && before.toon === after.toon && shallow(before.meshes, after.meshes),
);

export function Solids() {
  const world = useStage((stage) => stage.world);
  const shown = useShown();
  const toon = useSketchbook();
  const falling = useSettling(({ solids }) => solids);
  const playing = useMatch(isPlaying);

  const batches = new Map<string, SolidMesh[]>([...world.materials.keys()].map((name) => [name, []]));
  for (const [id, compiled] of world.solids) {
    if ((shown.hidden.has(id) && !playing) || falling.some((solid) => solid.id === id)) continue;
    for (const [name, mesh] of meshesOf(compiled, cutHeightOf(world, compiled, shown)))
      batches.get(name)?.push(mesh);
  }
  return [...world.materials].map(([name, material]) => {
    const meshes = batches.get(name) ?? [];
    return (
      meshes.length > 0 && <Batch key={name} name={name} material={material} meshes={meshes} toon={toon} />
    );
  });
}
