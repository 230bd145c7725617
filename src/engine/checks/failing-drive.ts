import { planDrive } from '../driving/plan';
import { driveFailings, requestFor } from '../driving/saved-drives';
import type { Check } from './problem';

export const failingDrive: Check = (scenario, world) =>
  scenario.drives.flatMap((drive) =>
    driveFailings(scenario, drive, planDrive(world, requestFor(scenario, drive))).map((failing) => ({
      severity: 'error',
      id: drive.id,
      message: `the drive ${drive.id} fails: ${failing}`,
    })),
  );
