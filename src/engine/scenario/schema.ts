import * as z from 'zod';
import { driveSchema, drivingOverridesSchema } from './drives';
import { idField, lengthField, placementFields, positionField } from './fields';
import { materialOverrideSchema } from './materials';
import { solidSchema } from './solids';
import { surfaceSchema, zoneSchema } from './surfaces';
import { vehicleSchema } from './vehicles';

export const SCENARIO_VERSION = 1;

export const STANCES = ['standing', 'crouched', 'prone'] as const;
export type Stance = (typeof STANCES)[number];

const unitSchema = z.strictObject({
  id: idField,
  side: idField,
  type: z.string(),
  ...placementFields,
  stance: z.enum(STANCES).default('standing'),
});
export type Unit = z.infer<typeof unitSchema>;

const squadSchema = z.strictObject({ id: idField, side: idField, type: z.string(), position: positionField });

export const seedField = z.int();

/** The fields that every ruleset shares. A ruleset checks its own unit types and tunables on top. */
export const scenarioSchema = z.strictObject({
  $schema: z.string().optional(),
  format: z.literal('sandtable'),
  version: z.literal(SCENARIO_VERSION),
  name: z.string().default('Untitled'),
  ruleset: z.string().default('tactics'),
  seed: seedField.default(1),
  ground: z.strictObject({ size: z.tuple([lengthField, lengthField]).default([200, 200]) }).prefault({}),
  materials: z.record(z.string(), materialOverrideSchema).default({}),
  tunables: z.record(z.string(), z.number()).default({}),
  driving: drivingOverridesSchema.default({}),
  solids: z.array(solidSchema).default([]),
  surfaces: z.array(surfaceSchema).default([]),
  zones: z.array(zoneSchema).default([]),
  units: z.array(unitSchema).default([]),
  vehicles: z.array(vehicleSchema).default([]),
  drives: z.array(driveSchema).default([]),
  squads: z.array(squadSchema).default([]),
});

export type Scenario = z.infer<typeof scenarioSchema>;
export type ScenarioInput = z.input<typeof scenarioSchema>;

/** The lists whose members have ids, which are unique across all of them. */
export const ENTITY_LISTS = ['solids', 'surfaces', 'zones', 'units', 'vehicles', 'drives', 'squads'] as const;
export type EntityList = (typeof ENTITY_LISTS)[number];

/** Fills in the defaults of a scenario written in code. Files go through `readScenario`. */
export function createScenario(fields: Partial<ScenarioInput> = {}): Scenario {
  return scenarioSchema.parse({ format: 'sandtable', version: SCENARIO_VERSION, ...fields });
}

/** The sides in turn order: blue first, then as they appear. */
export function sidesOf(scenario: Scenario): string[] {
  const sides = new Set(
    [...scenario.units, ...scenario.vehicles, ...scenario.squads].map(({ side }) => side),
  );
  return sides.delete('blue') ? ['blue', ...sides] : [...sides];
}
