import { type Odds, oddsOf, rollDice, successChances, sumOf, type Term } from '../../../match/dice';
import { keyedDie } from '../../../math/random';
import { distance, headingTo, roundTo, type Vec3 } from '../../../math/vector';
import { COVER_RATINGS, type CoverRating, OPEN, WHOLLY_HIDDEN } from '../../../sight/cover';
import {
  type Battle,
  dieKey,
  interrupt,
  metres,
  percent,
  type Resolution,
  sidesAware,
  sightOf,
  tell,
} from '../battle';
import { FIRE_MODE_TABLE, type FireMode, typeOf } from '../roster';
import type { Pace, ShotCover, Soldier } from '../state';
import { strikeSolid } from './breaking';
import { giveAway } from './knowledge';
import { downs, HIT_LOCATIONS, inflict, woundLevel } from './wounds';

/** A shot before it is fired. The preview shows this, and `fire` rolls this. */
export interface Aim {
  by: string;
  target: string;
  mode: FireMode;
  line: [Vec3, Vec3];
  odds: Odds;
  cover: ShotCover;
  /** That a hit strikes the cover. */
  coverChance: number;
  /** That the shot wounds at all, and that it puts the target down. */
  woundChance: number;
  downChance: number;
}

/** The rule 'shooting-exposes': one rating lower, but never out of cover altogether. */
export function ratingAfterShooting(rating: CoverRating): CoverRating {
  if (rating === OPEN || rating === WHOLLY_HIDDEN) return rating;
  return COVER_RATINGS[Math.max(0, COVER_RATINGS.indexOf(rating) - 1)];
}

function coverAgainst(battle: Battle, shooter: Soldier, target: Soldier): ShotCover {
  const { rating, armour, cover } = sightOf(battle, shooter, target);
  const hasFired = target.turn.shots.length > 0 || target.turn.suppressing !== null;
  return {
    rating: hasFired ? ratingAfterShooting(rating) : rating,
    armour,
    id: cover?.id ?? null,
    material: cover?.material ?? null,
  };
}

export function movingPenalty({ tunables }: Battle, pace: Pace | null, rule: string): Term {
  if (pace === 'cautious')
    return { label: 'Moving slowly', value: -tunables.slowMovingPenalty, rule: 'moving-slowly' };
  return { label: 'Moving', value: pace ? -tunables.movingPenalty : 0, rule };
}

function hitsFrom({ tunables }: Battle, mode: FireMode, bonus: number): number {
  return Math.min(FIRE_MODE_TABLE[mode].maxHits, 1 + Math.floor(bonus / tunables.successesPerExtraHit));
}

/** The exact chance that at least one hit does what `share` measures, over every way the dice can fall. */
function chanceOfAny(battle: Battle, odds: Odds, mode: FireMode, share: (bonus: number) => number): number {
  let total = 0;
  for (const [bonus, chance] of successChances(odds.pool, odds).slice(odds.required).entries()) {
    let none = 1;
    for (let hit = 0; hit < hitsFrom(battle, mode, bonus); hit++) none *= 1 - share(bonus);
    total += chance * (1 - none);
  }
  return total;
}

/** The rule 'to-hit'. `modifiers` are those that depend on why the shot is fired. */
export function aimAt(
  battle: Battle,
  shooter: Soldier,
  target: Soldier,
  mode: FireMode,
  modifiers: Term[],
): Aim {
  const { tunables } = battle;
  const { proficiency, weapon } = typeOf(battle, shooter);
  const range = distance(shooter.position, target.position);
  const pool = sumOf('Dice', [
    { label: 'Proficiency', value: proficiency, rule: 'to-hit' },
    {
      label: mode === 'burst' ? 'Short burst' : 'Rapid fire',
      value: FIRE_MODE_TABLE[mode].dice,
      rule: 'fire-modes',
    },
    ...modifiers,
    {
      label: 'Suppressed',
      value: shooter.suppression > 0 ? -tunables.suppressionPenalty : 0,
      rule: 'suppressive-fire',
    },
    { label: 'Pain', value: -shooter.pain, rule: 'wounds' },
    { label: 'Stun', value: -shooter.stun, rule: 'wounds' },
  ]);
  const required = sumOf('Successes needed', [
    { label: 'Base', value: tunables.baseRequired, rule: 'to-hit' },
    { label: `Range ${metres(range)}`, value: Math.floor(range / weapon.rangeBand + 1e-9), rule: 'to-hit' },
  ]);
  const odds = oddsOf(pool.total, weapon.targetNumber, required.total, [pool, required]);

  const cover = coverAgainst(battle, shooter, target);
  const coverChance = cover.rating / 100;
  const perHit = (effect: (level: number) => number) => (bonus: number) =>
    coverChance * effect(woundLevel(battle, weapon, target, bonus, cover).total) +
    (1 - coverChance) * effect(woundLevel(battle, weapon, target, bonus, null).total);
  const downShare = (level: number) => HIT_LOCATIONS.filter((part) => downs(battle, part, level)).length / 10;
  const { from, to } = sightOf(battle, shooter, target);
  return {
    by: shooter.id,
    target: target.id,
    mode,
    line: [from, to],
    odds,
    cover,
    coverChance,
    woundChance: chanceOfAny(battle, odds, mode, perHit(Math.sign)),
    downChance: chanceOfAny(battle, odds, mode, perHit(downShare)),
  };
}

/** The rule 'cover-roll', and then the wound. */
function landHit(
  resolution: Resolution,
  shooter: Soldier,
  target: Soldier,
  aim: Aim,
  bonus: number,
  key: (string | number)[],
) {
  const { weapon } = typeOf(resolution, shooter);
  const { cover } = aim;
  let level = woundLevel(resolution, weapon, target, bonus, null);
  if (cover.rating !== OPEN) {
    const terms = [
      { label: `Cover ${cover.rating}% (${cover.material})`, value: cover.rating / 10, rule: 'cover-rating' },
    ];
    const odds = oddsOf(1, cover.rating / 10, 1, [sumOf('Strikes cover at or under', terms)], 'under');
    const roll = rollDice(odds, resolution.seed, [...key, 'cover-roll']);
    if (roll.passed) level = woundLevel(resolution, weapon, target, bonus, cover);
    const outcome = level.total === 0 ? 'is stopped by' : roll.passed ? 'goes through' : 'clears';
    tell(resolution, {
      type: 'cover',
      rule: 'cover-roll',
      text: `the hit on ${target.id} ${outcome} ${cover.id} (${cover.material})`,
      target: target.id,
      at: target.position,
      roll,
      cover,
      sums: level.total === 0 ? [level] : [],
      seenBy: sidesAware(resolution, target),
    });
    if (roll.passed) strikeSolid(resolution, cover, weapon.damage);
  }
  if (level.total > 0) inflict(resolution, target, keyedDie(resolution.seed, [...key, 'wounds']), level);
}

export function faceToward(unit: { position: Vec3; heading: number }, point: Vec3) {
  unit.heading = roundTo(headingTo(unit.position, point));
}

/** Rolls an aimed shot. `pay` takes its cost; it runs once the shooter has been seen, as part of the shot. */
export function fire(
  resolution: Resolution,
  shooter: Soldier,
  target: Soldier,
  aim: Aim,
  rule: string,
  pay: () => void,
) {
  interrupt(resolution);
  giveAway(resolution, shooter);
  const shots = resolution.state.active?.shots ?? [];
  const repeat = shots.filter((shot) => shot.by === shooter.id && shot.target === target.id).length;
  shots.push({ by: shooter.id, target: target.id });
  pay();

  const key = dieKey(resolution, 'to-hit', shooter.id, target.id, repeat);
  const roll = rollDice(aim.odds, resolution.seed, key);
  const bonus = roll.successes - roll.required;
  const hits = roll.passed ? hitsFrom(resolution, aim.mode, bonus) : 0;
  const verb = rule.endsWith('interception') ? 'intercepts' : 'fires at';
  const outcome = hits === 0 ? 'a miss' : hits === 1 ? 'a hit' : `${hits} hits`;
  tell(resolution, {
    type: 'shot',
    rule,
    text: `${shooter.id} ${verb} ${target.id} (${percent(roll.chance)} to hit): ${outcome}`,
    by: shooter.id,
    target: target.id,
    at: shooter.position,
    line: aim.line,
    roll,
    cover: aim.cover,
    seenBy: sidesAware(resolution, shooter, target),
  });
  for (let hit = 0; hit < hits && target.status === 'active'; hit++) {
    landHit(resolution, shooter, target, aim, bonus, [...key, hit]);
  }
}
