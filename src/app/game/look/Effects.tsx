import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useMemo } from 'react';
import { Color, IcosahedronGeometry, InstancedMesh, MeshBasicMaterial, Object3D } from 'three';
import { usePresented } from '../../state/playback';
import { useStage } from '../../state/stage';
import { prefersStillness } from '../../state/view';
import { useDisposed } from '../../viewport/use-disposed';
import { cloudPuffs, eventPuffs, firePuffs, type Puff } from './puffs';

const MOST_PUFFS = 600;
const shape = new IcosahedronGeometry(1, 1);
const [placer, tint] = [new Object3D(), new Color()];

function usePuffs(opacity: number) {
  const material = useDisposed(
    useMemo(
      () => new MeshBasicMaterial({ transparent: opacity < 1, opacity, depthWrite: opacity === 1 }),
      [opacity],
    ),
  );
  const mesh = useDisposed(
    useMemo(
      () => Object.assign(new InstancedMesh(shape, material, MOST_PUFFS), { frustumCulled: false }),
      [material],
    ),
  );
  function draw(puffs: Puff[]) {
    mesh.count = Math.min(MOST_PUFFS, puffs.length);
    for (const [index, { at, radius, colour, toward }] of puffs.slice(0, MOST_PUFFS).entries()) {
      placer.position.set(...at);
      placer.scale.set(radius, radius, toward ? 1.6 : radius);
      if (toward) placer.lookAt(...toward);
      placer.updateMatrix();
      mesh.setMatrixAt(index, placer.matrix);
      mesh.setColorAt(index, tint.set(colour));
    }
    mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  }
  // A mesh that has never had a colour is compiled without any.
  useMemo(() => mesh.setColorAt(0, tint), [mesh]);
  return { mesh, draw };
}

/** Tracers, impacts, blasts, smoke and fires, in two draw calls. Fires flicker only while something else moves. */
export function Effects() {
  const invalidate = useThree((state) => state.invalidate);
  const [solid, hazy] = [usePuffs(1), usePuffs(0.55)];
  useEffect(() => {
    const stops = [usePresented, useStage].map((store) => store.subscribe(() => invalidate()));
    return () => void stops.map((stop) => stop());
  }, [invalidate]);

  useFrame(() => {
    const { smoke, vehicles } = useStage.getState();
    const { event, startedAt, ms } = usePresented.getState();
    const now = prefersStillness() ? 0 : performance.now();
    const share = (now - startedAt) / ms;
    const passing = event && now > 0 && share < 1 ? eventPuffs(event, share) : [];
    if (passing.length > 0) invalidate();
    const growth = (index: number) =>
      event?.type === 'smoke' && index === smoke.length - 1 && now > 0 ? Math.min(1, share * 1.2) : 1;
    if (growth(smoke.length - 1) < 1) invalidate();
    const puffs = [
      ...passing,
      ...smoke.flatMap((cloud, index) => cloudPuffs(cloud, growth(index))),
      ...vehicles
        .filter(({ status }) => status === 'wrecked')
        .flatMap((wreck) => firePuffs(wreck, now / 1000)),
    ];
    solid.draw(puffs.filter(({ hazy: isHazy }) => !isHazy));
    hazy.draw(puffs.filter(({ hazy: isHazy }) => isHazy));
  });
  return (
    <>
      <primitive object={solid.mesh} />
      <primitive object={hazy.mesh} renderOrder={40} />
    </>
  );
}
