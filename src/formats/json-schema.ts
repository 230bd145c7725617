import * as z from 'zod';
import { unitTypeSchema, weaponSchema } from '../engine/rulesets/tactics/roster';
import { TACTICS_TUNABLES } from '../engine/rulesets/tactics/tunables';
import { scenarioSchema } from '../engine/scenario/schema';
import { overridesSchema } from '../engine/scenario/tunables';

/** Hints for the editor's forms, which strict validators would refuse as unknown keywords. */
const FORM_HINTS = ['names', 'hidden', 'colour', 'switch', 'first'];

/** The JSON Schema of a scenario file. It cannot say that ids are unique or that names refer to something. */
export function scenarioJsonSchema(): object {
  const schema = scenarioSchema
    .extend({
      unitTypes: z.record(z.string(), unitTypeSchema.partial()).optional(),
      weapons: z.record(z.string(), weaponSchema.partial()).optional(),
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
