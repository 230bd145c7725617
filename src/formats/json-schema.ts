import * as z from 'zod';
import { armamentSchema } from '../engine/rulesets/tactics/tables/armament';
import { potentialSchema } from '../engine/rulesets/tactics/tables/potentials';
import { unitTypeSchema } from '../engine/rulesets/tactics/tables/unit-types';
import { weaponSchema } from '../engine/rulesets/tactics/tables/weapons';
import { TACTICS_TUNABLES } from '../engine/rulesets/tactics/tunables';
import { scenarioSchema } from '../engine/scenario/schema';
import { overridesSchema } from '../engine/scenario/tunables';
import { VEHICLE_TYPES } from '../engine/scenario/vehicles';

/** Hints for the editor's forms, which strict validators would refuse as unknown keywords. */
const FORM_HINTS = ['names', 'hidden', 'colour', 'switch', 'first', 'blank', 'usual', 'rows'];

/** The JSON Schema of a scenario file. It cannot say that ids are unique or that names refer to something. */
export function scenarioJsonSchema(): object {
  const schema = scenarioSchema
    .extend({
      unitTypes: z.record(z.string(), unitTypeSchema.partial()).optional(),
      weapons: z.record(z.string(), weaponSchema.partial()).optional(),
      potentials: z.record(z.string(), potentialSchema.partial()).optional(),
      armament: z.partialRecord(z.enum(VEHICLE_TYPES), armamentSchema.partial()).optional(),
      tunables: overridesSchema(TACTICS_TUNABLES).optional(),
    })
    .meta({ title: 'Sandtable scenario' });
  return z.toJSONSchema(schema, {
    io: 'input',
    reused: 'ref',
    override({ jsonSchema }) {
      for (const hint of FORM_HINTS) delete jsonSchema[hint];
    },
  });
}
