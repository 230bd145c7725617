import type { Setting } from '../../match/ruleset';
import { compareText } from '../../math/hash';
import { wrapHeading } from '../../math/trig';
import { sidesOf, type Unit } from '../../scenario/schema';
import { tuned } from '../../scenario/tunables';
import type { Vehicle } from '../../scenario/vehicles';
import { ontoFloor } from '../../world/floors';
import { battleOf, beginResolution, endResolution } from './battle';
import { typeOf } from './roster';
import { lookAround } from './rules/knowledge';
import { beginPhase, fullAllowance } from './rules/turns';
import { type Combatant, freshTurn, type TacticsState } from './state';
import { TACTICS_TUNABLES } from './tunables';

function musterUnits({ scenario, world }: Setting): Combatant[] {
  const tunables = tuned(TACTICS_TUNABLES, scenario.tunables);
  const placed = ({ id, side, position, heading }: Unit | Vehicle) => ({
    id,
    side,
    position: ontoFloor(world, position),
    heading: wrapHeading(heading),
    seenBy: [],
    lastKnown: [],
    activations: 0,
    allowance: 0,
    spent: 0,
  });
  const soldiers = scenario.units.map(
    (unit): Combatant => ({
      kind: 'soldier',
      ...placed(unit),
      type: unit.type,
      stance: unit.stance,
      status: 'active',
      actionPoints: tunables.actionPoints,
      ammunition: typeOf(unit).weapon.magazine,
      wounds: [],
      stun: 0,
      pain: 0,
      bleed: 0,
      bloodLost: 0,
      suppression: 0,
      roundsDowned: 0,
      turn: freshTurn(),
    }),
  );
  const vehicles = scenario.vehicles.map(
    (vehicle): Combatant => ({
      kind: 'vehicle',
      ...placed(vehicle),
      type: vehicle.type,
      body: vehicle.body ?? {},
    }),
  );
  return [...soldiers, ...vehicles]
    .map((unit) => ({ ...unit, allowance: fullAllowance({ tunables }, unit) }))
    .sort((a, b) => compareText(a.id, b.id));
}

/** The first phase begins, and every unit looks around once. */
export function openMatch(setting: Setting) {
  const named = sidesOf(setting.scenario);
  const sides = (named.length > 0 ? named : ['blue']).map((name) => ({ name, commandPoints: 0 }));
  const state: TacticsState = {
    round: 1,
    side: sides[0].name,
    result: null,
    sides,
    units: musterUnits(setting),
    active: null,
    activation: 0,
    time: 0,
  };
  const resolution = beginResolution(battleOf(setting, state));
  beginPhase(resolution);
  for (const unit of resolution.state.units) lookAround(resolution, unit);
  return endResolution(resolution);
}
