import { keyedDie, type RandomKey } from '../math/random';

/** One named part of a number, with the rule that gives it. */
export interface Term {
  label: string;
  value: number;
  rule: string;
}

export interface Sum {
  label: string;
  total: number;
  terms: Term[];
}

/** Adds up terms, leaving out any after the first that change nothing. */
export function sumOf(label: string, terms: Term[], least = 0): Sum {
  const total = Math.max(
    least,
    terms.reduce((sum, { value }) => sum + value, 0),
  );
  return { label, total, terms: terms.filter(({ value }, index) => index === 0 || value !== 0) };
}

/** A roll before it is made: all that a preview shows. */
export interface Odds {
  pool: number;
  target: number;
  required: number;
  /** Whether a die succeeds at or over the target, or at or under it. */
  succeeds: 'over' | 'under';
  chance: number;
  sums: Sum[];
}

export interface Roll extends Odds {
  dice: number[];
  successes: number;
  passed: boolean;
}

type Test = Pick<Odds, 'target' | 'succeeds'>;

export const isSuccess = ({ target, succeeds }: Test, die: number) =>
  succeeds === 'over' ? die >= target : die <= target;

/** The exact chance of each number of successes, from none up to the whole pool. */
export function successChances(pool: number, { target, succeeds }: Test): number[] {
  const single = Math.min(10, Math.max(0, succeeds === 'over' ? 11 - target : target)) / 10;
  let chances = [1];
  for (let die = 0; die < pool; die++) {
    const before = chances;
    chances = [...before, 0].map(
      (chance, count) => chance * (1 - single) + (before[count - 1] ?? 0) * single,
    );
  }
  return chances;
}

/** The rule 'dice-pool': d10s, each at or over the target a success. */
export function oddsOf(
  pool: number,
  target: number,
  required: number,
  sums: Sum[],
  succeeds: Odds['succeeds'] = 'over',
): Odds {
  const chance = successChances(pool, { target, succeeds })
    .slice(required)
    .reduce((sum, share) => sum + share, 0);
  return { pool, target, required, succeeds, chance: Math.min(1, chance), sums };
}

/** Each die has its own key, so a larger pool holds the smaller one's dice. */
export function rollDice(odds: Odds, seed: number, key: RandomKey): Roll {
  const dice = Array.from({ length: odds.pool }, (_, index) => keyedDie(seed, [...key, index]));
  const successes = dice.filter((die) => isSuccess(odds, die)).length;
  return { ...odds, dice, successes, passed: successes >= odds.required };
}
