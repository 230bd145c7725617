import type { Scenario } from '../scenario/schema';
import type { World } from '../world/world';

/** Something that makes a poor level, though the file is sound. */
export interface Problem {
  severity: 'error' | 'warning';
  /** The thing to blame; empty if it is the scenario as a whole. */
  id: string;
  message: string;
}

export type Check = (scenario: Scenario, world: World) => Problem[];
