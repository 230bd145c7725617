import type { Scenario } from '../../engine/scenario/schema';
import type { Solid } from '../../engine/scenario/solids';

/** What a worker lacks: the fields that changed and, of the solids, only those that did. */
export interface ScenarioDelta {
  fields: Partial<Scenario>;
  /** A number stands for the solid at that index in the worker's copy. */
  solids: (Solid | number)[] | null;
}

export function deltaBetween(before: Scenario | null, after: Scenario): ScenarioDelta {
  const { solids, ...rest } = after;
  const changed = Object.entries(rest).filter(([name, value]) => value !== before?.[name as keyof Scenario]);
  const fields = Object.fromEntries(changed);
  if (solids === before?.solids) return { fields, solids: null };
  const known = new Map(before?.solids.map((solid, index) => [solid, index]));
  return { fields, solids: solids.map((solid) => known.get(solid) ?? solid) };
}

export function withDelta(before: Scenario, { fields, solids }: ScenarioDelta): Scenario {
  const merged = solids?.map((solid) => (typeof solid === 'number' ? before.solids[solid] : solid));
  return { ...before, ...fields, solids: merged ?? before.solids };
}
