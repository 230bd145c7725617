import type { Refusal } from '../../../match/ruleset';
import { type Battle, everySide, metres, type Resolution, refuse, sidesAware, tell } from '../battle';
import { mobilityOf, typeOf } from '../roster';
import {
  activeUnit,
  type Combatant,
  freshTurn,
  isFighting,
  isPresent,
  isSoldier,
  isVehicle,
  unitNamed,
} from '../state';
import { lookAround, loseIfUnseen } from './knowledge';
import { endRound } from './victory';
import { legFactor, tendWounds } from './wounds';

/** The rule 'repeat-activation': the share of its allowance that each activation in a turn gives. */
const ALLOWANCE_SHARES = [1, 2 / 3, 1 / 3];

const sideToAct = ({ state }: Battle) =>
  state.sides.find(({ name }) => name === state.side) ?? state.sides[0];

const commandCost = ({ tunables }: Battle, unit: Combatant) =>
  isVehicle(unit) ? tunables.vehicleCommandCost : tunables.infantryCommandCost;

/** The rule 'action-points': the allowance of a turn's first activation. */
export function fullAllowance(battle: Battle, unit: Combatant): number {
  const { tunables } = battle;
  if (isVehicle(unit)) return tunables.vehicleAllowance;
  return tunables.metresPerMobility * mobilityOf(typeOf(battle, unit)) * legFactor(unit);
}

function repeatRefusal(unit: Combatant): Refusal | null {
  const barred = (why: string) => refuse('repeat-activation', `${unit.id} cannot be activated again: ${why}`);
  if (unit.activations >= ALLOWANCE_SHARES.length)
    return barred(`${ALLOWANCE_SHARES.length} times a turn is the most`);
  if (!isSoldier(unit)) return null;
  if (unit.turn.halted === 'shoot-standing') return barred('he shot on the spot');
  if (unit.turn.pace === 'sprint') return barred('he sprinted');
  return unit.turn.longAction ? barred('he took a long action') : null;
}

/** The rule 'command-points'. */
export function activationRefusal(battle: Battle, id: string): Refusal | null {
  const { side } = battle.state;
  const unit = unitNamed(battle.state, id);
  if (unit?.side !== side)
    return refuse('command-points', `it is ${side}'s phase, and ${side} has no unit called ${id}`);
  if (!isPresent(unit)) return refuse('downed', `${id} is out of the fight`);
  const cost = commandCost(battle, unit);
  const { commandPoints } = sideToAct(battle);
  const short = refuse('command-points', `${id} takes ${cost} CP, and ${side} has ${commandPoints}`);
  return repeatRefusal(unit) ?? (commandPoints < cost ? short : null);
}

export function endActivation(resolution: Resolution) {
  const unit = activeUnit(resolution.state);
  if (!unit) return;
  resolution.state.active = null;
  const kept =
    isFighting(unit) && unit.actionPoints > 0 ? `, keeping ${unit.actionPoints} AP to intercept` : '';
  const focus = isFighting(unit) && unit.turn.focus !== null ? unit.turn.focus : null;
  tell(resolution, {
    type: 'end-activation',
    rule: focus === null ? 'action-points' : 'focused-interception',
    text: `${unit.id}'s activation ends${kept}${focus === null ? '' : `, focused on ${focus}`}`,
    by: unit.id,
    at: unit.position,
    seenBy: [unit.side],
  });
}

export function activate(resolution: Resolution, unit: Combatant) {
  const { state } = resolution;
  endActivation(resolution);
  const cost = commandCost(resolution, unit);
  sideToAct(resolution).commandPoints -= cost;
  unit.allowance = fullAllowance(resolution, unit) * ALLOWANCE_SHARES[unit.activations++];
  unit.spent = 0;
  if (isSoldier(unit)) Object.assign(unit.turn, { halted: null, focus: null });
  state.activation++;
  state.active = { unit: unit.id, pace: null, paused: null, pausedBy: [], watches: [], shots: [] };
  const again = unit.activations > 1;
  tell(resolution, {
    type: 'activate',
    rule: again ? 'repeat-activation' : 'command-points',
    text: `${unit.side} activates ${unit.id}${again ? ' again' : ''} for ${cost} CP, with ${metres(unit.allowance)} to move`,
    by: unit.id,
    at: unit.position,
    seenBy: sidesAware(resolution, unit),
  });
  lookAround(resolution, unit);
}

export function beginPhase(resolution: Resolution) {
  const { state, tunables } = resolution;
  const own = state.units.filter((unit) => unit.side === state.side);
  const leaders = own.filter(isFighting).filter((unit) => typeOf(resolution, unit).leader).length;
  const side = sideToAct(resolution);
  side.commandPoints = Math.min(
    tunables.commandPointCap,
    side.commandPoints + tunables.commandPoints + leaders,
  );
  for (const unit of own) {
    Object.assign(unit, { activations: 0, spent: 0, allowance: fullAllowance(resolution, unit) });
    if (isFighting(unit)) Object.assign(unit, { actionPoints: tunables.actionPoints, turn: freshTurn() });
  }
  state.activation++;
  const text = `round ${state.round}: ${side.name}'s phase, with ${side.commandPoints} CP`;
  tell(resolution, { type: 'phase', rule: 'command-points', text, seenBy: everySide(resolution) });
  for (const unit of own.filter(isSoldier)) tendWounds(resolution, unit);
}

export function endPhase(resolution: Resolution) {
  const { state } = resolution;
  endActivation(resolution);
  for (const unit of state.units) {
    if (unit.side !== state.side) loseIfUnseen(resolution, state.side, unit);
    else if (isSoldier(unit)) unit.suppression = Math.max(0, unit.suppression - 1);
  }
  const next = (state.sides.indexOf(sideToAct(resolution)) + 1) % state.sides.length;
  if (next === 0 && endRound(resolution)) return;
  if (next === 0) state.round++;
  state.side = state.sides[next].name;
  beginPhase(resolution);
}
