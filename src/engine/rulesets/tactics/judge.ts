import type { Refusal } from '../../match/ruleset';
import { headingTo } from '../../math/vector';
import { bodyAt } from '../../walking/walk';
import { type Battle, bodiesAround, isRefusal, type Resolution, refuse } from './battle';
import type { Order, OrderOf } from './orders';
import { longActionRefusal, reload, suppress, suppressionRefusal } from './rules/long-actions';
import { judgeMove, type Move } from './rules/pace';
import { changeStance, face, stanceRefusal } from './rules/posture';
import { judgeShot, knownEnemy, shoot } from './rules/shooting';
import type { Aim } from './rules/shot';
import { activate, activationRefusal, endActivation, endPhase } from './rules/turns';
import { type DriveMove, driveVehicle, judgeDrive } from './rules/vehicles';
import { walk } from './rules/walk';
import {
  type Activation,
  activeUnit,
  type Combatant,
  isVehicle,
  type Soldier,
  unitNamed,
  type VehicleUnit,
} from './state';

/** What an order would do, from what its side knows and with no die rolled. */
export interface Preview {
  refused: Refusal | null;
  move?: Move | null;
  drive?: DriveMove | null;
  aim?: Aim;
}

export interface Verdict extends Preview {
  /** Carries out exactly what the preview shows. Not to be called if it is refused. */
  resolve(resolution: Resolution): void;
}

const refused = (refusal: Refusal): Verdict => ({ refused: refusal, resolve: () => {} });

/** Hands a rule the resolution's own copy of the active unit. */
function withActive<Unit extends Combatant>(
  act: (resolution: Resolution, active: Activation, unit: Unit) => void,
) {
  return (resolution: Resolution) =>
    act(resolution, resolution.state.active as Activation, activeUnit(resolution.state) as Unit);
}

/** The rule 'resume'. */
function judgeResume(battle: Battle, unit: Soldier): Verdict {
  const { paused, pace } = battle.state.active as Activation;
  if (!paused || !pace) return refused(refuse('resume', `${unit.id} has no paused move`));
  const enemies = battle.state.units.filter(({ side }) => side !== unit.side).map(({ id }) => id);
  const bodies = bodiesAround(battle, unit).filter(({ id }) => enemies.includes(id));
  const [blocker] = paused.steps.flatMap(({ point }) => bodyAt(bodies, point) ?? []);
  if (blocker) return refused(refuse('resume', `${blocker.id} is on the path; take another`));
  const move = { ...paused, pace, cost: paused.steps.reduce((sum, { cost }) => sum + cost, 0) };
  return { refused: null, move, resolve: withActive<Soldier>((...context) => walk(...context, move)) };
}

function judgeEnding(battle: Battle, unit: Soldier, order: OrderOf<'endActivation'>): Verdict {
  const focus = order.focus === undefined ? null : knownEnemy(battle, unit, order.focus);
  if (focus && isRefusal(focus)) return refused(focus);
  const heading = focus ? headingTo(unit.position, focus.position) : order.heading;
  return {
    refused: null,
    resolve: withActive<Soldier>((resolution, _, soldier) => {
      if (heading !== undefined) face(resolution, soldier, heading);
      soldier.turn.focus = focus?.id ?? null;
      endActivation(resolution);
    }),
  };
}

type UnitOrder = Exclude<Order, { do: 'activate' | 'endPhase' | 'flick' }>;

function judgeForSoldier(battle: Battle, unit: Soldier, order: UnitOrder): Verdict {
  const act = withActive<Soldier>;
  switch (order.do) {
    case 'move': {
      const verdict = judgeMove(battle, unit, order);
      return { ...verdict, resolve: act((...context) => walk(...context, verdict.move as Move)) };
    }
    case 'resume':
      return judgeResume(battle, unit);
    case 'shoot': {
      const shot = judgeShot(battle, unit, order);
      return isRefusal(shot)
        ? refused(shot)
        : { refused: null, ...shot, resolve: act((...context) => shoot(...context, shot)) };
    }
    case 'stance':
      return {
        refused: stanceRefusal(battle, unit, order.stance),
        resolve: act((...context) => changeStance(...context, order.stance)),
      };
    case 'face':
      return {
        refused: null,
        resolve: act((resolution, _, soldier) => face(resolution, soldier, order.heading)),
      };
    case 'reload':
      return {
        refused: longActionRefusal(unit, 'a reload'),
        resolve: act((resolution, _, soldier) => reload(resolution, soldier)),
      };
    case 'suppress':
      return {
        refused: suppressionRefusal(battle, unit),
        resolve: act((resolution, _, soldier) => {
          suppress(resolution, soldier, order.at);
          endActivation(resolution);
        }),
      };
    case 'endActivation':
      return judgeEnding(battle, unit, order);
  }
}

function judgeForVehicle(battle: Battle, vehicle: VehicleUnit, order: UnitOrder): Verdict {
  if (order.do === 'endActivation') return { refused: null, resolve: endActivation };
  if (order.do !== 'move')
    return refused(refuse('vehicles-in-battle', `${vehicle.id} is a vehicle and can only drive`));
  const verdict = judgeDrive(battle, vehicle, order);
  return {
    ...verdict,
    resolve: withActive<VehicleUnit>((resolution, _, unit) =>
      driveVehicle(resolution, unit, verdict.drive as DriveMove),
    ),
  };
}

/** The one function behind every preview and every order. */
export function judge(battle: Battle, order: Order): Verdict {
  const { state } = battle;
  if (state.result) return refused(refuse('victory', 'the match is over'));
  if (order.do === 'flick')
    return refused(refuse('flick', 'there are no squads to flick in a tactics match'));
  if (order.do === 'endPhase') return { refused: null, resolve: endPhase };
  if (order.do === 'activate') {
    return {
      refused: activationRefusal(battle, order.unit),
      resolve: (resolution) => activate(resolution, unitNamed(resolution.state, order.unit) as Combatant),
    };
  }
  const unit = activeUnit(state);
  if (!unit) return refused(refuse('command-points', 'no unit is active; activate one first'));
  return isVehicle(unit) ? judgeForVehicle(battle, unit, order) : judgeForSoldier(battle, unit, order);
}
