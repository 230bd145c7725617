export const FIRE_MODES = ['single', 'burst', 'rapid'] as const;
export type FireMode = (typeof FIRE_MODES)[number];

/** The rule 'fire-modes'. */
export const FIRE_MODE_TABLE: Record<
  FireMode,
  { label: string; rounds: number; dice: number; maxHits: number }
> = {
  single: { label: 'single shot', rounds: 1, dice: 0, maxHits: 1 },
  burst: { label: 'short burst', rounds: 3, dice: 1, maxHits: 2 },
  rapid: { label: 'rapid fire', rounds: 6, dice: 2, maxHits: 6 },
};

export interface Weapon {
  name: string;
  targetNumber: number;
  damage: number;
  /** Each whole band of this many metres needs one more success. */
  rangeBand: number;
  magazine: number;
  modes: FireMode[];
  singleShotsPerTurn: 1 | 2;
  /** Dice lost when sustaining rapid fire. */
  recoil: number;
  suppresses: boolean;
}

const RIFLE: Weapon = {
  name: 'rifle',
  targetNumber: 6,
  damage: 8,
  rangeBand: 25,
  magazine: 20,
  modes: ['single', 'burst'],
  singleShotsPerTurn: 2,
  recoil: 2,
  suppresses: true,
};

export interface UnitType {
  strength: number;
  agility: number;
  endurance: number;
  wit: number;
  perception: number;
  toughness: number;
  stealth: number;
  proficiency: number;
  weapon: Weapon;
  leader: boolean;
}

const RIFLEMAN: UnitType = {
  strength: 4,
  agility: 4,
  endurance: 4,
  wit: 4,
  perception: 4,
  toughness: 4,
  stealth: 1,
  proficiency: 10,
  weapon: RIFLE,
  leader: false,
};

export const UNIT_TYPES: Record<string, UnitType> = {
  rifleman: RIFLEMAN,
  scout: {
    ...RIFLEMAN,
    agility: 6,
    endurance: 6,
    perception: 6,
    stealth: 2,
    proficiency: 9,
    weapon: { ...RIFLE, name: 'carbine', damage: 7, rangeBand: 20, magazine: 15, suppresses: false },
  },
  'assault-trooper': {
    ...RIFLEMAN,
    strength: 5,
    endurance: 5,
    weapon: {
      ...RIFLE,
      name: 'submachine gun',
      damage: 7,
      rangeBand: 12,
      magazine: 30,
      modes: [...FIRE_MODES],
      recoil: 1,
    },
  },
  'machine-gunner': {
    ...RIFLEMAN,
    agility: 3,
    endurance: 3,
    proficiency: 9,
    weapon: { ...RIFLE, name: 'machine gun', rangeBand: 30, magazine: 60, modes: ['burst', 'rapid'] },
  },
  sniper: {
    ...RIFLEMAN,
    endurance: 3,
    perception: 6,
    stealth: 2,
    proficiency: 12,
    weapon: {
      ...RIFLE,
      name: 'scoped rifle',
      damage: 9,
      rangeBand: 60,
      magazine: 5,
      modes: ['single'],
      singleShotsPerTurn: 1,
      suppresses: false,
    },
  },
  leader: { ...RIFLEMAN, wit: 6, perception: 5, leader: true },
};

export const typeOf = (unit: { type: string }) => UNIT_TYPES[unit.type];
export const adroitnessOf = ({ agility, wit }: UnitType) => Math.floor((agility + wit) / 2);
export const mobilityOf = ({ strength, agility, endurance }: UnitType) =>
  Math.floor((strength + agility + endurance) / 2);
