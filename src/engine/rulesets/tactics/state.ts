import type { MatchEvent, MatchState } from '../../match/ruleset';
import type { Vec3 } from '../../math/vector';
import type { Stance } from '../../scenario/schema';
import type { Vehicle } from '../../scenario/vehicles';
import type { CoverRating } from '../../sight/cover';
import type { WalkStep } from '../../walking/walk';
import type { FireMode } from './roster';

export const PACES = ['cautious', 'rush', 'sprint'] as const;
export type Pace = (typeof PACES)[number];

export type BodyPart = 'head' | 'torso' | 'arm' | 'leg';

export interface LastKnown {
  side: string;
  position: Vec3;
  round: number;
}

interface Placed {
  id: string;
  side: string;
  position: Vec3;
  heading: number;
  /** The enemy sides that it is shown to now. */
  seenBy: string[];
  lastKnown: LastKnown[];
  /** How often it has been activated this turn. */
  activations: number;
  /** For its latest activation, in metres. */
  allowance: number;
  spent: number;
}

/** What a soldier has done since his AP last refilled. */
export interface Turn {
  /** The fastest pace that he has moved at; null if he has not moved. */
  pace: Pace | null;
  shots: FireMode[];
  stanceChanges: number;
  /** The rule that has ended his movement. */
  halted: 'shoot-standing' | 'sprint' | 'moving-slowly' | null;
  longAction: boolean;
  focus: string | null;
  /** The heading that he lays suppressive fire on. */
  suppressing: number | null;
}

export interface Soldier extends Placed {
  kind: 'soldier';
  type: string;
  stance: Stance;
  status: 'active' | 'downed' | 'dead' | 'evacuated';
  actionPoints: number;
  ammunition: number;
  wounds: { part: BodyPart; level: number }[];
  stun: number;
  pain: number;
  bleed: number;
  bloodLost: number;
  /** 1 is suppressed and 2 is pinned. */
  suppression: number;
  roundsDowned: number;
  turn: Turn;
}

export interface VehicleUnit extends Placed, Pick<Vehicle, 'type'> {
  kind: 'vehicle';
  body: NonNullable<Vehicle['body']>;
}

export type Combatant = Soldier | VehicleUnit;

export interface Watch {
  watcher: string;
  /** Checks running on which the mover was not wholly hidden. */
  inView: number;
  /** Why it last held its fire, so that the log tells only of changes. */
  held: string | null;
  /** Whether its suppressive fire has already caught the mover. */
  volleyed: boolean;
}

export interface Activation {
  unit: string;
  pace: Pace | null;
  /** What is left of a paused move, and the heading that it is to end on. */
  paused: { steps: WalkStep[]; heading: number | null } | null;
  /** The enemies that have already paused it. */
  pausedBy: string[];
  watches: Watch[];
  /** Shots fired in it by anyone: part of each die's key. */
  shots: { by: string; target: string }[];
}

export interface TacticsState extends MatchState {
  /** In turn order. */
  sides: { name: string; commandPoints: number }[];
  /** In id order. */
  units: Combatant[];
  active: Activation | null;
  /** See `MatchEvent.activation`. */
  activation: number;
  time: number;
  /** In the scenario's order; absent if it sets none. `held` counts rounds running. */
  objectives?: { id: string; held: number; met: boolean }[];
  /** The destructible solids that have been struck; absent until one is. */
  damage?: { id: string; taken: number; broken: boolean }[];
}

export interface ShotCover {
  rating: CoverRating;
  armour: number;
  id: string | null;
  material: string | null;
}

export interface TacticsEvent extends MatchEvent {
  type:
    | 'phase'
    | 'activate'
    | 'end-activation'
    | 'move'
    | 'drive'
    | 'pause'
    | 'stance'
    | 'face'
    | 'detect'
    | 'lose'
    | 'shot'
    | 'cover'
    | 'wound'
    | 'status'
    | 'hold'
    | 'reload'
    | 'suppress'
    | 'break'
    | 'objective'
    | 'result';
  /** Of a move or drive: where it went, from its start. */
  path?: Vec3[];
  /** Of a drive: the heading at each point of the path. */
  headings?: number[];
  /** Of a shot: from the eye to the target. */
  line?: [Vec3, Vec3];
  cover?: ShotCover;
  /** Of a move or drive, in seconds. */
  duration?: number;
}

export const freshTurn = (): Turn => ({
  pace: null,
  shots: [],
  stanceChanges: 0,
  halted: null,
  longAction: false,
  focus: null,
  suppressing: null,
});

export const isSoldier = (unit: Combatant): unit is Soldier => unit.kind === 'soldier';
export const isVehicle = (unit: Combatant): unit is VehicleUnit => unit.kind === 'vehicle';
export const isFighting = (unit: Combatant): unit is Soldier => isSoldier(unit) && unit.status === 'active';
/** Whether it can be activated, look about and be in the way. */
export const isPresent = (unit: Combatant) => isVehicle(unit) || unit.status === 'active';
export const isKnownTo = (side: string, unit: Combatant) => unit.side === side || unit.seenBy.includes(side);
export const unitNamed = (state: TacticsState, id: string | undefined) =>
  state.units.find((unit) => unit.id === id);
export const activeUnit = (state: TacticsState) => unitNamed(state, state.active?.unit);

/** The standing enemy soldiers that a side knows of. */
export const knownEnemies = (state: TacticsState, side: string) =>
  state.units.filter((unit) => isFighting(unit) && unit.side !== side && isKnownTo(side, unit));

export function movementLeft(unit: Combatant): number {
  if (isSoldier(unit) && (unit.turn.halted === 'shoot-standing' || unit.turn.pace === 'sprint')) return 0;
  return Math.max(0, unit.allowance - unit.spent);
}
