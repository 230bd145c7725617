import * as z from 'zod';
import { type Fault, unknownName, validate, within } from '../../scenario/faults';
import type { Scenario } from '../../scenario/schema';
import { rowsOf, type Table } from '../../scenario/tables';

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

const whole = (min: number, max: number, about: string) => z.int().min(min).max(max).describe(about);

export const weaponSchema = z.strictObject({
  targetNumber: whole(2, 10, 'A die at or over this is a success'),
  damage: whole(0, 100, 'Less Toughness and armour, the wound level'),
  rangeBand: z
    .number()
    .min(0.5)
    .max(10_000)
    .describe('Each whole band of this many metres needs one more success'),
  magazine: whole(1, 1000, 'Rounds between reloads'),
  modes: z.array(z.enum(FIRE_MODES)).min(1).describe('The first is used to intercept'),
  singleShotsPerTurn: whole(1, 2, 'Single shots that it allows in a turn'),
  recoil: whole(0, 10, 'Dice lost when sustaining rapid fire'),
  suppresses: z.boolean().describe('Can lay suppressive fire'),
});

export const unitTypeSchema = z.strictObject({
  weapon: z.string().meta({ names: 'weapon' }),
  strength: whole(1, 20, 'Counts toward Mobility'),
  agility: whole(1, 20, 'Counts toward Mobility and Adroitness'),
  endurance: whole(1, 20, 'Counts toward Mobility'),
  wit: whole(1, 20, 'Counts toward Adroitness'),
  perception: whole(1, 20, 'Twice this is his observation dice'),
  toughness: whole(0, 20, 'Comes off the level of a wound'),
  stealth: whole(0, 20, 'Successes needed to spot him'),
  proficiency: whole(1, 40, 'His dice to hit'),
  leader: z.boolean().describe('Gives his side one more CP a phase'),
});

export type WeaponRow = z.infer<typeof weaponSchema>;
export type UnitTypeRow = z.infer<typeof unitTypeSchema>;
export type Weapon = WeaponRow & { name: string };
export type UnitType = Omit<UnitTypeRow, 'weapon'> & { weapon: Weapon };

const RIFLE: WeaponRow = {
  targetNumber: 6,
  damage: 8,
  rangeBand: 25,
  magazine: 20,
  modes: ['single', 'burst'],
  singleShotsPerTurn: 2,
  recoil: 2,
  suppresses: true,
};

const RIFLEMAN: UnitTypeRow = {
  weapon: 'rifle',
  strength: 4,
  agility: 4,
  endurance: 4,
  wit: 4,
  perception: 4,
  toughness: 4,
  stealth: 1,
  proficiency: 10,
  leader: false,
};

const WEAPONS: Record<string, WeaponRow> = {
  rifle: RIFLE,
  carbine: { ...RIFLE, damage: 7, rangeBand: 20, magazine: 15, suppresses: false },
  'submachine gun': { ...RIFLE, damage: 7, rangeBand: 12, magazine: 30, modes: [...FIRE_MODES], recoil: 1 },
  'machine gun': { ...RIFLE, rangeBand: 30, magazine: 60, modes: ['burst', 'rapid'] },
  'scoped rifle': {
    ...RIFLE,
    damage: 9,
    rangeBand: 60,
    magazine: 5,
    modes: ['single'],
    singleShotsPerTurn: 1,
    suppresses: false,
  },
};

const UNIT_TYPES: Record<string, UnitTypeRow> = {
  rifleman: RIFLEMAN,
  scout: {
    ...RIFLEMAN,
    weapon: 'carbine',
    agility: 6,
    endurance: 6,
    perception: 6,
    stealth: 2,
    proficiency: 9,
  },
  'assault-trooper': { ...RIFLEMAN, weapon: 'submachine gun', strength: 5, endurance: 5 },
  'machine-gunner': { ...RIFLEMAN, weapon: 'machine gun', agility: 3, endurance: 3, proficiency: 9 },
  sniper: { ...RIFLEMAN, weapon: 'scoped rifle', endurance: 3, perception: 6, stealth: 2, proficiency: 12 },
  leader: { ...RIFLEMAN, wit: 6, perception: 5, leader: true },
};

export const UNIT_TYPE_TABLE = {
  key: 'unitTypes',
  noun: 'unit type',
  schema: unitTypeSchema,
  builtIn: UNIT_TYPES,
  plain: RIFLEMAN,
} satisfies Table<UnitTypeRow>;
export const WEAPON_TABLE = {
  key: 'weapons',
  noun: 'weapon',
  schema: weaponSchema,
  builtIn: WEAPONS,
  plain: RIFLE,
} satisfies Table<WeaponRow>;

export type Roster = Map<string, UnitType>;

export function rosterOf(scenario: Scenario): Roster {
  const weapons = rowsOf(WEAPON_TABLE, scenario);
  return new Map(
    [...rowsOf(UNIT_TYPE_TABLE, scenario)].map(([name, row]) => [
      name,
      { ...row, weapon: { ...(weapons.get(row.weapon) as WeaponRow), name: row.weapon } },
    ]),
  );
}

export function rosterFaults(scenario: Scenario): Fault[] {
  const malformed = [UNIT_TYPE_TABLE, WEAPON_TABLE].flatMap(({ key, schema }) =>
    Object.entries(scenario[key]).flatMap(([name, row]) =>
      within([key, name], validate<object>(schema.partial(), row).faults ?? []),
    ),
  );
  if (malformed.length > 0) return malformed;
  const [types, weapons] = [rowsOf(UNIT_TYPE_TABLE, scenario), rowsOf(WEAPON_TABLE, scenario)];
  return [
    ...[...types].flatMap(([name, { weapon }]) =>
      weapons.has(weapon)
        ? []
        : [{ path: ['unitTypes', name, 'weapon'], cause: unknownName('weapon', weapon, weapons.keys()) }],
    ),
    ...scenario.units.flatMap(({ type }, index) =>
      types.has(type)
        ? []
        : [{ path: ['units', index, 'type'], cause: unknownName('type', type, types.keys()) }],
    ),
  ];
}

export const typeOf = ({ roster }: { roster: Roster }, unit: { type: string }) =>
  roster.get(unit.type) as UnitType;
export const adroitnessOf = ({ agility, wit }: UnitType) => Math.floor((agility + wit) / 2);
export const mobilityOf = ({ strength, agility, endurance }: UnitType) =>
  Math.floor((strength + agility + endurance) / 2);
