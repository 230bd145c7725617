import * as z from 'zod';

const materialFields = z.strictObject({
  /** The share of a sight ray that it can hide. */
  opacity: z.number().min(0).max(1),
  /** The thickness in metres at which it reaches that opacity; 0 for any thickness. */
  opaqueAt: z.number().min(0).max(100),
  /** Taken off a shot's damage for each metre crossed. */
  armour: z.number().min(0).max(100_000),
  /** Vehicles of at least this many tonnes drive through it; null if none does. */
  crushedBy: z.number().min(0).nullable(),
  colour: z.string().regex(/^#[0-9a-fA-F]{6}$/, 'expected a colour such as "#a0522d"'),
});

export type Material = z.infer<typeof materialFields>;
export const materialOverrideSchema = materialFields.partial();

const SOLID: Material = { opacity: 1, opaqueAt: 0, armour: 50, crushedBy: null, colour: '#9a9a9a' };

const BUILT_IN_MATERIALS: Record<string, Material> = {
  concrete: { ...SOLID, armour: 90, colour: '#b9bcbd' },
  brick: { ...SOLID, armour: 60, colour: '#b5614a' },
  stone: { ...SOLID, armour: 80, colour: '#8b8780' },
  sandbag: { ...SOLID, armour: 35, colour: '#cdb882' },
  steel: { ...SOLID, armour: 800, colour: '#5f7488' },
  wood: { ...SOLID, armour: 30, colour: '#a9793f' },
  glass: { ...SOLID, opacity: 0, armour: 20, colour: '#9fd8ec' },
  hedge: { ...SOLID, opaqueAt: 1, armour: 0, crushedBy: 20, colour: '#3f7d3a' },
};

/** The built-in materials with a scenario's own laid over them. */
export function resolveMaterials(overrides: Record<string, Partial<Material>>): Map<string, Material> {
  const materials = new Map(Object.entries(BUILT_IN_MATERIALS));
  for (const [name, override] of Object.entries(overrides)) {
    materials.set(name, { ...(materials.get(name) ?? SOLID), ...override });
  }
  return materials;
}
