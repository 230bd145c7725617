import type { Ruleset } from '../../match/ruleset';
import { roundPoint, roundTo } from '../../math/vector';
import { type Fault, validate, within } from '../../scenario/faults';
import type { Scenario } from '../../scenario/schema';
import { overridesSchema, tuned } from '../../scenario/tunables';
import { chooseOrder } from './ai';
import { battleOf, beginResolution, endResolution } from './battle';
import { openingSight } from './checks/opening-sight';
import { winnable } from './checks/winnable';
import { judge } from './judge';
import { openMatch } from './opening';
import { type Order, orderSchema } from './orders';
import { rosterFaults } from './roster';
import { endActivation } from './rules/turns';
import { endIfDecided } from './rules/victory';
import {
  activeUnit,
  type Combatant,
  isPresent,
  isSoldier,
  movementLeft,
  type TacticsEvent,
  type TacticsState,
} from './state';
import { TACTICS_TUNABLES } from './tunables';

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

function summaryOf(unit: Combatant) {
  const { side, position, heading } = unit;
  const soldier = isSoldier(unit) ? unit : null;
  return {
    side,
    position: roundPoint(position),
    heading,
    actionPoints: soldier?.actionPoints ?? 0,
    movementLeft: roundTo(movementLeft(unit)),
    ...(soldier && { status: soldier.status, stance: soldier.stance, ammunition: soldier.ammunition }),
  };
}

export const tactics: Ruleset<TacticsState, Order, TacticsEvent> = {
  name: 'tactics',
  rulesVersion: 1,
  orderSchema,
  faults,
  checks: [openingSight, winnable],
  tunablesOf: (scenario) => tuned(TACTICS_TUNABLES, scenario.tunables),
  start: openMatch,
  chooseOrder,

  apply(setting, state, order) {
    const battle = battleOf(setting, state);
    const { refused, resolve } = judge(battle, order);
    if (refused) return { state, events: [], refused };

    const resolution = beginResolution(battle);
    resolve(resolution);
    const active = activeUnit(resolution.state);
    if (active && !isPresent(active)) endActivation(resolution);
    endIfDecided(resolution);
    return endResolution(resolution);
  },

  summarise: ({ units }) => ({
    units: Object.fromEntries(units.map((unit) => [unit.id, summaryOf(unit)])),
    squads: {},
  }),
};
