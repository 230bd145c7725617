import { current, isDraft } from 'immer';
import type { Vec3 } from '../engine/math/vector';
import type { Drive } from '../engine/scenario/drives';
import { ENTITY_LISTS, type EntityList, type Scenario } from '../engine/scenario/schema';

/** Anything with an id, with the list that it is in. */
export type Entity = { [List in EntityList]: { list: List; value: Scenario[List][number] } }[EntityList];

export const PLACED_LISTS = ['solids', 'ways', 'surfaces', 'zones', 'routes', 'units', 'vehicles'] as const;
/** Those with a position and a heading. */
export type PlacedEntity = Extract<Entity, { list: (typeof PLACED_LISTS)[number] }>;
export type Placed = PlacedEntity['value'];

export function findEntity(scenario: Scenario, id: string): Entity | null {
  for (const list of ENTITY_LISTS) {
    const value = scenario[list].find((candidate) => candidate.id === id);
    if (value) return { list, value } as Entity;
  }
  return null;
}

export const everyPlaced = (scenario: Scenario) =>
  PLACED_LISTS.flatMap((list) => scenario[list].map((value) => ({ list, value }) as PlacedEntity));

/** In the order of `ids`. */
export function placedEntities(scenario: Scenario, ids: string[]): PlacedEntity[] {
  if (ids.length === 0) return [];
  // A draft makes a proxy of each thing that is read, so the search is made in the plain data.
  const plain = isDraft(scenario) ? current(scenario) : scenario;
  const wanted = new Map<string, PlacedEntity | null>(ids.map((id) => [id, null]));
  for (const list of PLACED_LISTS) {
    for (const [index, { id }] of plain[list].entries()) {
      if (wanted.has(id)) wanted.set(id, { list, value: scenario[list][index] } as PlacedEntity);
    }
  }
  return [...wanted.values()].filter((entity) => entity !== null);
}

export function addEntity(scenario: Scenario, { list, value }: Entity) {
  (scenario[list] as Entity['value'][]).push(value);
}

export const isFigure = ({ list }: Entity) => list === 'units' || list === 'vehicles';
export const shapeOf = (thing: Placed) => ('shape' in thing ? thing.shape : null);

export function meanOf(points: Vec3[]): Vec3 {
  return [0, 1, 2].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length) as Vec3;
}

function mapZones(drive: Drive, map: (zones: string[]) => string[]) {
  for (const demand of ['cross', 'avoid'] as const) {
    const zones = drive[demand];
    if (zones) drive[demand] = map(zones);
    if (drive[demand]?.length === 0) delete drive[demand];
  }
}

/** The fields by which a drive or an objective needs another thing. */
const NEEDS = ['vehicle', 'zone', 'unit'] as const;
const dependentsIn = ({ drives, objectives }: Scenario) =>
  [...drives, ...objectives] as ({ id: string } & Partial<Record<(typeof NEEDS)[number], string>>)[];

/** Also removes what cannot stand without them: a vehicle's drives, a zone's objectives, and demands on a zone. */
export function removeEntities(scenario: Scenario, ids: string[]) {
  const gone = new Set(ids);
  for (const dependent of dependentsIn(scenario)) {
    if (NEEDS.some((field) => gone.has(dependent[field] ?? ''))) gone.add(dependent.id);
  }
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
  for (const dependent of dependentsIn(scenario)) {
    for (const field of NEEDS.filter((name) => dependent[name] === from)) dependent[field] = to;
  }
  for (const drive of scenario.drives)
    mapZones(drive, (zones) => zones.map((zone) => (zone === from ? to : zone)));
}
