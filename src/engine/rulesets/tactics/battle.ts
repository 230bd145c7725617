import { changesBetween, copyOf, withChanges } from '../../match/changes';
import type { Refusal, Setting } from '../../match/ruleset';
import type { RandomKey } from '../../math/random';
import { tuned } from '../../scenario/tunables';
import { type Sight, sightBetween } from '../../sight/cover';
import { sceneOf } from '../../sight/dimming';
import type { Figure } from '../../sight/silhouette';
import { type Body, soldierBody, vehicleBody } from '../../world/bodies';
import { compileWorld, type World } from '../../world/world';
import { type Roster, rosterOf } from './roster';
import {
  type Combatant,
  isKnownTo,
  isPresent,
  isVehicle,
  type TacticsEvent,
  type TacticsState,
} from './state';
import { TACTICS_TUNABLES, type TacticsTunables } from './tunables';

/** What a rule may read. */
export interface Battle extends Setting {
  state: TacticsState;
  tunables: TacticsTunables;
  roster: Roster;
  /** Sight lines already cast, by where both ends and every vehicle stood. */
  sights: Map<string, Sight>;
}

/** A battle in which an order is being resolved: rules change its own copy of the state, and tell of it. */
export interface Resolution extends Battle {
  events: TacticsEvent[];
  /** The state as of the last event. */
  told: TacticsState;
  /** Tells of movement so far. It runs before any other event, which keeps the events in order. */
  tellMovement: (() => void) | null;
}

export const brokenIn = ({ damage = [] }: TacticsState) =>
  damage.filter(({ broken }) => broken).map(({ id }) => id);

const ruins = new WeakMap<World, { gone: string; world: World }>();

/** The setting's world, which is never changed, less what has been broken. */
export function worldIn({ scenario, world }: Setting, state: TacticsState): World {
  const broken = brokenIn(state);
  if (broken.length === 0) return world;
  const gone = JSON.stringify(broken);
  const last = ruins.get(world);
  const ruined = last?.gone === gone ? last.world : compileWorld(scenario, last?.world ?? world, broken);
  ruins.set(world, { gone, world: ruined });
  return ruined;
}

export function battleOf(setting: Setting, state: TacticsState): Battle {
  return {
    ...setting,
    world: worldIn(setting, state),
    state,
    roster: rosterOf(setting.scenario),
    tunables: tuned(TACTICS_TUNABLES, setting.scenario.tunables),
    sights: new Map(),
  };
}

export function beginResolution(battle: Battle): Resolution {
  return { ...battle, state: copyOf(battle.state), told: battle.state, events: [], tellMovement: null };
}

export const refuse = (rule: string, message: string): Refusal => ({ rule, message });
export const isRefusal = (value: object): value is Refusal => 'rule' in value && 'message' in value;

export const everySide = ({ state }: Battle) => state.sides.map(({ name }) => name);
/** The sides that know of any of these units. */
export const sidesAware = (battle: Battle, ...units: Combatant[]) =>
  everySide(battle).filter((side) => units.some((unit) => isKnownTo(side, unit)));

/** Call before changing the state in the middle of a move, so that the change is not told as part of the move. */
export function interrupt(resolution: Resolution) {
  resolution.tellMovement?.();
}

export function tell(
  resolution: Resolution,
  event: Omit<TacticsEvent, 'round' | 'activation' | 'time' | 'changes'>,
) {
  const { state } = resolution;
  const changes = changesBetween(resolution.told, state);
  resolution.told = withChanges(resolution.told, changes);
  resolution.events.push({
    ...copyOf(event),
    round: state.round,
    activation: state.activation,
    time: state.time,
    changes,
  });
}

/** Adds any bookkeeping done since the last event to that event, so that the events add up to the state. */
export function endResolution({ told, state, events }: Resolution) {
  events.at(-1)?.changes.push(...changesBetween(told, state));
  return { state, events, refused: null };
}

/**
 * A die's key. It names the active unit and its count of activations, not a running total, so that an
 * extra activation earlier in the round changes nobody else's luck.
 */
export function dieKey(
  { state }: Battle,
  rule: string,
  actor: string,
  target: string,
  repeat = 0,
): RandomKey {
  const active = state.units.find(({ id }) => id === state.active?.unit);
  return [state.round, state.side, active?.id ?? '', active?.activations ?? 0, rule, actor, target, repeat];
}

const sceneNow = ({ world, state }: Battle) => sceneOf(world, state.units.filter(isVehicle));

export function sightOf(battle: Battle, viewer: Figure, target: Figure): Sight {
  const place = ({ id, position, stance }: Figure) => `${id} ${position} ${stance}`;
  const vehicles = battle.state.units
    .filter(isVehicle)
    .map(({ position, heading }) => `${position} ${heading}`);
  const key = `${place(viewer)} ${place(target)} ${vehicles}`;
  const sight = battle.sights.get(key) ?? sightBetween(sceneNow(battle), viewer, target);
  battle.sights.set(key, sight);
  return sight;
}

const bodyOfUnit = (unit: Combatant): Body => (isVehicle(unit) ? vehicleBody(unit) : soldierBody(unit));

/** The other bodies that a mover's side knows of, or those that it does not. */
export function bodiesAround({ state }: Battle, mover: Combatant, known = true): Body[] {
  return state.units
    .filter((unit) => unit.id !== mover.id && isPresent(unit) && isKnownTo(mover.side, unit) === known)
    .map(bodyOfUnit);
}

export const metres = (length: number) => `${Number(length.toFixed(1))} m`;
export const percent = (share: number) => `${Math.round(share * 100)}%`;
