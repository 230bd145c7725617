import type { WeighedOption } from '../../../match/ruleset';
import { roundTo } from '../../../math/vector';
import type { Order } from '../orders';

/** Scored in soldiers: 1 is an enemy put down. */
export type Option = WeighedOption<Order>;

export function option(label: string, order: Order, parts: Record<string, number>): Option {
  const terms = Object.entries(parts)
    .map(([name, value]) => ({ label: name, value: roundTo(value) }))
    .filter(({ value }) => value !== 0);
  return { label, order, terms, score: roundTo(terms.reduce((sum, { value }) => sum + value, 0)) };
}

export const bestFirst = (options: Option[]) => options.toSorted((a, b) => b.score - a.score);
