import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useRef } from 'react';
import { GreaterDepth, type Group, type Mesh, MeshLambertMaterial } from 'three';
import { tiltOf, wheelbaseOf } from '../../engine/driving/tilt';
import { toRadians } from '../../engine/math/trig';
import { bodyOf, VEHICLE_BODIES, type Vehicle } from '../../engine/scenario/vehicles';
import { sideColour } from '../palette';
import { isPlaying, useMatch } from '../state/match';
import { type MotionPose, poseInMotion, useMotion } from '../state/motion';
import { isCutAway, useShown } from '../state/shown';
import { isStanding, type StagedSoldier, useStage } from '../state/stage';
import { useView } from '../state/view';
import { type Posture, soldierModel } from './models/soldier';
import { vehicleModel } from './models/vehicle';

const STRIDE_M = 0.7;
const GAIT: Posture[] = ['stride-left', 'standing', 'stride-right', 'standing'];
const paint = new MeshLambertMaterial({ vertexColors: true });

/** Calls `place` before each frame with where a figure is: on its way along a path, or at rest. */
function usePose(figure: StagedSoldier | Vehicle, place: (pose: MotionPose, moving: boolean) => void) {
  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => useMotion.subscribe(() => invalidate()), [invalidate]);
  // Nothing in the scene graph changes when only the pose does, so no frame would be asked for.
  useEffect(() => invalidate());
  useFrame(() => {
    const { motion } = useMotion.getState();
    if (motion?.id !== figure.id)
      return place({ position: figure.position, heading: figure.heading, curvature: 0, travelled: 0 }, false);
    place(poseInMotion(motion, performance.now()), true);
    invalidate();
  });
}

export function SoldierFigure({ soldier, colour }: { soldier: StagedSoldier; colour: string }) {
  const group = useRef<Group>(null);
  const mesh = useRef<Mesh>(null);
  const silhouette = useRef<Mesh>(null);
  const fallen = !isStanding(soldier);
  const showsThrough = useView(({ camera }) => camera !== 'eyes');
  const posture = fallen ? 'fallen' : soldier.stance;
  usePose(soldier, ({ position, heading, travelled }, moving) => {
    if (!group.current || !mesh.current || !silhouette.current) return;
    group.current.position.set(...position);
    group.current.rotation.y = toRadians(heading);
    const shown =
      moving && posture === 'standing' ? GAIT[Math.floor((travelled * 2) / STRIDE_M) % GAIT.length] : posture;
    mesh.current.geometry = soldierModel(soldier.type, shown, colour);
    silhouette.current.geometry = mesh.current.geometry;
  });
  return (
    <group ref={group}>
      {/* Drawn after the solids and before the soldier, so it shows only where a solid hides him. */}
      <mesh ref={silhouette} renderOrder={2} dispose={null} visible={!fallen && showsThrough}>
        <meshBasicMaterial color={colour} depthFunc={GreaterDepth} depthWrite={false} />
      </mesh>
      <mesh ref={mesh} material={paint} renderOrder={3} castShadow dispose={null} />
      <mesh rotation-x={-Math.PI / 2} position-y={0.03} visible={!fallen}>
        <circleGeometry args={[0.55, 20]} />
        <meshBasicMaterial color={colour} transparent opacity={0.55} depthWrite={false} />
      </mesh>
    </group>
  );
}

function VehicleFigure({ vehicle, colour }: { vehicle: Vehicle; colour: string }) {
  const group = useRef<Group>(null);
  const wheels = useRef<Group>(null);
  const world = useStage((stage) => stage.world);
  const body = bodyOf(vehicle);
  const drawn = VEHICLE_BODIES[vehicle.type];
  const { hull, wheel, hubs, radius } = vehicleModel(vehicle.type, colour);
  usePose(vehicle, ({ position, heading, curvature, travelled }) => {
    const { pitch, roll } = tiltOf(world, body, position, heading);
    group.current?.position.set(...position);
    group.current?.rotation.set(roll, toRadians(heading), pitch, 'YZX');
    for (const [index, hub] of wheels.current?.children.entries() ?? []) {
      hub.rotation.set(
        0,
        index < 2 ? Math.atan(curvature * wheelbaseOf(body)) : 0,
        -travelled / radius,
        'YZX',
      );
    }
  });

  const stretch = body.length / drawn.length;
  return (
    <group ref={group}>
      <group
        position-x={drawn.rearOverhang * stretch - body.rearOverhang}
        scale={[stretch, body.height / drawn.height, body.width / drawn.width]}
      >
        <mesh geometry={hull} material={paint} castShadow receiveShadow dispose={null} />
        <group ref={wheels}>
          {wheel &&
            hubs.map((hub) => (
              <mesh key={String(hub)} geometry={wheel} material={paint} position={hub} dispose={null} />
            ))}
        </group>
      </group>
    </group>
  );
}

export function Figures() {
  const soldiers = useStage((stage) => stage.soldiers);
  const vehicles = useStage((stage) => stage.vehicles);
  const sides = useStage((stage) => stage.sides);
  const world = useStage((stage) => stage.world);
  const { hidden, storeys } = useShown();
  const playing = useMatch(isPlaying);
  const eyesOf = useView((view) => view.eyesOf);
  const isShown = ({ id, position }: StagedSoldier | Vehicle) =>
    id !== eyesOf && (playing || !(hidden.has(id) || isCutAway(world, position, storeys)));
  return (
    <>
      {soldiers.filter(isShown).map((soldier) => (
        <SoldierFigure key={soldier.id} soldier={soldier} colour={sideColour(soldier.side, sides)} />
      ))}
      {vehicles.filter(isShown).map((vehicle) => (
        <VehicleFigure key={vehicle.id} vehicle={vehicle} colour={sideColour(vehicle.side, sides)} />
      ))}
    </>
  );
}
