// Forms are made from the file's schema, so a field that is added there can be edited with no work here.
import * as z from 'zod';
import { wrapHeading } from '../../../engine/math/trig';
import { roundTo } from '../../../engine/math/vector';
import { rosterOf, WEAPON_TABLE } from '../../../engine/rulesets/tactics/roster';
import { resolveMaterials } from '../../../engine/scenario/materials';
import { type Scenario, sidesOf } from '../../../engine/scenario/schema';
import { rowsOf } from '../../../engine/scenario/tables';
import { sideChoices } from '../../palette';
import type { Field } from '../../ui/Form';

/** A field as JSON Schema describes it, with the hints that our schemas add. */
interface Property {
  type?: string | string[];
  description?: string;
  enum?: string[];
  const?: unknown;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  anyOf?: Property[];
  items?: Property;
  prefixItems?: Property[];
  /** The kind of thing that it names. */
  names?: keyof typeof NAMES;
  hidden?: boolean;
  colour?: boolean;
  /** For a field that may be left out: the label of its tick box, and its value when that is ticked. */
  switch?: string;
  first?: number;
}

const idsOf = (list: { id: string }[]) => list.map(({ id }) => id);

const NAMES = {
  material: (scenario: Scenario) => [...resolveMaterials(scenario.materials).keys()],
  side: (scenario: Scenario) => sideChoices(sidesOf(scenario), scenario),
  unitType: (scenario: Scenario) => [...rosterOf(scenario).keys()],
  weapon: (scenario: Scenario) => [...rowsOf(WEAPON_TABLE, scenario).keys()],
  prefab: ({ prefabs }: Scenario) => Object.keys(prefabs),
  zone: ({ zones }: Scenario) => idsOf(zones),
  unit: ({ units }: Scenario) => idsOf(units),
  vehicle: ({ vehicles }: Scenario) => idsOf(vehicles),
};

/** leva gives a number with both limits a slider, which is no use over a wide range. */
const WIDEST_SLIDER = 25;

/** `turnRadius` as "turn radius". */
export const inWords = (name: string) => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

const described = new WeakMap<z.ZodType, { properties: Record<string, Property>; required?: string[] }>();

function describe(schema: z.ZodType) {
  if (!described.has(schema)) described.set(schema, z.toJSONSchema(schema) as never);
  return described.get(schema) ?? { properties: {} };
}

function numberSettings(name: string, { type, minimum, exclusiveMinimum, maximum = Infinity }: Property) {
  const min = minimum ?? (exclusiveMinimum === undefined ? -Infinity : exclusiveMinimum + 0.01);
  const step =
    type === 'integer' || name === 'heading' || name === 'tilt' ? { step: 1 } : { step: 0.05, pad: 2 };
  return { ...step, ...(min >= 0 && { min }), ...(maximum - min <= WIDEST_SLIDER && { max: maximum }) };
}

const tidy = (name: string, { type }: Property, typed: number) =>
  roundTo(name === 'heading' ? wrapHeading(typed) : typed, type === 'integer' ? 1 : 1000);

type Write = (scenario: Scenario, name: string, value: unknown) => void;

function fieldsOfProperty(
  name: string,
  property: Property,
  value: unknown,
  scenario: Scenario,
  write: Write,
): Field[] {
  const { type, items, prefixItems, names } = property;
  const field = (settings: object, typedValue = (typed: never): unknown => typed): Field[] => [
    {
      name,
      label: inWords(name),
      hint: property.description,
      value,
      settings,
      write: (draft, typed) => write(draft, name, typedValue(typed as never)),
    },
  ];
  if (names || property.enum) return field({ options: names ? NAMES[names](scenario) : property.enum });
  if (type === 'boolean' || property.colour) return field({});
  if (type === 'string') return field({ type: 'STRING' });
  if (type === 'number' || type === 'integer')
    return field(numberSettings(name, property), (typed) => tidy(name, property, typed));
  if (prefixItems) {
    const settings = {
      ...numberSettings(name, prefixItems[0]),
      ...(prefixItems.length === 2 && { joystick: false }),
    };
    return field(settings, (typed: number[]) => typed.map((part) => roundTo(part)));
  }
  const choices = items?.enum ?? [];
  const chosen = value as string[];
  return choices.map((choice) => ({
    name: `${name}-${choice}`,
    label: choice,
    value: chosen.includes(choice),
    write: (draft, ticked) =>
      write(
        draft,
        name,
        choices.filter((other) => (other === choice ? ticked : chosen.includes(other))),
      ),
  }));
}

/** A row for each field of an object's schema that has a control. `write` is given undefined to leave a field out. */
export function schemaFields(schema: z.ZodType, values: object, scenario: Scenario, write: Write): Field[] {
  return Object.entries(describe(schema).properties).flatMap(([name, whole]) => {
    if (whole.hidden || whole.const !== undefined || name === 'id') return [];
    const property = { ...whole.anyOf?.[0], ...whole };
    const value = (values as Record<string, unknown>)[name] ?? null;
    const isRequired = describe(schema).required?.includes(name);
    if (!whole.anyOf && (isRequired || (value !== null && !property.switch)))
      return fieldsOfProperty(name, property, value, scenario, write);
    if (property.type === 'boolean') return fieldsOfProperty(name, property, false, scenario, write);
    if (!property.switch) return [];
    const first = property.prefixItems?.map(() => 0) ?? property.first;
    const tick: Field = {
      name: `has-${name}`,
      label: property.switch,
      hint: property.description,
      value: value !== null,
      write: (draft, ticked) => write(draft, name, ticked ? first : whole.anyOf ? null : undefined),
    };
    return [tick, ...(value === null ? [] : fieldsOfProperty(name, property, value, scenario, write))];
  });
}

export const inFolder = (folder: string | undefined, fields: Field[]) =>
  fields.map((field) => ({ ...field, folder }));

export function setOrRemove(target: object, name: string, value: unknown) {
  if (value === undefined) delete (target as Record<string, unknown>)[name];
  else Object.assign(target, { [name]: value });
}
