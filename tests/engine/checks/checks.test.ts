import { expect, test } from 'vitest';
import { PLACEMENT_CHECKS } from '../../../src/engine/checks';
import { failingDrive } from '../../../src/engine/checks/failing-drive';
import { tactics } from '../../../src/engine/rulesets/tactics';
import { compileWorld } from '../../../src/engine/world/world';
import { box, jeep, scene, soldier } from '../../support/scenes';

const WALL = box('wall', [10, 0, 0], [1, 2, 8]);
const BERT = soldier('bert', 'red', [-20, 0, 20]);

function problemsOf({ units = [], ...fields }) {
  const scenario = scene({ solids: [WALL], units: [BERT, ...units], ...fields });
  const world = compileWorld(scenario);
  return [...PLACEMENT_CHECKS, ...tactics.checks, failingDrive]
    .flatMap((check) => check(scenario, world))
    .map(({ severity, id, message }) => `${severity} ${id}: ${message}`);
}

const annaAt = (position) => ({ units: [soldier('anna', 'blue', position)] });

test.each([
  ['on open ground', [0, 0, 0], []],
  ['hard against a wall', [9.3, 0, 0], []],
  ['on top of a wall', [10, 2, 0], []],
  ['inside a wall', [10, 0, 0], ['error anna: anna is inside wall']],
  ['off the ground', [99, 0, 0], ['error anna: anna stands off the ground']],
  ['in the air', [0, 1, 0], ['warning anna: anna is 1.00 m above the floor']],
  ['on another soldier', [-20.2, 0, 20], ['error anna: anna shares a spot with bert']],
])('a soldier %s', (_, position, problems) => {
  expect(problemsOf(annaAt(position))).toEqual(problems);
});

test('a vehicle whose hull is in a wall, and a drive that fails, are errors', () => {
  expect(problemsOf({ ...annaAt([0, 0, 9]), vehicles: [jeep('jeep', 'blue', [7, 0, 0])] })).toEqual([
    'error jeep: jeep cannot move: the hull overlaps wall',
  ]);
  const drives = [{ id: 'in', vehicle: 'jeep', to: [10, 0, 0] }];
  expect(problemsOf({ ...annaAt([0, 0, 9]), vehicles: [jeep('jeep', 'blue', [0, 0, 0])], drives })).toEqual([
    'error in: the drive in fails: the goal is blocked: it is inside wall',
  ]);
});

test('a scenario with one side warns that nobody can win', () => {
  expect(problemsOf({})).toEqual(['warning bert: only red has soldiers, so nobody can win']);
});
