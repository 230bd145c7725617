import { sameData } from '../../engine/math/hash';
import { wrapHeading } from '../../engine/math/trig';
import { roundPoint, roundTo, type Vec3 } from '../../engine/math/vector';
import { UNIT_TYPES } from '../../engine/rulesets/tactics/roster';
import { TACTICS_TUNABLES } from '../../engine/rulesets/tactics/tunables';
import { DRIVING_TUNABLES, type Drive } from '../../engine/scenario/drives';
import { type Scenario, STANCES } from '../../engine/scenario/schema';
import { SURFACE_KINDS } from '../../engine/scenario/surfaces';
import type { Tunable } from '../../engine/scenario/tunables';
import { bodyOf, VEHICLE_BODIES, VEHICLE_TYPES, type Vehicle } from '../../engine/scenario/vehicles';
import { sideChoices } from '../palette';
import { type Entity, findEntity, renameEntity } from '../state/entities';
import { select } from '../state/selection';
import type { Stage } from '../state/stage';
import type { Field } from '../ui/Form';

const METRES = { step: 0.05, pad: 2 };
const SIZE = { ...METRES, min: 0.01 };

/** `turnRadius` as "turn radius". */
export const inWords = (name: string) => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** A field of one entity. An undefined value removes it from the file. */
function fieldOf(
  id: string,
  name: string,
  value: unknown,
  settings?: object,
  tidy = (typed: never): unknown => typed,
): Field {
  return {
    name,
    label: inWords(name),
    value,
    settings,
    write(scenario, typed) {
      const entity = findEntity(scenario, id)?.value as Record<string, unknown>;
      entity[name] = tidy(typed as never);
      if (entity[name] === undefined) delete entity[name];
    },
  };
}

const pointField = (id: string, name: string, value: Vec3, settings = METRES) =>
  fieldOf(id, name, value, settings, roundPoint);
const choiceField = (id: string, name: string, value: string, options: readonly string[]) =>
  fieldOf(id, name, value, { options });
const tidyHeading = (degrees: number) => roundTo(wrapHeading(degrees));

export function bodyFields(vehicle: Vehicle, folder: string): Field[] {
  const { mover, ...numbers } = bodyOf(vehicle);
  return Object.entries({ ...numbers, mover }).map(([name, value]) => ({
    name,
    label: inWords(name),
    folder,
    value,
    settings: name === 'mover' ? { options: ['wheels', 'tracks'] } : { ...METRES, min: 0 },
    write({ vehicles }, typed) {
      const target = vehicles.find(({ id }) => id === vehicle.id) as Vehicle;
      const body: Record<string, unknown> = {
        ...target.body,
        [name]: typeof typed === 'number' ? roundTo(typed) : typed,
      };
      if (body[name] === VEHICLE_BODIES[target.type][name as 'length']) delete body[name];
      if (Object.keys(body).length > 0) target.body = body;
      else delete target.body;
    },
  }));
}

/** Only values that differ from the default are kept in the file. */
function tunableFields(
  table: Record<string, Tunable>,
  scenario: Scenario,
  key: 'tunables' | 'driving',
  folder: string,
): Field[] {
  return Object.entries(table).map(([name, { value, min, max, step, about }]) => ({
    name,
    label: inWords(name),
    hint: about,
    folder,
    value: (scenario[key] as Record<string, number>)[name] ?? value,
    settings: { min, max, step: step ?? 0.05 },
    write(draft, typed) {
      const overrides = draft[key] as Record<string, number>;
      overrides[name] = roundTo(typed, step ? 1 : 1000);
      if (overrides[name] === value) delete overrides[name];
    },
  }));
}

export const driverFields = (scenario: Scenario, folder: string) =>
  tunableFields(DRIVING_TUNABLES, scenario, 'driving', folder);

export function scenarioFields(scenario: Scenario): Field[] {
  const set =
    <Key extends keyof Scenario>(key: Key) =>
    (draft: Scenario, value: Scenario[Key]) =>
      void Object.assign(draft, { [key]: value });
  return [
    { name: 'name', value: scenario.name, settings: { type: 'STRING' }, write: set('name') },
    {
      name: 'seed',
      hint: 'Decides every die',
      value: scenario.seed,
      settings: { step: 1 },
      write: (draft, seed) => set('seed')(draft, Math.round(seed)),
    },
    {
      name: 'ground',
      hint: 'Its extent along x and z, in metres',
      value: { x: scenario.ground.size[0], z: scenario.ground.size[1] },
      settings: { step: 1, min: 1, joystick: false },
      write: (draft, { x, z }) => set('ground')(draft, { size: [roundTo(x), roundTo(z)] }),
    },
    ...tunableFields(TACTICS_TUNABLES, scenario, 'tunables', 'Rules'),
    ...driverFields(scenario, 'Driver'),
  ];
}

/** What a saved drive asks for. */
export function driveFields(drive: Drive, { zones }: Scenario, folder?: string): Field[] {
  const { id } = drive;
  const optional = (
    name: 'heading' | 'maxLength' | 'maxCusps',
    label: string,
    first: number,
    step: number,
  ): Field[] => [
    {
      ...fieldOf(id, name, drive[name] !== undefined, undefined, (on: boolean) => (on ? first : undefined)),
      name: `has-${name}`,
      label,
    },
    ...(drive[name] === undefined
      ? []
      : [
          fieldOf(id, name, drive[name], { step }, (typed: number) =>
            roundTo(typed, name === 'maxCusps' ? 1 : 1000),
          ),
        ]),
  ];
  const zoneField = (zone: string, index: number): Field => ({
    name: `zone-${index}`,
    label: zone,
    value: drive.cross?.includes(zone) ? 'cross' : drive.avoid?.includes(zone) ? 'avoid' : 'either',
    settings: { options: ['either', 'cross', 'avoid'] },
    write({ drives }, choice) {
      const target = drives.find((candidate) => candidate.id === id) as Drive;
      for (const demand of ['cross', 'avoid'] as const) {
        target[demand] = [
          ...(target[demand] ?? []).filter((other) => other !== zone),
          ...(choice === demand ? [zone] : []),
        ];
        if (target[demand].length === 0) delete target[demand];
      }
    },
  });
  return [
    pointField(id, 'to', drive.to),
    ...optional('heading', 'end on a heading', 0, 1),
    ...optional('maxLength', 'limit its length', 100, 0.5),
    ...optional('maxCusps', 'limit gear changes', 0, 1),
    ...zones.map((zone, index) => zoneField(zone.id, index)),
  ].map((field) => ({ ...field, folder }));
}

function ownFields({ list, value }: Entity, { scenario, world, sides }: Stage): Field[] {
  const { id } = value;
  if (list === 'drives')
    return [
      choiceField(
        id,
        'vehicle',
        value.vehicle,
        scenario.vehicles.map((vehicle) => vehicle.id),
      ),
      ...driveFields(value, scenario),
    ];
  if (list === 'squads') return [];
  const placement = [
    pointField(id, 'position', value.position),
    fieldOf(id, 'heading', value.heading, { step: 1 }, tidyHeading),
  ];
  switch (list) {
    case 'solids':
      return [
        choiceField(id, 'material', value.material, [...world.materials.keys()]),
        ...placement,
        value.shape === 'prism'
          ? fieldOf(id, 'height', value.height, SIZE, (height: number) => roundTo(height))
          : pointField(id, 'size', value.size, SIZE),
      ];
    case 'surfaces':
      return [choiceField(id, 'kind', value.kind, SURFACE_KINDS), ...placement];
    case 'zones':
      return placement;
    case 'units':
      return [
        choiceField(id, 'side', value.side, sideChoices(sides)),
        choiceField(id, 'type', value.type, Object.keys(UNIT_TYPES)),
        choiceField(id, 'stance', value.stance, STANCES),
        ...placement,
      ];
    case 'vehicles':
      return [
        choiceField(id, 'side', value.side, sideChoices(sides)),
        choiceField(id, 'type', value.type, VEHICLE_TYPES),
        ...placement,
        ...bodyFields(value, 'Body'),
      ];
  }
}

/** One thing's fields; for several, the choices that they all have, which are then set on all. */
export function entityFields(entities: Entity[], stage: Stage): Field[] {
  const [first, ...others] = entities.map((entity) => ownFields(entity, stage));
  const { id } = entities[0].value;
  if (others.length === 0) {
    const rename: Field = {
      name: 'id',
      value: id,
      settings: { type: 'STRING' },
      write: (scenario, typed) => renameEntity(scenario, id, typed.trim()),
      after: (typed) => select([(typed as string).trim()]),
    };
    return [rename, ...first];
  }

  return first.flatMap((field) => {
    const twins = [
      field,
      ...others.flatMap((fields) =>
        fields.filter(({ name, settings }) => name === field.name && sameData(settings, field.settings)),
      ),
    ];
    const { options } = (field.settings ?? {}) as { options?: string[] };
    if (!options || twins.length < entities.length) return [];
    const mixed = twins.some(({ value }) => value !== field.value);
    const write: Field['write'] = (scenario, typed) => {
      for (const twin of twins) twin.write(scenario, typed);
    };
    return [
      mixed
        ? { ...field, write, value: '(mixed)', settings: { options: ['(mixed)', ...options] } }
        : { ...field, write },
    ];
  });
}
