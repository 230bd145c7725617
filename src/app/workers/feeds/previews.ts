import type { Order } from '../../../engine/rulesets/tactics/orders';
import { activeUnit, knownEnemies } from '../../../engine/rulesets/tactics/state';
import { STANCES } from '../../../engine/scenario/schema';
import { pointedOrder } from '../../game/commands';
import { currentMoment, isPlayersTurn, useMatch } from '../../state/match';
import { previewKey, shotOrder, useOrders } from '../../state/orders';
import { latestOnly, rulesWorker } from '../client';
import { watch } from './watch';

const stateToAct = () => (isPlayersTurn() ? (currentMoment(useMatch.getState())?.state ?? null) : null);

/** Every order that has a button. */
function offeredOrders(): Order[] {
  const state = stateToAct();
  if (!state) return [];
  const own = state.units.filter(({ side }) => side === state.side);
  const enemies = knownEnemies(state, state.side);
  return [
    ...own.map(({ id }): Order => ({ do: 'activate', unit: id })),
    ...enemies.map(({ id }) => shotOrder(id, useOrders.getState())),
    ...STANCES.map((stance): Order => ({ do: 'stance', stance })),
    { do: 'resume' },
    { do: 'reload' },
    { do: 'suppress', at: activeUnit(state)?.position ?? [0, 0, 0] },
  ];
}

async function previewsOf(orders: Order[]) {
  const { recording } = useMatch.getState();
  const state = stateToAct();
  if (!recording || !state || orders.length === 0) return [];
  const previews = await rulesWorker(recording.scenario).preview(recording.seed, state, orders);
  return state === stateToAct() ? previews.map((preview, index) => ({ order: orders[index], preview })) : [];
}

/** Asks the engine what each order on offer would do. */
export function feedPreviews() {
  const [runOffered, runPointed] = [latestOnly(), latestOnly()];
  watch(
    [useMatch, useOrders],
    () => ({ state: stateToAct(), mode: useOrders.getState().mode }),
    () =>
      runOffered(async () => {
        const answers = await previewsOf(offeredOrders());
        useOrders.setState({
          previews: new Map(answers.map(({ order, preview }) => [previewKey(order), preview])),
        });
      }),
  );
  watch(
    [useMatch, useOrders],
    () => ({ state: stateToAct(), order: JSON.stringify(pointedOrder()) }),
    () =>
      runPointed(async () => {
        const order = pointedOrder();
        const [pointed] = await previewsOf(order ? [order] : []);
        useOrders.setState({ pointed: pointedOrder() ? (pointed ?? null) : null });
      }),
  );
}
