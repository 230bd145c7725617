import type { Setting } from '../../match/ruleset';
import { compareText } from '../../math/hash';
import { wrapHeading } from '../../math/trig';
import { sidesOf, type Unit } from '../../scenario/schema';
import { type Vehicle, vehiclesOf } from '../../scenario/vehicles';
import { ontoFloor } from '../../world/floors';
import { type Battle, battleOf, beginResolution, endResolution } from './battle';
import { typeOf } from './roster';
import { lookAround } from './rules/knowledge';
import { beginPhase, fullAllowance } from './rules/turns';
import { type Combatant, freshTurn, type Soldier, type TacticsState } from './state';

function placed({ world }: Battle, { id, side, position, heading }: Unit | Vehicle) {
  return {
    id,
    side,
    position: ontoFloor(world, position),
    heading: wrapHeading(heading),
    seenBy: [],
    lastKnown: [],
    activations: 0,
    allowance: 0,
    spent: 0,
  };
}

export function musterSoldier(battle: Battle, unit: Unit): Soldier {
  return {
    kind: 'soldier',
    ...placed(battle, unit),
    type: unit.type,
    stance: unit.stance,
    status: 'active',
    actionPoints: battle.tunables.actionPoints,
    ammunition: typeOf(battle, unit).weapon.magazine,
    wounds: [],
    stun: 0,
    pain: 0,
    bleed: 0,
    bloodLost: 0,
    suppression: 0,
    roundsDowned: 0,
    turn: freshTurn(),
  };
}

/** Everyone in place, before the first phase and before anyone has looked around. */
export function musterBattle(setting: Setting): Battle {
  const { scenario } = setting;
  const named = sidesOf(scenario);
  const sides = (named.length > 0 ? named : ['blue']).map((name) => ({ name, commandPoints: 0 }));
  const state: TacticsState = {
    round: 1,
    side: sides[0].name,
    result: null,
    sides,
    units: [],
    active: null,
    activation: 0,
    time: 0,
  };
  if (scenario.objectives.length > 0)
    state.objectives = scenario.objectives.map(({ id }) => ({ id, held: 0, met: false }));

  const battle = battleOf(setting, state);
  const vehicles = vehiclesOf(scenario).map(
    (vehicle): Combatant => ({
      kind: 'vehicle',
      ...placed(battle, vehicle),
      type: vehicle.type,
      body: vehicle.body ?? {},
    }),
  );
  state.units = [...scenario.units.map((unit) => musterSoldier(battle, unit)), ...vehicles]
    .map((unit) => ({ ...unit, allowance: fullAllowance(battle, unit) }))
    .sort((a, b) => compareText(a.id, b.id));
  return battle;
}

/** The first phase begins, and every unit looks around once. */
export function openMatch(setting: Setting) {
  const resolution = beginResolution(musterBattle(setting));
  beginPhase(resolution);
  for (const unit of resolution.state.units) lookAround(resolution, unit);
  return endResolution(resolution);
}
