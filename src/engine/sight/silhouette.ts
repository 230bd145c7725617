import { hypot } from '../math/trig';
import { raised, type Vec3 } from '../math/vector';
import type { Stance } from '../scenario/schema';
import { SOLDIER_WIDTH_M } from '../world/bodies';

const STANCE_HEIGHTS: Record<Stance, { top: number; eye: number }> = {
  standing: { top: 1.8, eye: 1.65 },
  crouched: { top: 1.1, eye: 1 },
  prone: { top: 0.4, eye: 0.3 },
};

/** Anything that looks or is looked at. */
export interface Figure {
  id: string;
  position: Vec3;
  stance?: Stance;
  /** In place of a soldier's silhouette. */
  bulk?: { width: number; top: number; eye: number };
}

export const heightsOf = ({ stance, bulk }: Pick<Figure, 'stance' | 'bulk'>) =>
  bulk ?? STANCE_HEIGHTS[stance ?? 'standing'];
export const widthOf = ({ bulk }: Figure) => bulk?.width ?? SOLDIER_WIDTH_M;
export const eyeOf = (figure: Figure) => raised(figure.position, heightsOf(figure).eye);
export const centreOf = (figure: Figure) => raised(figure.position, heightsOf(figure).top / 2);

/** A Fibonacci lattice: no two points share a row or a column, so a wall's top or end is found to one ray. */
export interface Lattice {
  rays: number;
  stride: number;
}
export const FINE_LATTICE: Lattice = { rays: 144, stride: 89 };
/** For guesses. */
export const COARSE_LATTICE: Lattice = { rays: 13, stride: 8 };

/** A point of an upright rectangle that faces the eye, by shares of its width and height. */
function silhouetteOf(eye: Vec3, target: Figure): (across: number, up: number) => Vec3 {
  const { position } = target;
  const range = hypot(position[0] - eye[0], position[2] - eye[2]);
  const acrossX = range === 0 ? 1 : (position[2] - eye[2]) / range;
  const acrossZ = range === 0 ? 0 : (eye[0] - position[0]) / range;
  const { top } = heightsOf(target);
  const width = widthOf(target);
  return (across, up) => {
    const offset = (across - 0.5) * width;
    return [position[0] + acrossX * offset, position[1] + top * up, position[2] + acrossZ * offset];
  };
}

/** Gives a function for each ray's point on a silhouette, from the lowest up. */
export function latticeOn(eye: Vec3, target: Figure, { rays, stride }: Lattice): (ray: number) => Vec3 {
  const at = silhouetteOf(eye, target);
  return (ray) => at((((ray * stride) % rays) + 0.5) / rays, (ray + 0.5) / rays);
}

/** The corners of the rectangle that just holds those points. */
export function silhouetteCorners(eye: Vec3, target: Figure): Vec3[] {
  const at = silhouetteOf(eye, target);
  const near = 0.5 / FINE_LATTICE.rays;
  const far = 1 - near;
  return [at(near, far), at(far, far), at(near, near), at(far, near)];
}
