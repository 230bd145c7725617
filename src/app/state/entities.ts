import type { Drive } from '../../engine/scenario/drives';
import { ENTITY_LISTS, type EntityList, type Scenario } from '../../engine/scenario/schema';

/** Anything with an id, with the list that it is in. */
export type Entity = { [List in EntityList]: { list: List; value: Scenario[List][number] } }[EntityList];
/** Those with a position and a heading. */
export type PlacedEntity = Exclude<Entity, { list: 'drives' | 'squads' }>;

export function findEntity(scenario: Scenario, id: string): Entity | null {
  for (const list of ENTITY_LISTS) {
    const value = scenario[list].find((candidate) => candidate.id === id);
    if (value) return { list, value } as Entity;
  }
  return null;
}

export function placedEntities(scenario: Scenario, ids: string[]): PlacedEntity[] {
  return ids
    .map((id) => findEntity(scenario, id))
    .filter(
      (entity): entity is PlacedEntity =>
        entity !== null && entity.list !== 'drives' && entity.list !== 'squads',
    );
}

export const allIds = (scenario: Scenario) =>
  ENTITY_LISTS.flatMap((list) => scenario[list].map(({ id }) => id));

/** `wall-1`, `wall-2`…: readable, and with no counter kept in the file. */
export function freshId(scenario: Scenario, like: string): string {
  const taken = new Set(allIds(scenario));
  const stem = like.replace(/-\d+$/, '');
  let number = 1;
  while (taken.has(`${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

function mapZones(drive: Drive, map: (zones: string[]) => string[]) {
  for (const demand of ['cross', 'avoid'] as const) {
    const zones = drive[demand];
    if (zones) drive[demand] = map(zones);
    if (drive[demand]?.length === 0) delete drive[demand];
  }
}

/** Also removes what cannot stand without them: a vehicle's drives, and a drive's demands on a zone. */
export function removeEntities(scenario: Scenario, ids: string[]) {
  const gone = new Set([
    ...ids,
    ...scenario.drives.filter(({ vehicle }) => ids.includes(vehicle)).map(({ id }) => id),
  ]);
  for (const list of ENTITY_LISTS) {
    const members: { id: string }[] = scenario[list];
    for (let index = members.length - 1; index >= 0; index--) {
      if (gone.has(members[index].id)) members.splice(index, 1);
    }
  }
  for (const drive of scenario.drives) mapZones(drive, (zones) => zones.filter((zone) => !gone.has(zone)));
}

export function renameEntity(scenario: Scenario, from: string, to: string) {
  const entity = findEntity(scenario, from);
  if (entity) entity.value.id = to;
  for (const drive of scenario.drives) {
    if (drive.vehicle === from) drive.vehicle = to;
    mapZones(drive, (zones) => zones.map((zone) => (zone === from ? to : zone)));
  }
}
