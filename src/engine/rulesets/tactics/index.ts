import type { Ruleset } from '../../match/ruleset';
import { roundPoint, roundTo } from '../../math/vector';
import { type Fault, validate, within } from '../../scenario/faults';
import type { Scenario } from '../../scenario/schema';
import { overridesSchema, tuned } from '../../scenario/tunables';
import { chooseOrder, deliberate } from './ai/choose';
import { battleOf, beginResolution, endResolution, type Resolution } from './battle';
import { mission } from './checks/mission';
import { openingSight } from './checks/opening-sight';
import { winnable } from './checks/winnable';
import { digestOf } from './digest';
import type { TacticsEvent } from './events';
import { judge } from './judge';
import { openMatch } from './opening';
import { type Order, orderSchema } from './orders';
import { rosterFaults } from './roster';
import { bringOnWaiting, runTriggers } from './rules/triggers';
import { endActivation, passToNext } from './rules/turns';
import { endIfDecided } from './rules/victory';
import { activeUnit, type Combatant, isPresent, isSoldier, movementLeft, type TacticsState } from './state';
import { TACTICS_TUNABLES } from './tunables';
import { RULES_VERSION } from './versions';

const tunablesSchema = overridesSchema(TACTICS_TUNABLES);

function faults(scenario: Scenario): Fault[] {
  return [
    ...rosterFaults(scenario),
    ...(scenario.squads.length > 0
      ? [{ path: ['squads', 0], cause: 'the tactics ruleset has no squads; use "units"' }]
      : []),
    ...within(['tunables'], validate(tunablesSchema, scenario.tunables).faults ?? []),
  ];
}

/** What follows from any order. */
function settle(resolution: Resolution) {
  const { state } = resolution;
  if (state.result) return;
  runTriggers(resolution);
  bringOnWaiting(resolution);
  endIfDecided(resolution);
  const active = activeUnit(state);
  if (active && !isPresent(active)) endActivation(resolution);
  passToNext(resolution);
}

function summaryOf(unit: Combatant) {
  const { side, position, heading } = unit;
  return {
    side,
    position: roundPoint(position),
    heading,
    actionPoints: unit.actionPoints,
    movementLeft: roundTo(movementLeft(unit)),
    status: unit.status,
    ammunition: unit.ammunition,
    ...(isSoldier(unit) ? { stance: unit.stance } : { hull: unit.hull }),
  };
}

export const tactics: Ruleset<TacticsState, Order, TacticsEvent> = {
  name: 'tactics',
  rulesVersion: RULES_VERSION,
  orderSchema,
  faults,
  checks: [openingSight, winnable, mission],
  tunablesOf: (scenario) => tuned(TACTICS_TUNABLES, scenario.tunables),
  start: openMatch,
  chooseOrder,
  deliberate,
  digest: digestOf,

  apply(setting, state, order) {
    const battle = battleOf(setting, state);
    const { refused, resolve, ends } = judge(battle, order);
    if (refused) return { state, events: [], refused };

    const resolution = beginResolution(battle);
    resolve(resolution);
    const active = activeUnit(resolution.state);
    if (active && (ends || !isPresent(active))) endActivation(resolution);
    settle(resolution);
    return endResolution(resolution);
  },

  summarise: ({ units }) => ({
    units: Object.fromEntries(units.map((unit) => [unit.id, summaryOf(unit)])),
    squads: {},
  }),
};
