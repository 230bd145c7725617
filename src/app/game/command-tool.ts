import { roundPoint } from '../../engine/math/vector';
import { isFighting, isPresent, unitNamed } from '../../engine/rulesets/tactics/state';
import { currentMoment, isPlayersTurn, useMatch } from '../state/match';
import { useOrders } from '../state/orders';
import { hover, select } from '../state/selection';
import { useStage } from '../state/stage';
import { hoverCandidate } from '../tools/candidate-picking';
import { headingFrom } from '../tools/placing';
import { type Pointer, snapOnPlan, type Tool } from '../tools/tool';
import { entityUnder, floorUnder } from '../viewport/picking';
import { command, commandedUnit, fireAtTarget, pointedOrder } from './commands';

/** The standing soldier or the vehicle under the pointer. */
function unitUnder({ ray }: Pointer) {
  const state = currentMoment(useMatch.getState())?.state;
  const unit = state && unitNamed(state, entityUnder(useStage.getState(), ray) ?? undefined);
  return unit && isPresent(unit) ? unit : null;
}

function pointAt(pointer: Pointer | null) {
  const floor = pointer && commandedUnit() && floorUnder(useStage.getState(), pointer.ray)?.point;
  const to = pointer && floor ? roundPoint(snapOnPlan(floor, { ...pointer, snapping: false })) : null;
  if (to || useOrders.getState().spot) useOrders.setState({ spot: to && { to } });
  return to;
}

function clickUnit(id: string) {
  const state = currentMoment(useMatch.getState())?.state;
  const unit = state && unitNamed(state, id);
  if (!unit || !isPlayersTurn()) return select([id]);
  if (unit.side === state.side) {
    select([]);
    if (state.active?.unit !== id) command({ do: 'activate', unit: id });
  } else if (!commandedUnit() || !isFighting(unit)) {
    select([id]);
  } else if (useOrders.getState().target === id) {
    fireAtTarget();
  } else {
    useOrders.setState({ target: id });
  }
}

/** The pointer in a match: a friend is activated, an enemy is targeted, and the ground is moved to. */
export const commandTool: Tool = {
  hint: '',
  hover(pointer) {
    const unit = pointer && useOrders.getState().pointing === 'move' ? unitUnder(pointer) : null;
    hover(unit?.id ?? null);
    if (!pointAt(unit ? null : pointer)) hoverCandidate(pointer);
  },
  press(pressed) {
    const unit = useOrders.getState().pointing === 'move' ? unitUnder(pressed) : null;
    if (unit) return { release: () => clickUnit(unit.id) };
    const to = pointAt(pressed);
    if (!to) return { release: () => select([]) };
    return {
      drag: (pointer) => useOrders.setState({ spot: { to, heading: headingFrom(to, pointer) } }),
      release() {
        const order = pointedOrder();
        if (order) command(order);
      },
      cancel: () => pointAt(null),
    };
  },
};
