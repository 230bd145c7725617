import { OrbitControls } from '@react-three/drei';
import { useThree } from '@react-three/fiber';
import { type ComponentRef, useEffect, useRef } from 'react';
import { MOUSE, type PerspectiveCamera } from 'three';
import { attachCamera } from './camera';
import { listenToPointer } from './pointer-input';

/** The left button belongs to the tools, unless Alt is held. */
const BUTTONS: { LEFT?: MOUSE; MIDDLE: MOUSE; RIGHT: MOUSE } = { MIDDLE: MOUSE.PAN, RIGHT: MOUSE.ROTATE };

export function Controls() {
  const controls = useRef<ComponentRef<typeof OrbitControls>>(null);
  const get = useThree((state) => state.get);

  useEffect(() => {
    const { camera, gl, scene, invalidate } = get();
    const orbit = controls.current;
    if (!orbit) return;
    const canvas = gl.domElement;
    const lendLeftButton = ({ altKey }: PointerEvent) => {
      BUTTONS.LEFT = altKey ? MOUSE.ROTATE : undefined;
    };
    const changed = () => {
      orbit.update();
      invalidate();
    };
    attachCamera({ camera: camera as PerspectiveCamera, target: orbit.target, canvas, scene, changed });
    addEventListener('pointerdown', lendLeftButton, true);
    const stopListening = listenToPointer(canvas, camera, scene);
    return () => {
      stopListening();
      removeEventListener('pointerdown', lendLeftButton, true);
      attachCamera(null);
    };
  }, [get]);

  return (
    <OrbitControls
      ref={controls}
      mouseButtons={BUTTONS}
      enableDamping={false}
      zoomToCursor
      screenSpacePanning={false}
      maxPolarAngle={Math.PI / 2 - 0.03}
      minDistance={2}
      maxDistance={12_000}
    />
  );
}
