import { type BufferGeometry, SphereGeometry } from 'three';
import { lerpPoint, type Vec3 } from '../../../engine/math/vector';
import type { Stance } from '../../../engine/scenario/schema';
import { assemble, block, cached, painted, rod, shaded } from './parts';

const SKIN = '#e2b48c';
const LEATHER = '#2f2a25';
const STEEL = '#23272c';
const STOCK = '#6e4524';
const CANVAS = '#8a8158';

export type Posture = Stance | 'stride-left' | 'stride-right' | 'fallen';

/** The joints of a pose. Legs are knee and foot. */
interface Skeleton {
  hip: Vec3;
  chest: Vec3;
  head: Vec3;
  legs: [[Vec3, Vec3], [Vec3, Vec3]];
}

const upright = (left: number, right: number): Skeleton => ({
  hip: [0, 0.92, 0],
  chest: [0.04, 1.44, 0],
  head: [0.06, 1.62, 0],
  legs: [
    [
      [left * 0.7 + 0.06, 0.5, -0.12],
      [left, 0.06, -0.14],
    ],
    [
      [right * 0.7 + 0.06, 0.5, 0.12],
      [right, 0.06, 0.14],
    ],
  ],
});

const lying: Skeleton = {
  hip: [-0.3, 0.16, 0],
  chest: [0.2, 0.2, 0],
  head: [0.38, 0.26, 0],
  legs: [
    [
      [-0.68, 0.1, -0.22],
      [-1.08, 0.08, -0.3],
    ],
    [
      [-0.7, 0.1, 0.15],
      [-1.1, 0.08, 0.2],
    ],
  ],
};

const SKELETONS: Record<Posture, Skeleton> = {
  standing: upright(0.14, -0.14),
  'stride-left': upright(0.36, -0.4),
  'stride-right': upright(-0.4, 0.36),
  crouched: {
    hip: [-0.16, 0.32, 0],
    chest: [0.04, 0.78, 0],
    head: [0.1, 0.94, 0],
    legs: [
      [
        [0.26, 0.46, -0.15],
        [0.24, 0.06, -0.15],
      ],
      [
        [0.08, 0.09, 0.16],
        [-0.34, 0.08, 0.16],
      ],
    ],
  },
  prone: lying,
  fallen: { ...lying, head: [0.38, 0.14, 0.05] },
};

/** The length and thickness of each type's weapon. */
const WEAPONS: Record<string, [number, number]> = {
  scout: [0.75, 0.025],
  'assault-trooper': [0.6, 0.04],
  'machine-gunner': [1.1, 0.05],
  sniper: [1.25, 0.025],
};

const shifted = ([x, y, z]: Vec3, forward: number, up: number, right: number): Vec3 => [
  x + forward,
  y + up,
  z + right,
];

function weaponAndArms(chest: Vec3, type: string, sleeve: string): BufferGeometry[] {
  const [length, thickness] = WEAPONS[type] ?? [0.95, 0.028];
  const butt = shifted(chest, 0.08, -0.06, 0.13);
  const along = (metres: number) => shifted(butt, metres, 0, 0);
  const arm = (side: number, elbow: Vec3, hand: Vec3) => [
    rod(shifted(chest, 0, -0.04, side * 0.22), elbow, 0.068, sleeve),
    rod(elbow, hand, 0.058, sleeve),
    block(hand, [0.09, 0.09, 0.09], SKIN),
  ];
  return [
    rod(butt, along(length * 0.55), 0.045, STOCK, 4),
    rod(along(length * 0.3), along(length), thickness, STEEL),
    ...(type === 'sniper'
      ? [rod(shifted(butt, 0.2, 0.08, 0), shifted(butt, 0.48, 0.08, 0), 0.03, STEEL)]
      : []),
    ...(thickness >= 0.04 ? [block(shifted(butt, 0.36, -0.1, 0), [0.08, 0.18, 0.06], STEEL)] : []),
    ...arm(1, shifted(chest, 0.06, -0.15, 0.32), shifted(butt, 0.24, -0.05, 0)),
    ...arm(-1, shifted(chest, 0.24, -0.15, -0.16), shifted(butt, 0.46, -0.04, 0)),
  ];
}

export const soldierModel = cached((type: string, posture: Posture, colour: string) => {
  const { hip, chest, head, legs } = SKELETONS[posture];
  const uniform = posture === 'fallen' ? `#${shaded(colour, '#3b3f44', 0.75).getHexString()}` : colour;
  const trousers = shaded(uniform, '#1c2026', 0.65);
  const back = lerpPoint(hip, chest, 0.62);
  const isLying = hip[1] < 0.2;
  const headgear =
    type === 'leader'
      ? [
          rod(shifted(head, 0, 0.07, 0), shifted(head, 0, 0.17, 0), 0.16, '#f0d27a', 8),
          block(shifted(head, 0.16, 0.07, 0), [0.14, 0.025, 0.2], LEATHER),
        ]
      : [
          painted(
            new SphereGeometry(0.175, 8, 3, 0, 2 * Math.PI, 0, Math.PI / 2).translate(
              ...shifted(head, -0.01, 0.02, 0),
            ),
            shaded(uniform, '#1c2026', 0.3),
          ),
        ];
  const sprawl = [-1, 1].map((side) =>
    rod(shifted(chest, 0, -0.08, side * 0.2), shifted(chest, side * 0.3, -0.13, side * 0.65), 0.065, uniform),
  );

  return assemble([
    rod(hip, chest, 0.17, uniform).scale(1, 1, 1.3),
    rod(lerpPoint(hip, chest, -0.1), lerpPoint(hip, chest, 0.1), 0.18, LEATHER).scale(1, 1, 1.3),
    isLying
      ? block(shifted(back, 0, 0.17, 0), [0.32, 0.1, 0.3], CANVAS)
      : block(shifted(back, -0.22, 0, 0), [0.17, 0.36, 0.32], CANVAS),
    painted(new SphereGeometry(0.125, 6, 4).translate(...head), SKIN),
    ...headgear,
    ...legs.flatMap(([knee, foot], index) => [
      rod(shifted(hip, 0, 0, index === 0 ? -0.1 : 0.1), knee, 0.095, trousers),
      rod(knee, foot, 0.078, trousers),
      block(shifted(foot, 0.04, 0, 0), [0.26, 0.12, 0.13], LEATHER),
    ]),
    ...(posture === 'fallen' ? sprawl : weaponAndArms(chest, type, uniform)),
  ]);
});
