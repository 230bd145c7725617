import type { Refusal } from '../../../match/ruleset';
import type { Stance } from '../../../scenario/schema';
import { planWalk, type WalkStep } from '../../../walking/walk';
import { type Battle, bodiesAround, metres, refuse } from '../battle';
import type { OrderOf } from '../orders';
import { PACES, type Pace, type Soldier } from '../state';

const TOLERANCE_M = 1e-6;

/** A move that the rules allow. The preview shows this, and `walk` takes it. */
export interface Move {
  /** Their costs are in allowance, stance included. */
  steps: WalkStep[];
  cost: number;
  pace: Pace;
  heading: number | null;
}

/** A refused move still has its path, so that the preview can show how far over it is. */
export type MoveVerdict = { move: Move; refused: null } | { move: Move | null; refused: Refusal };

export const fasterOf = (pace: Pace, other: Pace | null) =>
  other && PACES.indexOf(other) > PACES.indexOf(pace) ? other : pace;

export function haltedRefusal({ id, turn }: Soldier): Refusal | null {
  if (turn.halted === 'shoot-standing')
    return refuse('shoot-standing', `${id} shot on the spot and gave up all movement`);
  return turn.halted === 'sprint' ? refuse('sprint', `${id} has sprinted, and that ends his movement`) : null;
}

/** The rule 'sprint': only as the first thing in a turn, or to carry on one that was paused. */
function maySprint({ state }: Battle, { turn, activations }: Soldier): boolean {
  if (state.active?.pace === 'sprint') return true;
  return activations === 1 && turn.pace === null && turn.shots.length === 0 && !turn.longAction;
}

/** The rule 'pace': judged on the activation's whole distance, and it only rises. */
export function judgeMove(
  battle: Battle,
  unit: Soldier,
  order: Omit<OrderOf<'move'>, 'do'>,
  afterShot = false,
): MoveVerdict {
  const halted = haltedRefusal(unit);
  if (halted) return { move: null, refused: halted };
  const walk = planWalk(battle.world, unit.position, order.to, bodiesAround(battle, unit));
  if ('why' in walk) return { move: null, refused: refuse('stance', walk.why) };
  if (walk.steps.length === 0)
    return { move: null, refused: refuse('stance', `${unit.id} is already there`) };

  const rate = stanceCost(battle, unit.stance);
  const { id, allowance } = unit;
  const total = unit.spent + walk.cost * rate;
  const within = (share: number) => total <= allowance * share + TOLERANCE_M;
  const choice = order.pace ?? 'auto';
  const earned = choice !== 'auto' ? choice : within(0.5) ? 'cautious' : within(1) ? 'rush' : 'sprint';
  const move: Move = {
    steps: walk.steps.map(({ point, cost }) => ({ point, cost: cost * rate })),
    cost: walk.cost * rate,
    pace: fasterOf(earned, battle.state.active?.pace ?? null),
    heading: order.heading ?? null,
  };

  if (earned === 'sprint' && (afterShot || !maySprint(battle, unit))) {
    const message = `${metres(total)} is past ${id}'s ${metres(allowance)}, and a sprint must be the first thing in a turn`;
    return { move, refused: refuse('sprint', message) };
  }
  const quota = { cautious: 0.5, rush: 1, sprint: 2 }[earned];
  if (!within(quota)) {
    return {
      move,
      refused: refuse(
        'pace',
        `${metres(total)} is past ${id}'s ${earned} quota of ${metres(allowance * quota)}`,
      ),
    };
  }
  if (unit.turn.halted === 'moving-slowly' && !(battle.state.active?.paused && within(0.5))) {
    return {
      move,
      refused: refuse('moving-slowly', `${id} shot while moving slowly, and may go no farther`),
    };
  }
  return { move, refused: null };
}

/** The rule 'stance': the allowance that a metre takes. */
export function stanceCost({ tunables }: Battle, stance: Stance): number {
  return { standing: 1, crouched: tunables.crouchedCost, prone: tunables.proneCost }[stance];
}
