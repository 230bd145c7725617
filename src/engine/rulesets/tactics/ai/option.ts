import { roundTo } from '../../../math/vector';
import type { Order } from '../orders';

/** Something that the AI could do, scored in soldiers: 1 is an enemy put down. */
export interface Option {
  label: string;
  /** The first order that it takes. */
  order: Order;
  score: number;
  terms: { label: string; value: number }[];
}

export function option(label: string, order: Order, parts: Record<string, number>): Option {
  const terms = Object.entries(parts)
    .map(([name, value]) => ({ label: name, value: roundTo(value) }))
    .filter(({ value }) => value !== 0);
  return { label, order, terms, score: roundTo(terms.reduce((sum, { value }) => sum + value, 0)) };
}

export const bestFirst = (options: Option[]) => options.toSorted((a, b) => b.score - a.score);
