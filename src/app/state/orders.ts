import { create } from 'zustand';
import type { Vec3 } from '../../engine/math/vector';
import type { Order, OrderOf, PaceChoice } from '../../engine/rulesets/tactics/orders';
import type { FireMode } from '../../engine/rulesets/tactics/tables/weapons';
import type { Preview } from '../../engine/rulesets/tactics/verdict';
import { useMatch } from './match';

/** The order that the player is putting together. */
interface Orders {
  pace: PaceChoice;
  /** Null for the weapon's first. */
  mode: FireMode | null;
  target: string | null;
  /** What a click on the ground does. */
  pointing: 'move' | 'face' | 'suppress' | 'then-move';
  /** The spot under the pointer, and the heading dragged out from it. */
  spot: { to: Vec3; heading?: number } | null;
  /** The engine's word on the order under the pointer, and on every button's. */
  pointed: { order: Order; preview: Preview } | null;
  previews: Map<string, Preview>;
}

export const useOrders = create<Orders>(() => ({
  pace: 'auto',
  mode: null,
  target: null,
  pointing: 'move',
  spot: null,
  pointed: null,
  previews: new Map(),
}));

export const previewKey = (order: Order) => JSON.stringify(order);

export function shotOrder(target: string, { mode }: Pick<Orders, 'mode'>): OrderOf<'shoot'> {
  return mode ? { do: 'shoot', target, mode } : { do: 'shoot', target };
}

useMatch.subscribe(({ moments, recording }, before) => {
  if (moments === before.moments) return;
  const { state, event } = moments.at(-1) ?? {};
  const newActivation =
    state?.activation !== before.moments.at(-1)?.state.activation ||
    recording?.opening !== before.recording?.opening;
  const reset = newActivation ? { target: null, mode: null, pace: 'auto' as const } : {};
  // The rule 'auto-pause-new' targets the enemy that it stopped for.
  const spotted = event?.type === 'pause' && event.target ? { target: event.target } : {};
  useOrders.setState({ pointing: 'move', spot: null, pointed: null, ...reset, ...spotted });
});
