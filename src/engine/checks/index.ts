import type { Check } from './problem';
import { sharedSpot } from './shared-spot';
import { unitFooting } from './unit-footing';
import { vehicleFooting } from './vehicle-footing';

/** The quick checks that hold for every ruleset. `failingDrive` plans, so it is run apart from them. */
export const PLACEMENT_CHECKS: Check[] = [unitFooting, sharedSpot, vehicleFooting];
