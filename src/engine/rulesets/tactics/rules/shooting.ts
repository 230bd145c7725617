import type { Term } from '../../../match/dice';
import type { Refusal } from '../../../match/ruleset';
import { WHOLLY_HIDDEN } from '../../../sight/cover';
import { type Battle, type Resolution, refuse, sightOf } from '../battle';
import type { OrderOf } from '../orders';
import { FIRE_MODE_TABLE, type FireMode, typeOf } from '../roster';
import { type Activation, isFighting, isKnownTo, isVehicle, type Soldier, unitNamed } from '../state';
import { answerFocus } from './interception';
import { judgeMove, type Move } from './pace';
import { type Aim, aimAt, faceToward, fire, movingPenalty } from './shot';
import { walk } from './walk';

export interface Shot {
  aim: Aim;
  /** The locked path of `shoot-then-move`. */
  move: Move | null;
}

export function noShotAfterMove({ id, turn }: Soldier): Refusal | null {
  if (turn.pace === null) return null;
  return refuse(
    'no-shot-after-move',
    `${id} has moved and cannot shoot this turn; AP left over buy interception`,
  );
}

/** The rule 'second-shot': another single shot if the weapon allows, or rapid fire sustained. */
function secondShotRefusal(battle: Battle, unit: Soldier, mode: FireMode): Refusal | null {
  const { shots } = unit.turn;
  const { weapon } = typeOf(battle, unit);
  const last = shots.at(-1);
  if (!last || (last === 'rapid' && mode === 'rapid')) return null;
  if (last !== 'single' || mode !== 'single') {
    return refuse(
      'second-shot',
      `a ${FIRE_MODE_TABLE[mode].label} cannot follow a ${FIRE_MODE_TABLE[last].label}`,
    );
  }
  return shots.length < weapon.singleShotsPerTurn
    ? null
    : refuse('second-shot', `a ${weapon.name} cannot fire again this turn`);
}

export function knownEnemy({ state }: Battle, unit: Soldier, id: string): Soldier | Refusal {
  const target = unitNamed(state, id);
  // One answer for a hidden enemy and for a wrong id, so that a refusal gives nobody away.
  if (!target || !isKnownTo(unit.side, target))
    return refuse('fog', `${unit.side} sees no enemy called ${id}`);
  if (target.side === unit.side) return refuse('to-hit', `${id} is on ${unit.id}'s own side`);
  if (isVehicle(target)) return refuse('vehicles-in-battle', `small arms cannot harm ${id}`);
  return isFighting(target) ? target : refuse('downed', `${id} is already out of the fight`);
}

function weaponRefusal(battle: Battle, unit: Soldier, mode: FireMode, moving: boolean): Refusal | null {
  const { weapon } = typeOf(battle, unit);
  const { label, rounds } = FIRE_MODE_TABLE[mode];
  if (moving && mode === 'rapid')
    return refuse('shoot-then-move', 'only a single shot or a short burst may precede a move');
  if (!weapon.modes.includes(mode)) return refuse('fire-modes', `a ${weapon.name} has no ${label}`);
  if (unit.ammunition < rounds)
    return refuse('fire-modes', `a ${label} takes ${rounds}, and ${unit.id} has ${unit.ammunition} rounds`);
  return null;
}

export function judgeShot(battle: Battle, unit: Soldier, order: OrderOf<'shoot'>): Shot | Refusal {
  const { weapon } = typeOf(battle, unit);
  const mode = order.mode ?? weapon.modes[0];
  const moved = noShotAfterMove(unit);
  if (moved) return moved;
  const { move, refused } = order.thenMove
    ? judgeMove(battle, unit, order.thenMove, true)
    : { move: null, refused: null };
  if (refused) return refused;
  if (unit.actionPoints < 1) return refuse('action-points', `${unit.id} has no AP left`);
  const second = secondShotRefusal(battle, unit, mode);
  if (second) return second;
  const target = knownEnemy(battle, unit, order.target);
  if ('rule' in target) return target;
  const unfit = weaponRefusal(battle, unit, mode, move !== null);
  if (unfit) return unfit;
  const { rating, cover } = sightOf(battle, unit, target);
  if (rating === WHOLLY_HIDDEN)
    return refuse('cover-rating', `${target.id} is wholly hidden from ${unit.id} by ${cover?.id}`);

  const sustained = mode === 'rapid' && unit.turn.shots.length > 0;
  const modifiers: Term[] = [
    movingPenalty(battle, move?.pace ?? null, 'shoot-then-move'),
    { label: 'Recoil', value: sustained ? -weapon.recoil : 0, rule: 'second-shot' },
  ];
  return { aim: aimAt(battle, unit, target, mode, modifiers), move };
}

/** The rules 'shoot-standing' and 'shoot-then-move'. */
export function shoot(resolution: Resolution, active: Activation, unit: Soldier, { aim, move }: Shot) {
  const target = unitNamed(resolution.state, aim.target) as Soldier;
  const rule = move ? 'shoot-then-move' : unit.turn.shots.length > 0 ? 'second-shot' : 'shoot-standing';
  fire(resolution, unit, target, aim, rule, () => {
    faceToward(unit, target.position);
    unit.actionPoints--;
    unit.ammunition -= FIRE_MODE_TABLE[aim.mode].rounds;
    unit.turn.shots.push(aim.mode);
    if (!move) unit.turn.halted = 'shoot-standing';
    else if (move.pace === 'cautious') unit.turn.halted = 'moving-slowly';
    // The rule 'half-allowance': what a short path would leave of that half is spent at once.
    if (move) unit.spent = Math.max(unit.spent, unit.allowance / 2 - move.cost);
  });
  answerFocus(resolution, unit, null);
  if (move && unit.status === 'active') walk(resolution, active, unit, move);
}
