import { Box3, type PerspectiveCamera, type Scene, Sphere, Vector3 } from 'three';
import type { Vec3 } from '../../engine/math/vector';
import { findEntity } from '../state/entities';
import { useStage } from '../state/stage';
import { piecesOfEntity } from './picking';

/** The parts of the canvas that code outside React needs. */
export interface CameraRig {
  camera: PerspectiveCamera;
  target: Vector3;
  canvas: HTMLCanvasElement;
  scene: Scene;
  changed(): void;
}

const FIRST_DIRECTION = new Vector3(-0.08, 0.74, 0.67).normalize();
const LEAST_FRAMED_RADIUS_M = 7;

let rig: CameraRig | null = null;

export function attachCamera(attached: CameraRig | null) {
  rig = attached;
  frameGround();
}

export const sceneObject = (name: string) => rig?.scene.getObjectByName(name);
export const cameraTarget = (): Vec3 => rig?.target.toArray() ?? [0, 0, 0];

/** A point's place in the page, in pixels; null if it is behind the camera. */
export function toScreen(point: Vec3): { x: number; y: number } | null {
  if (!rig) return null;
  rig.camera.updateMatrixWorld();
  const { x, y, z } = new Vector3(...point).project(rig.camera);
  const { left, top, width, height } = rig.canvas.getBoundingClientRect();
  return z > 1 ? null : { x: left + ((x + 1) / 2) * width, y: top + ((1 - y) / 2) * height };
}

function lookAt({ center, radius }: Sphere, direction: Vector3) {
  if (!rig) return;
  const { camera, target } = rig;
  const halfAngle = Math.atan(Math.tan((camera.fov * Math.PI) / 360) * Math.min(1, camera.aspect / 1.45));
  target.copy(center);
  camera.position.copy(center).addScaledVector(direction, radius / Math.sin(halfAngle));
  rig.changed();
}

export function frameGround() {
  const [width, depth] = useStage.getState().scenario.ground.size;
  lookAt(new Sphere(new Vector3(0, 0, depth * 0.07), Math.hypot(width, depth) * 0.325), FIRST_DIRECTION);
}

function framePoints(points: Vec3[]) {
  if (!rig || points.length === 0) return frameGround();
  const sphere = new Box3()
    .setFromPoints(points.map((point) => new Vector3(...point)))
    .getBoundingSphere(new Sphere());
  sphere.radius = Math.max(LEAST_FRAMED_RADIUS_M, sphere.radius);
  lookAt(sphere, rig.camera.position.clone().sub(rig.target).normalize());
}

/** Brings things into view, or the whole ground if there are none. */
export function frameEntities(ids: string[]) {
  const stage = useStage.getState();
  const withVehicles = ids.flatMap((id) => {
    const entity = findEntity(stage.scenario, id);
    return entity?.list === 'drives' ? [entity.value.vehicle] : [id];
  });
  const goals = stage.scenario.drives.filter(({ id }) => ids.includes(id)).map(({ to }) => to);
  const corners = withVehicles
    .flatMap((id) => piecesOfEntity(stage, id))
    .flatMap(({ bounds }) => [bounds.min, bounds.max]);
  framePoints([...goals, ...corners]);
}
