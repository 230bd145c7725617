import * as z from 'zod';
import { findSelfCrossing, signedArea } from '../math/polygon';

/** No coordinate or size may pass this, in metres. */
const WORLD_LIMIT_M = 10_000;

const coordinate = z.number().min(-WORLD_LIMIT_M).max(WORLD_LIMIT_M);

export const idField = z.string().min(1).max(200);
export const lengthField = z.number().positive().max(WORLD_LIMIT_M);
export const positionField = z.tuple([coordinate, coordinate, coordinate]);
export const headingField = z.number().min(-1e6).max(1e6);

export const outlineField = z
  .array(z.tuple([coordinate, coordinate]))
  .min(3)
  .max(2000)
  .superRefine((outline, context) => {
    if (outline.length < 3) return;
    const crossing = findSelfCrossing(outline);
    if (crossing) {
      context.addIssue(`the outline crosses itself: the edges from points ${crossing.join(' and ')} meet`);
    } else if (Math.abs(signedArea(outline)) < 1e-9) {
      context.addIssue('the outline encloses no area');
    }
  });

/** Where a thing stands. */
export const placementFields = { position: positionField, heading: headingField.default(0) };
