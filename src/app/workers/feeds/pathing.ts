import type { DriveRequest } from '../../../engine/driving/plan';
import { requestFor } from '../../../engine/driving/saved-drives';
import { battleOf } from '../../../engine/rulesets/tactics/battle';
import type { Order } from '../../../engine/rulesets/tactics/orders';
import { driveRequestFor } from '../../../engine/rulesets/tactics/rules/vehicles';
import { activeUnit, isVehicle, type TacticsState } from '../../../engine/rulesets/tactics/state';
import { isPlayersTurn, isPlaying, useMatch } from '../../state/match';
import { reportError } from '../../state/notices';
import { useOrders } from '../../state/orders';
import { isDebugging } from '../../state/overlays';
import { queryOf, usePathing } from '../../state/pathing';
import { useStage } from '../../state/stage';
import { usePreferences } from '../../state/view';
import { rulesWorker } from '../client';
import { watch } from './watch';

/** The move that a vehicle is being pointed to, or else the last that one made in the activation on show. */
function requestInMatch(): DriveRequest | null {
  const { recording, moments, cursor, viewpoint } = useMatch.getState();
  const { scenario, world } = useStage.getState();
  if (!recording || !isDebugging()) return null;
  const requestOf = (state: TacticsState, order: Order) => {
    const vehicle = activeUnit(state);
    if (
      !vehicle ||
      !isVehicle(vehicle) ||
      order.do !== 'move' ||
      (viewpoint ?? vehicle.side) !== vehicle.side
    )
      return null;
    return driveRequestFor(battleOf({ scenario, world, seed: recording.seed }, state), vehicle, order);
  };

  const { spot } = useOrders.getState();
  if (spot && isPlayersTurn())
    return requestOf(moments[cursor].state, { do: 'move', to: spot.to, heading: spot.heading });
  const { activation } = moments[cursor].event;
  const drive = moments
    .slice(0, cursor + 1)
    .findLast(({ event }) => event.type === 'drive' && event.activation === activation);
  if (!drive) return null;
  const before = moments[moments.findIndex(({ step }) => step === drive.step) - 1];
  return requestOf(before.state, recording.steps[drive.step].order);
}

function currentRequest(): DriveRequest | null {
  if (isPlaying()) return requestInMatch();
  const { scenario } = useStage.getState();
  const { subject, planner } = usePathing.getState();
  const query = queryOf(scenario, subject);
  return query && { ...requestFor(scenario, query), planner };
}

export function feedPathing() {
  const stores = [useStage, usePathing, useMatch, useOrders, usePreferences];
  const failed = (error: unknown) => reportError('The planner failed', error);
  let newest = 0;
  let cleared = 0;

  watch(
    stores,
    () => ({
      world: useStage.getState().world,
      request: JSON.stringify(currentRequest()),
      via: isPlaying() ? null : usePathing.getState().via,
    }),
    ({ via }) => {
      const request = currentRequest();
      const ticket = ++newest;
      if (!request) {
        cleared = ticket;
        return usePathing.setState({ answer: null, planning: false });
      }
      usePathing.setState({ planning: true });
      rulesWorker(useStage.getState().scenario)
        .plan(request, via)
        .then((report) => {
          if (!report || ticket < cleared) return;
          const last = Math.max(0, (report.plan.trace?.decisions.length ?? 0) - 1);
          usePathing.setState(({ decision }) => ({
            answer: { ...report, request },
            planning: ticket !== newest,
            decision: Math.min(decision, last),
            hovered: null,
            pinned: null,
            probed: null,
          }));
        }, failed);
    },
  );

  const reachRequest = () => {
    const request = usePathing.getState().layers.reach ? currentRequest() : null;
    return request && { vehicle: request.vehicle, bodies: request.bodies, to: request.vehicle.position };
  };
  watch(
    stores,
    () => ({ world: useStage.getState().world, request: JSON.stringify(reachRequest()) }),
    () => {
      const request = reachRequest();
      if (!request) return usePathing.setState({ reach: null });
      rulesWorker(useStage.getState().scenario)
        .reach(request)
        .then((reach) => reach && reachRequest() && usePathing.setState({ reach }), failed);
    },
  );
}
