import { headingTo, roundTo } from '../../engine/math/vector';
import type { Order } from '../../engine/rulesets/tactics/orders';
import { activeUnit, type Combatant, isVehicle, knownEnemies } from '../../engine/rulesets/tactics/state';
import { currentMoment, giveOrder, isPlayersTurn, useMatch } from '../state/match';
import { shotOrder, useOrders } from '../state/orders';

/** The unit that the player is giving orders to now. */
export function commandedUnit(match = useMatch.getState()): Combatant | null {
  const state = isPlayersTurn(match) && currentMoment(match)?.state;
  return (state && activeUnit(state)) || null;
}

/** The order that a click on the ground would give. */
export function pointedOrder(): Order | null {
  const unit = commandedUnit();
  const orders = useOrders.getState();
  const { spot, pointing, pace, target } = orders;
  if (!unit || !spot) return null;
  if (pointing === 'face') return { do: 'face', heading: roundTo(headingTo(unit.position, spot.to), 1) };
  if (pointing === 'suppress') return { do: 'suppress', at: spot.to };
  if (pointing === 'then-move' && target)
    return { ...shotOrder(target, orders), thenMove: { to: spot.to, pace } };
  return isVehicle(unit) ? { do: 'move', ...spot } : { do: 'move', ...spot, pace };
}

export function command(order: Order) {
  if (isPlayersTurn()) giveOrder(order);
}

export function fireAtTarget() {
  const orders = useOrders.getState();
  if (orders.target) command(shotOrder(orders.target, orders));
}

export function cycleTarget() {
  const state = currentMoment(useMatch.getState())?.state;
  const enemies = state ? knownEnemies(state, state.side) : [];
  const index = enemies.findIndex(({ id }) => id === useOrders.getState().target);
  useOrders.setState({ target: enemies[(index + 1) % enemies.length]?.id ?? null });
}

export function togglePointing(pointing: 'face' | 'suppress' | 'then-move') {
  useOrders.setState((orders) => ({ pointing: orders.pointing === pointing ? 'move' : pointing }));
}
