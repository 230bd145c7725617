import { createScenario } from '../../src/engine/scenario/schema';
import { readScenario, writeScenario } from '../../src/formats';
import { addImports, readImports } from '../../src/formats/import';
import { USUAL_OPTIONS } from '../../src/formats/import/imported';

/** Through the scenario's text, as a user would have it. */
export async function imported(files, options = {}, fields = {}) {
  const named = Object.entries(files).map(([name, content]) => ({
    name,
    content: new Uint8Array(Buffer.from(content)),
  }));
  const scenario = createScenario({ ground: { size: [10, 10] }, ...fields });
  const imports = await readImports(named, (_, path) => named.find(({ name }) => name === path)?.content);
  addImports(scenario, imports, { ...USUAL_OPTIONS, ...options });
  return readScenario(writeScenario(scenario));
}
