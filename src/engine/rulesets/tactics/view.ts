import type { Vec3 } from '../../math/vector';
import type { Battle } from './battle';
import { type Combatant, isKnownTo, type TacticsState, type Trace } from './state';

/** What a side keeps of an enemy that it cannot see. One that was only heard has no name. */
export interface Marker {
  id: string | null;
  position: Vec3;
  round: number;
}

const NO_CONDUCT = { behaviour: null, route: null, zone: null };

/** The rule 'fog': the match as one side knows it, with the markers that it keeps of the rest. */
export function viewOf(state: TacticsState, side: string): { state: TacticsState; markers: Marker[] } {
  const marked = (id: string | null, traces: Trace[]) =>
    traces.filter((trace) => trace.side === side).map(({ position, round }) => ({ id, position, round }));
  const markers = state.units.flatMap(({ id, lastKnown, heard }) => [
    ...marked(id, lastKnown),
    ...marked(null, heard),
  ]);
  const units = state.units
    .filter((unit) => isKnownTo(side, unit))
    .map(
      (unit): Combatant => ({
        ...unit,
        seenBy: unit.side === side ? [] : [side],
        lastKnown: [],
        heard: [],
        conduct: unit.side === side ? unit.conduct : NO_CONDUCT,
      }),
    );
  const isShown = (id: string) => units.some((unit) => unit.id === id);
  const active =
    state.active && isShown(state.active.unit) ? { ...state.active, watches: [], listeners: [] } : null;
  return { state: { ...state, units, active, queue: state.queue?.filter(isShown) ?? null }, markers };
}

/** Previews, refusals and the AI read this, or a detour would give a hidden enemy away. */
export const asSeenBy = (battle: Battle, side: string): Battle => ({
  ...battle,
  state: viewOf(battle.state, side).state,
});
