import { ahead, headingTo, planDistance, roundPoint, type Vec3 } from '../../../math/vector';
import { metres } from '../../../math/words';
import type { Stance } from '../../../scenario/schema';
import { wayBack } from '../../../walking/distances';
import { posed } from '../copies';
import type { Order, OrderOf } from '../orders';
import { freeSpotNear } from '../rules/members';
import { judgeMove, type Move, maySprint } from '../rules/pace';
import { movementLeft, type Soldier } from '../state';
import { offenceOf, pathDanger } from './estimates';
import { distancesToPoint, footingOf, type Goal, metresToGo, navmeshOf } from './goals';
import { type Option, option } from './option';
import {
  firingPost,
  progressWorth,
  type Situation,
  type Spot,
  shortlist,
  spotsWithin,
  standingWorth,
} from './places';

/** It plans this many of the best places in full. */
const PLANNED = 4;
const RESCUE_WORTH = 0.3;
/** With nobody about, a goal must be this far off to be worth a sprint, which keeps no AP and sees little. */
const SPRINT_FROM_M = 45;

/** A move that has been planned, with what it is worth. */
export interface Weighed {
  label: string;
  order: OrderOf<'move'>;
  move: Move;
  terms: Record<string, number>;
}

interface Destination {
  label: string;
  to: Vec3;
  sprints?: boolean;
  bonus?: Record<string, number>;
}

const sumOf = (terms: Record<string, number>) => Object.values(terms).reduce((sum, value) => sum + value, 0);

/** The better of standing and, if he has a metre left for it, crouching. */
function worthAt(situation: Situation, position: Vec3, canCrouch: boolean, dodges: boolean) {
  const { outlook, unit, threats, targets } = situation;
  const stances: Stance[] = canCrouch && threats.length > 0 ? ['standing', 'crouched'] : ['standing'];
  const turn = unit.turn.leaned ? { ...unit.turn, leaned: null } : unit.turn;
  const poses = stances.map((stance) => Object.assign(posed(unit, position, stance), { turn }));
  const offence = offenceOf(outlook, poses[0], targets);
  return poses
    .map((there) => standingWorth(situation, there, { dodges }, offence))
    .reduce((better, other) => (sumOf(other) > sumOf(better) ? other : better));
}

const progressAt = (situation: Situation, position: Vec3) =>
  progressWorth(situation, footingOf(navmeshOf(situation.outlook, situation.unit), position));

export function worthOfMove(situation: Situation, unit: Soldier, move: Move): Record<string, number> {
  const { outlook, threats, caution } = situation;
  const sprints = move.pace === 'sprint';
  const canCrouch = !sprints && movementLeft(unit) - move.cost >= outlook.battle.tunables.stanceChangeCost;
  const { point: end } = move.steps[move.steps.length - 1];
  return Object.assign(worthAt(situation, end, canCrouch, !sprints && unit.actionPoints > 0), {
    Progress: progressAt(situation, end),
    'Fire on the way': -caution * pathDanger(outlook, unit, move, threats),
    'AP kept': sprints ? 0 : keptWorth(situation),
  });
}

export const keptWorth = ({ outlook, unit, threats }: Situation) =>
  (threats.length === 0 ? 0.01 : outlook.defends ? 0.05 : 0.03) * unit.actionPoints;

/** Along the way to the goal: half the allowance, all of it, and a sprint. */
function advances(situation: Situation, unit: Soldier): Destination[] {
  const { outlook, goal, toGo, footing, threats } = situation;
  const { battle } = outlook;
  const waypoint = goal && toGo > 0 && wayBack(goal.distances, footing, 2.4 * unit.allowance);
  const to = waypoint && freeSpotNear(battle, unit, waypoint);
  const whole = to && judgeMove(battle, unit, { to }).move;
  if (!goal || !whole) return [];

  const left = movementLeft(unit);
  const isHurried = threats.length > 0 || (goal.kind !== 'patrol' && toGo > SPRINT_FROM_M);
  const shares = [
    ...(threats.length > 0 ? [0.5] : []),
    1,
    ...(isHurried && maySprint(battle, unit) ? [2] : []),
  ];
  return shares.flatMap((share) => {
    const budget = Math.min(
      share * unit.allowance - (unit.allowance - left) - 0.2,
      goal.within > 0 ? toGo + 1 : Infinity,
    );
    let spent = 0;
    const step = whole.steps
      .filter(({ cost }) => {
        spent += cost;
        return spent <= budget;
      })
      .at(-1);
    return step
      ? [{ label: `advance on ${goal.label}`, to: roundPoint(step.point), sprints: share > 1 }]
      : [];
  });
}

function rescues({ outlook, unit }: Situation): Destination[] {
  return outlook.battle.state.units
    .filter(
      ({ side, status, position }) =>
        side === unit.side &&
        status === 'downed' &&
        planDistance(position, unit.position) <= movementLeft(unit),
    )
    .map(({ id, position }) => ({
      label: `rescue ${id}`,
      to: roundPoint(ahead(position, headingTo(position, unit.position), 0.5)),
      bonus: { Rescue: RESCUE_WORTH },
    }));
}

function coverSpots(situation: Situation, unit: Soldier, spots: Spot[]): Destination[] {
  const { outlook } = situation;
  const reach = maySprint(outlook.battle, unit) ? 2 * unit.allowance - unit.spent : movementLeft(unit);
  const near = spots.filter((spot) => spot.metres <= reach && spot.metres > 0.4);
  const guess = (spot: Spot) =>
    progressWorth(situation, spot) - (spot.metres > movementLeft(unit) ? 0.12 : 0);
  return shortlist(situation, near, outlook.skill.spots, guess).map(({ point, metres: away }) => ({
    label: 'take cover',
    to: point,
    sprints: away > movementLeft(unit),
  }));
}

const roughWorth = (situation: Situation, { to, sprints }: Destination) =>
  sumOf(worthAt(situation, to, !sprints, !sprints)) +
  progressAt(situation, to) +
  (sprints ? 0 : keptWorth(situation));

/** With no good fire from the cover in hand, a firing post becomes the goal. */
function aimedAtPost(situation: Situation, unit: Soldier, spots: Spot[], cover: Destination[]): Situation {
  const { outlook, goal } = situation;
  const isInAHurry = goal?.kind === 'objective' && outlook.urgency > 0.6;
  if (isInAHurry || !outlook.skill.tactics.includes('flanking')) return situation;
  const worths = [unit.position, ...cover.map(({ to }) => to)].map((to) =>
    worthAt(situation, to, false, true),
  );
  const bestNear = Math.max(...worths.map((worth) => worth['Field of fire'] + worth.Exposure));
  const post = firingPost(situation, spots, bestNear);
  if (!post) return situation;
  const distances = distancesToPoint(navmeshOf(outlook, unit), post.point);
  const toPost: Goal = { kind: 'objective', label: 'a firing post', distances, within: 0 };
  return { ...situation, goal: toPost, toGo: metresToGo(outlook, toPost, situation.footing) };
}

/** The moves worth making, for the soldier as he will be once he is on his feet. */
export function weighMoves(from: Situation, unit: Soldier): Weighed[] {
  const { battle } = from.outlook;
  const spots = from.targets.length > 0 ? spotsWithin(from) : [];
  const cover = spots.length > 0 ? coverSpots(from, unit, spots) : [];
  const situation = spots.length > 0 ? aimedAtPost(from, unit, spots, cover) : from;
  const always = [...advances(situation, unit), ...rescues(situation)];
  const likeliest = cover
    .map((destination) => ({ destination, worth: roughWorth(situation, destination) }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, PLANNED)
    .map(({ destination }) => destination);

  return [...likeliest, ...always].flatMap(({ label, to, bonus }): Weighed[] => {
    const order = { do: 'move', to } as const;
    const { move, refused } = judgeMove(battle, unit, order);
    if (refused) return [];
    // Under fire it runs, however short the way.
    const hurried = move.pace === 'cautious' && pathDanger(from.outlook, unit, move, from.threats) > 0;
    const taken: Move = hurried ? { ...move, pace: 'rush' } : move;
    return [
      {
        label: `${label} (${taken.pace}, ${metres(move.cost)})`,
        order: hurried ? { do: 'move', to, pace: 'rush' } : order,
        move: taken,
        terms: Object.assign(worthOfMove(situation, unit, taken), bonus),
      },
    ];
  });
}

export function moveOptions(moves: Weighed[], unit: Soldier): Option[] {
  const standUp: Order | null = unit.stance === 'standing' ? null : { do: 'stance', stance: 'standing' };
  return moves.map(({ label, order, terms }) => option(label, standUp ?? order, terms));
}
