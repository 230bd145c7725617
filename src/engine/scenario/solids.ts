import * as z from 'zod';
import { idField, lengthField, outlineField, placementFields } from './fields';

const size = z.tuple([lengthField, lengthField, lengthField]);

const commonFields = <Shape extends string>(shape: Shape) => ({
  id: idField,
  shape: z.literal(shape),
  material: z.string().default('concrete'),
  ...placementFields,
});

export const solidSchema = z.discriminatedUnion('shape', [
  z.strictObject({ ...commonFields('box'), size }),
  z.strictObject({ ...commonFields('prism'), outline: outlineField, height: lengthField }),
  // A ramp is a box cut to a wedge that rises along its heading.
  z.strictObject({ ...commonFields('ramp'), size }),
]);

export type Solid = z.infer<typeof solidSchema>;
