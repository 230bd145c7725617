import { createScenario } from '../../src/engine/scenario/schema';
import { compileWorld } from '../../src/engine/world/world';

export const box = (id, position, size, extra = {}) => ({ id, shape: 'box', position, size, ...extra });
export const ramp = (id, position, size, extra = {}) => ({ id, shape: 'ramp', position, size, ...extra });

export const soldier = (id, side, position, heading = 0, extra = {}) => ({
  id,
  side,
  type: 'rifleman',
  position,
  heading,
  ...extra,
});

export const jeep = (id, side, position, heading = 0) => ({ id, side, type: 'jeep', position, heading });

export const scene = (fields = {}) => createScenario({ ground: { size: [80, 60] }, ...fields });
export const worldOf = (solids, fields = {}) => compileWorld(scene({ solids, ...fields }));
