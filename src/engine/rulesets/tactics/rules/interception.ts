import type { Term } from '../../../match/dice';
import { nearestShare } from '../../../math/polygon';
import { lerpPoint, plan, planDistance } from '../../../math/vector';
import { WHOLLY_HIDDEN } from '../../../sight/cover';
import { arcOf } from '../../../sight/facing';
import { heightsOf } from '../../../sight/silhouette';
import { SOLDIER_WIDTH_M } from '../../../world/bodies';
import { type Battle, interrupt, percent, type Resolution, sightOf, tell } from '../battle';
import { adroitnessOf, FIRE_MODE_TABLE, typeOf } from '../roster';
import { type Activation, isFighting, isKnownTo, type Pace, type Soldier, type Watch } from '../state';
import { type Aim, aimAt, fire, movingPenalty } from './shot';

/** A reason that stays the same while only its numbers change. */
interface Hold {
  rule: string;
  reason: string;
  detail?: string;
}

export function watchOf(active: Activation, watcher: Soldier): Watch {
  let watch = active.watches.find((candidate) => candidate.watcher === watcher.id);
  if (!watch) {
    watch = { watcher: watcher.id, inView: 0, held: null, volleyed: false };
    active.watches.push(watch);
  }
  return watch;
}

/** The enemies with AP kept, in the order of the rule 'no-chain-reactions'. */
function watchersOf(battle: Battle, mover: Soldier): Soldier[] {
  return battle.state.units
    .filter(isFighting)
    .filter((unit) => unit.side !== mover.side && unit.actionPoints > 0)
    .sort((a, b) => adroitnessOf(typeOf(battle, b)) - adroitnessOf(typeOf(battle, a)));
}

function allyInTheWay(battle: Battle, watcher: Soldier, { line: [from, to] }: Aim): Soldier | undefined {
  return battle.state.units.filter(isFighting).find((ally) => {
    if (ally.side !== watcher.side || ally === watcher) return false;
    const share = nearestShare(plan(from), plan(to), plan(ally.position));
    const nearest = lerpPoint(from, to, share);
    const height = nearest[1] - ally.position[1];
    const within =
      planDistance(nearest, ally.position) < SOLDIER_WIDTH_M && height >= 0 && height <= heightsOf(ally).top;
    return within && share > 0 && share < 1;
  });
}

/** The rule 'full-lethality': a reaction does full damage, but may be less accurate. */
export function movingTargetPenalty({ tunables }: Battle, pace: Pace | null): Term {
  if (pace === 'sprint')
    return { label: 'Target sprinting', value: -tunables.sprintingTargetPenalty, rule: 'full-lethality' };
  return {
    label: 'Target rushing',
    value: pace === 'rush' ? -tunables.rushingTargetPenalty : 0,
    rule: 'full-lethality',
  };
}

/** What any reaction needs; then the shot that it would be. */
function takeAim(battle: Battle, watcher: Soldier, target: Soldier, pace: Pace | null): Aim | Hold {
  const type = typeOf(battle, watcher);
  const [mode] = type.weapon.modes;
  if (!isKnownTo(watcher.side, target)) return { rule: 'fog', reason: 'not detected' };
  if (watcher.stun >= adroitnessOf(type)) return { rule: 'too-stunned', reason: 'too stunned' };
  if (watcher.suppression > 1) return { rule: 'suppressive-fire', reason: 'pinned' };
  if (watcher.ammunition < FIRE_MODE_TABLE[mode].rounds)
    return { rule: 'fire-modes', reason: 'out of ammunition' };
  if (sightOf(battle, watcher, target).rating === WHOLLY_HIDDEN)
    return { rule: 'cover-rating', reason: 'wholly hidden' };

  const modifiers = [
    movingPenalty(battle, watcher.turn.pace, 'full-lethality'),
    movingTargetPenalty(battle, pace),
  ];
  const aim = aimAt(battle, watcher, target, mode, modifiers);
  const ally = allyInTheWay(battle, watcher, aim);
  return ally ? { rule: 'no-chain-reactions', reason: `${ally.id} is in the way` } : aim;
}

function judgeInterception(
  battle: Battle,
  watcher: Soldier,
  mover: Soldier,
  watch: Watch,
  pace: Pace | null,
): Aim | Hold {
  const inFront = arcOf(watcher, mover.position) === 'front';
  const exposed =
    inFront && isKnownTo(watcher.side, mover) && sightOf(battle, watcher, mover).rating !== WHOLLY_HIDDEN;
  watch.inView = exposed ? Math.min(2, watch.inView + 1) : 0;

  const { focus } = watcher.turn;
  if (focus !== null && focus !== mover.id)
    return { rule: 'focused-interception', reason: `focused on ${focus}` };
  if (!inFront && isKnownTo(watcher.side, mover)) return { rule: 'facing', reason: 'outside the front arc' };
  const aim = takeAim(battle, watcher, mover, pace);
  if ('reason' in aim) return aim;
  const least = battle.tunables.interceptChance;
  if (aim.woundChance <= least) {
    return {
      rule: 'interception',
      reason: 'too poor a chance',
      detail: `${percent(aim.woundChance)}, needs over ${percent(least)}`,
    };
  }
  return watch.inView < 2 ? { rule: 'interception', reason: 'only just in view' } : aim;
}

/** Whether a watcher fires on a mover who has been in view for long enough. */
export function wouldIntercept(battle: Battle, watcher: Soldier, mover: Soldier, pace: Pace): boolean {
  const watch: Watch = { watcher: watcher.id, inView: 2, held: null, volleyed: false };
  return !('reason' in judgeInterception(battle, watcher, mover, watch, pace));
}

function tellHolds(resolution: Resolution, target: Soldier, holds: (Hold & { watcher: Soldier })[]) {
  if (holds.length === 0) return;
  interrupt(resolution);
  const wording = ({ reason, detail }: Hold) => (detail ? `${reason}: ${detail}` : reason);
  const parts = [...new Set(holds.map(wording))].map((reason) => {
    const watchers = holds.filter((hold) => wording(hold) === reason).map(({ watcher }) => watcher.id);
    return `${watchers.join(', ')} (${reason})`;
  });
  tell(resolution, {
    type: 'hold',
    rule: holds.every(({ rule }) => rule === holds[0].rule) ? holds[0].rule : 'interception',
    text: `holding fire on ${target.id}: ${parts.join('; ')}`,
    target: target.id,
    at: target.position,
    // A side is not told of a mover that it has not detected.
    seenBy: [...new Set(holds.map(({ watcher }) => watcher.side))].filter((side) => isKnownTo(side, target)),
  });
}

function react(
  resolution: Resolution,
  target: Soldier,
  rule: string,
  judge: (watcher: Soldier, watch: Watch) => Aim | Hold | null,
) {
  const { active } = resolution.state;
  const holds: (Hold & { watcher: Soldier })[] = [];
  for (const watcher of watchersOf(resolution, target)) {
    if (!active || target.status !== 'active') return;
    const watch = watchOf(active, watcher);
    const verdict = judge(watcher, watch);
    if (!verdict) continue;
    if ('reason' in verdict) {
      if (watch.held !== verdict.reason) holds.push({ ...verdict, watcher });
      watch.held = verdict.reason;
      continue;
    }
    watch.held = null;
    tellHolds(resolution, target, holds.splice(0));
    fire(resolution, watcher, target, verdict, rule, () => {
      watcher.actionPoints--;
      watcher.ammunition -= FIRE_MODE_TABLE[verdict.mode].rounds;
    });
  }
  tellHolds(resolution, target, holds);
}

/** The rule 'interception', after each step of a move. */
export function intercept(resolution: Resolution, mover: Soldier, pace: Pace) {
  react(resolution, mover, 'interception', (watcher, watch) =>
    judgeInterception(resolution, watcher, mover, watch, pace),
  );
}

/** The rule 'focused-interception': as the target starts to move, or straight after it spends an AP. */
export function answerFocus(resolution: Resolution, target: Soldier, pace: Pace | null) {
  react(resolution, target, 'focused-interception', (watcher) =>
    watcher.turn.focus === target.id ? takeAim(resolution, watcher, target, pace) : null,
  );
}
