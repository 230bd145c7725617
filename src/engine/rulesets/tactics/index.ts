import type { Check } from '../../checks/problem';
import type { Ruleset } from '../../match/ruleset';
import { roundPoint, roundTo } from '../../math/vector';
import { type Fault, unknownName, validate, within } from '../../scenario/faults';
import type { Scenario } from '../../scenario/schema';
import { overridesSchema, tuned } from '../../scenario/tunables';
import { chooseOrder } from './ai';
import { battleOf, beginResolution, endResolution } from './battle';
import { judge } from './judge';
import { openMatch } from './opening';
import { type Order, orderSchema } from './orders';
import { UNIT_TYPES } from './roster';
import { endActivation } from './rules/turns';
import { endIfEliminated, fightingSides } from './rules/victory';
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

function faults({ units, squads, tunables }: Scenario): Fault[] {
  const known = Object.keys(UNIT_TYPES);
  return [
    ...units.flatMap(({ type }, index) =>
      known.includes(type)
        ? []
        : [{ path: ['units', index, 'type'], cause: unknownName('type', type, known) }],
    ),
    ...(squads.length > 0
      ? [{ path: ['squads', 0], cause: 'the tactics ruleset has no squads; use "units"' }]
      : []),
    ...within(['tunables'], validate(tunablesSchema, tunables).faults ?? []),
  ];
}

const nobodyToFight: Check = (scenario) => {
  const [side, rival] = fightingSides(scenario);
  if (side === undefined || rival !== undefined) return [];
  return [
    {
      severity: 'warning',
      id: scenario.units[0].id,
      message: `only ${side} has soldiers, so nobody can win`,
    },
  ];
};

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
  checks: [nobodyToFight],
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
    endIfEliminated(resolution);
    return endResolution(resolution);
  },

  summarise: ({ units }) => ({
    units: Object.fromEntries(units.map((unit) => [unit.id, summaryOf(unit)])),
    squads: {},
  }),
};
