import { changesBetween } from '../../../match/changes';
import type { TacticsState } from '../state';
import { viewOf } from '../view';

export interface FieldChange {
  /** A unit's id, or the name of another part of the state. */
  owner: string;
  field: string;
  was: unknown;
  is: unknown;
}

type Tree = Record<string, unknown>;

/** The state as a viewpoint knows it, with its units and sides by name. */
export function stateByName(whole: TacticsState, viewpoint: string | null): Record<string, Tree> {
  const { units, sides, fired, flags, ...match } =
    viewpoint === null ? whole : viewOf(whole, viewpoint).state;
  return Object.fromEntries([
    ['the match', viewpoint === null ? { ...match, fired, flags } : match],
    ...sides
      .filter(({ name }) => (viewpoint ?? name) === name)
      .map(({ name, ...side }) => [`side ${name}`, side]),
    ...units.map(({ id, ...unit }) => [id, unit]),
  ]);
}

/** What an event changed, as far as a viewpoint knows. */
export function fieldChanges(
  before: TacticsState,
  after: TacticsState,
  viewpoint: string | null,
): FieldChange[] {
  const [old, now] = [before, after].map((state) => stateByName(state, viewpoint));
  return Object.keys({ ...old, ...now }).flatMap((owner): FieldChange[] => {
    if (!old[owner] || !now[owner]) return [{ owner, field: 'known', was: !!old[owner], is: !!now[owner] }];
    return changesBetween(old[owner], now[owner]).map(({ path, value }) => ({
      owner,
      field: path.join('.'),
      was: path.reduce<unknown>((part, key) => (part as Tree)[key], old[owner]),
      is: value,
    }));
  });
}
