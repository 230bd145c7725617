import type * as z from 'zod';
import { type Entity, everyPlaced, findEntity, renameEntity } from '../../../editing/entities';
import { setStoreys } from '../../../editing/openings';
import { sameData } from '../../../engine/math/hash';
import { type Drive, driveSchema } from '../../../engine/scenario/drives';
import { type Objective, objectiveSchema } from '../../../engine/scenario/objectives';
import { type Scenario, scenarioSchema } from '../../../engine/scenario/schema';
import { openingSchema, type WalledSolid } from '../../../engine/scenario/solids';
import { bodyOf, bodySchema, type Vehicle } from '../../../engine/scenario/vehicles';
import { PROPS } from '../../../engine/world/shapes/props';
import { select } from '../../state/selection';
import type { Field } from '../../ui/Form';
import { inFolder, schemaFields, setOrRemove } from './schema-fields';

const MIXED = '(mixed)';

/** The schema of the kind of thing that an entity is. */
function schemaOf({ list, value }: Entity): z.ZodType {
  const { element } = scenarioSchema.shape[list].unwrap();
  if (!('options' in element)) return element;
  const field = element.def.discriminator;
  const kinds = element.options as readonly z.ZodObject[];
  return (
    kinds.find(({ shape }) => shape[field].safeParse((value as Record<string, unknown>)[field]).success) ??
    element
  );
}

function writeTo(id: string) {
  return (scenario: Scenario, name: string, typed: unknown) => {
    const thing = findEntity(scenario, id)?.value;
    if (!thing) return;
    if (name === 'storeys' && 'storeys' in thing) return setStoreys(thing, typed as number);
    setOrRemove(thing, name, typed);
    // Another kind of prop is another size, and of another material.
    if (name === 'kind' && 'size' in thing && thing.shape === 'prop')
      Object.assign(thing, { size: [...PROPS[thing.kind].size], material: PROPS[thing.kind].material });
  };
}

export function bodyFields({ id, type, body }: Vehicle, scenario: Scenario, folder: string): Field[] {
  const usual: Record<string, unknown> = bodyOf({ type, body: scenario.vehicleTypes[type] });
  const fields = schemaFields(bodySchema, { ...usual, ...body }, scenario, (draft, name, value) => {
    const own = Object.entries({ ...body, [name]: value }).filter(
      ([field, kept]) => field !== name || kept !== usual[field],
    );
    writeTo(id)(draft, 'body', own.length > 0 ? Object.fromEntries(own) : undefined);
  });
  return inFolder(folder, fields);
}

/** What a saved drive asks for. */
export function driveFields(drive: Drive, scenario: Scenario, folder?: string): Field[] {
  const zoneField = (zone: string, index: number): Field => ({
    name: `zone-${index}`,
    label: zone,
    value: drive.cross?.includes(zone) ? 'cross' : drive.avoid?.includes(zone) ? 'avoid' : 'either',
    settings: { options: ['either', 'cross', 'avoid'] },
    write(draft, choice) {
      for (const demand of ['cross', 'avoid'] as const) {
        const zones = [
          ...(drive[demand] ?? []).filter((other) => other !== zone),
          ...(choice === demand ? [zone] : []),
        ];
        writeTo(drive.id)(draft, demand, zones.length > 0 ? zones : undefined);
      }
    },
  });
  const own = schemaFields(driveSchema, drive, scenario, writeTo(drive.id));
  return inFolder(folder, [...own, ...scenario.zones.map(({ id }, index) => zoneField(id, index))]);
}

export function openingFields(
  { id, shape, openings }: WalledSolid,
  index: number,
  scenario: Scenario,
): Field[] {
  return schemaFields(openingSchema, openings[index], scenario, (draft, name, value) =>
    writeTo(id)(draft, 'openings', openings.with(index, { ...openings[index], [name]: value })),
  ).filter(({ name }) => name !== 'storey' || shape === 'building');
}

/** Another kind of objective has other fields; those that it needs start as the first that will do. */
function objectiveKind(objective: Objective, { zones, units }: Scenario): Field {
  const needs = {
    zone: 'zone' in objective ? objective.zone : zones[0]?.id,
    unit: units.find(({ side }) => side === objective.side)?.id,
  };
  const choices = objectiveSchema.options.flatMap((option) => {
    const needed = Object.entries(needs).filter(([name]) => name in option.shape);
    return (
      option.safeParse({
        id: objective.id,
        side: objective.side,
        kind: option.shape.kind.value,
        ...Object.fromEntries(needed),
      }).data ?? []
    );
  });
  return {
    name: 'kind',
    value: objective.kind,
    settings: { options: [...new Set([...choices, objective].map(({ kind }) => kind))] },
    write: ({ objectives }, kind) =>
      objectives.splice(
        objectives.findIndex(({ id }) => id === objective.id),
        1,
        choices.find((choice) => choice.kind === kind) ?? objective,
      ),
  };
}

function ownFields(entity: Entity, scenario: Scenario): Field[] {
  const { list, value } = entity;
  if (list === 'drives') return driveFields(value, scenario);
  return [
    ...(list === 'objectives' ? [objectiveKind(value, scenario)] : []),
    ...schemaFields(schemaOf(entity), value, scenario, writeTo(value.id)),
    ...(list === 'vehicles' ? bodyFields(value, scenario, 'Body') : []),
  ];
}

/** One row for the same field of several things. Of a position or a size, only the part that is typed is set on all. */
function sharedField(twins: Field[]): Field {
  const [first] = twins;
  const { options } = (first.settings ?? {}) as { options?: string[] };
  const mixed = twins.some(({ value }) => !sameData(value, first.value));
  const write: Field['write'] = (scenario, typed) => {
    for (const twin of twins) {
      const parts = (part: number, axis: number) =>
        Math.abs(part - (first.value as number[])[axis]) < 0.006 ? (twin.value as number[])[axis] : part;
      twin.write(scenario, Array.isArray(typed) ? typed.map(parts) : typed);
    }
  };
  if (mixed && options) return { ...first, write, value: MIXED, settings: { options: [MIXED, ...options] } };
  return { ...first, write, isMixed: mixed };
}

/** One thing's fields; for several, those that they all have. */
export function entityFields(entities: Entity[], scenario: Scenario): Field[] {
  const [first, ...others] = entities.map((entity) => ownFields(entity, scenario));
  const { id } = entities[0].value;
  if (others.length === 0) {
    const rename: Field = {
      name: 'id',
      value: id,
      settings: { type: 'STRING' },
      write: (draft, typed) => renameEntity(draft, id, typed.trim()),
      after: (typed) => select([(typed as string).trim()]),
    };
    return [rename, ...first];
  }
  const optionsOf = ({ settings }: Field) =>
    String((settings as { options?: string[] } | undefined)?.options);
  return first.flatMap((field) => {
    const twins = [
      field,
      ...others.flatMap(
        (fields) =>
          fields.find((other) => other.name === field.name && optionsOf(other) === optionsOf(field)) ?? [],
      ),
    ];
    return twins.length === entities.length ? [sharedField(twins)] : [];
  });
}

export function groupField(entities: Entity[]): Field[] {
  const [group, ...others] = new Set(
    entities.map(({ value }) => ('group' in value ? value.group : undefined)),
  );
  if (group === undefined || others.length > 0) return [];
  const write: Field['write'] = (scenario, typed) => {
    for (const { value } of everyPlaced(scenario))
      if (value.group === group) setOrRemove(value, 'group', typed.trim() || undefined);
  };
  return [{ name: 'group', value: group, settings: { type: 'STRING' }, write }];
}
