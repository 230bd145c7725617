import * as z from 'zod';
import { headingField, positionField } from '../../scenario/fields';
import { STANCES } from '../../scenario/schema';
import { FIRE_MODES } from './roster';

export const PACE_CHOICES = ['auto', 'cautious', 'rush'] as const;
export type PaceChoice = (typeof PACE_CHOICES)[number];

const moveFields = { to: positionField, pace: z.enum(PACE_CHOICES).optional() };
const order = <Name extends string, Fields extends z.ZodRawShape>(name: Name, fields: Fields) =>
  z.strictObject({ do: z.literal(name), ...fields });

export const orderSchema = z.discriminatedUnion('do', [
  order('activate', { unit: z.string() }),
  order('move', { ...moveFields, heading: headingField.optional() }),
  order('resume', {}),
  order('stance', { stance: z.enum(STANCES) }),
  order('face', { heading: headingField }),
  order('shoot', {
    target: z.string(),
    mode: z.enum(FIRE_MODES).optional(),
    thenMove: z.strictObject(moveFields).optional(),
  }),
  order('reload', {}),
  order('suppress', { at: positionField }),
  order('endActivation', { focus: z.string().optional(), heading: headingField.optional() }),
  order('endPhase', {}),
  // Well formed in any orders file, and refused by this game.
  order('flick', { squad: z.string(), heading: z.number(), power: z.number() }),
]);

export type Order = z.infer<typeof orderSchema>;
export type OrderOf<Name extends Order['do']> = Extract<Order, { do: Name }>;
