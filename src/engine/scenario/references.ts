import { type Fault, unknownName } from './faults';
import { resolveMaterials } from './materials';
import { ENTITY_LISTS, type Scenario } from './schema';

/** Faults that lie between fields: an id used twice, or a name that refers to nothing. */
export function referenceFaults(scenario: Scenario): Fault[] {
  const faults: Fault[] = [];

  const firstUse = new Map<string, string>();
  for (const list of ENTITY_LISTS) {
    for (const [index, { id }] of scenario[list].entries()) {
      const earlier = firstUse.get(id);
      if (earlier)
        faults.push({ path: [list, index, 'id'], cause: `'${id}' is already the id of ${earlier}` });
      else firstUse.set(id, `${list}[${index}]`);
    }
  }

  const materials = resolveMaterials(scenario.materials);
  for (const [index, { material }] of scenario.solids.entries()) {
    if (materials.has(material)) continue;
    faults.push({
      path: ['solids', index, 'material'],
      cause: unknownName('material', material, materials.keys()),
    });
  }

  const vehicles = new Set(scenario.vehicles.map(({ id }) => id));
  const zones = new Set(scenario.zones.map(({ id }) => id));
  for (const [index, drive] of scenario.drives.entries()) {
    if (!vehicles.has(drive.vehicle)) {
      faults.push({
        path: ['drives', index, 'vehicle'],
        cause: unknownName('vehicle', drive.vehicle, vehicles),
      });
    }
    for (const demand of ['cross', 'avoid'] as const) {
      for (const [place, zone] of (drive[demand] ?? []).entries()) {
        if (zones.has(zone)) continue;
        faults.push({ path: ['drives', index, demand, place], cause: unknownName('zone', zone, zones) });
      }
    }
  }
  return faults;
}
