import { roundTo } from '../../../engine/math/vector';
import { TACTICS_TUNABLES } from '../../../engine/rulesets/tactics/tunables';
import { DRIVING_TUNABLES } from '../../../engine/scenario/drives';
import { type Scenario, scenarioSchema } from '../../../engine/scenario/schema';
import { rowsOf, type Table, writeRow } from '../../../engine/scenario/tables';
import { overridesSchema, type Tunable, tuned } from '../../../engine/scenario/tunables';
import type { Field } from '../../ui/Form';
import { inFolder, schemaFields, setOrRemove } from './schema-fields';

const OWN_FIELDS = scenarioSchema.pick({
  name: true,
  briefing: true,
  turnOrder: true,
  seed: true,
  startsInContact: true,
  hidesCoverHints: true,
});

/** Only values that differ from the default are kept in the file. */
function tunableFields(table: Record<string, Tunable>, key: 'tunables' | 'driving') {
  const schema = overridesSchema(table);
  return (scenario: Scenario, folder: string) =>
    inFolder(
      folder,
      schemaFields(schema, tuned(table, scenario[key]), scenario, (draft, field, value) =>
        setOrRemove(draft[key], field, value === table[field].value ? undefined : value),
      ),
    );
}

export const driverFields = tunableFields(DRIVING_TUNABLES, 'driving');
const ruleFields = tunableFields(TACTICS_TUNABLES, 'tunables');

export function scenarioFields(scenario: Scenario): Field[] {
  const extent = (axis: number): Field => ({
    name: axis === 0 ? 'width' : 'depth',
    label: `ground along ${axis === 0 ? 'x' : 'z'}`,
    hint: 'In metres',
    value: scenario.ground.size[axis],
    settings: { step: 1, min: 1 },
    write: ({ ground }, metres) => ground.size.splice(axis, 1, roundTo(metres)),
  });
  const own = schemaFields(OWN_FIELDS, scenario, scenario, (draft, field, value) =>
    setOrRemove(draft, field, value === false ? undefined : value),
  );
  return [
    ...own,
    extent(0),
    extent(1),
    ...ruleFields(scenario, 'Rules'),
    ...driverFields(scenario, 'Driver'),
  ];
}

export function rowFields(table: Table, key: string, scenario: Scenario): Field[] {
  const row = rowsOf(table, scenario).get(key) ?? {};
  return schemaFields(table.schema, row, scenario, (draft, field, value) =>
    writeRow(table, draft, key, { ...row, [field]: value }),
  );
}
