import { validateScenario } from '../engine/rulesets';
import { SCENARIO_VERSION, type Scenario, scenarioSchema } from '../engine/scenario/schema';
import { type FileContent, formatByLine, headerFaults, readJsonFile } from './json-file';

export function checkScenario(data: unknown) {
  const faults = headerFaults(data, 'sandtable', SCENARIO_VERSION, 'scenario');
  return faults ? { faults } : validateScenario(data);
}

/** Reads a `.scenario.json`, with its defaults filled in. Throws `BadFileError`. */
export function readScenario(content: FileContent, file = 'scenario'): Scenario {
  return readJsonFile(content, file, checkScenario);
}

const isEmpty = (value: unknown) =>
  typeof value === 'object' && value !== null && Object.keys(value).length === 0;

/** The canonical text: fields in the schema's order, an entity on each line, and nothing that is empty. */
export function writeScenario(scenario: Scenario): string {
  const fields = Object.entries(scenarioSchema.parse(scenario)).filter(
    ([, value]) => value !== undefined && !isEmpty(value),
  );
  return formatByLine(Object.fromEntries(fields));
}
