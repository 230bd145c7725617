import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { giveAiOrder, giveOrder, startMatch } from '../../../../src/engine/match/recording';
import { momentsOf } from '../../../../src/engine/match/timeline';
import { hashData } from '../../../../src/engine/math/hash';
import { tactics } from '../../../../src/engine/rulesets/tactics';
import { castRay } from '../../../../src/engine/world/rays';
import { compileWorld } from '../../../../src/engine/world/world';
import { readScenario } from '../../../../src/formats';
import { fixture } from '../../../support/command.mjs';

const scenario = readScenario(readFileSync(fixture('village')));
const world = compileWorld(scenario);
const village = (seed) => startMatch(tactics, { scenario, world, seed });

const id = fc.constantFrom(...scenario.units.map((unit) => unit.id));
const offset = fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -9, max: 9 }));
const anyOrder = fc.oneof(
  { weight: 4, arbitrary: fc.record({ do: fc.constant('activate'), unit: id }) },
  { weight: 5, arbitrary: fc.record({ do: fc.constant('move'), offset }) },
  {
    weight: 3,
    arbitrary: fc.record({
      do: fc.constant('shoot'),
      target: id,
      mode: fc.constantFrom('single', 'burst', 'rapid'),
    }),
  },
  fc.record({ do: fc.constant('suppress'), at: fc.constant([0, 0, 0]) }),
  fc.record({ do: fc.constant('endActivation'), focus: id }),
  fc.record({ do: fc.constant('stance'), stance: fc.constantFrom('standing', 'crouched', 'prone') }),
  fc.constantFrom({ do: 'resume' }, { do: 'reload' }, { do: 'endPhase' }),
);

function relativeToActive({ state }, { offset: by, ...order }) {
  const from = state.units.find((unit) => unit.id === state.active?.unit)?.position ?? [0, 0, 0];
  return by ? { ...order, to: [from[0] + by[0], 0, from[2] + by[1]] } : order;
}

test('whatever is ordered, a refusal changes nothing, nothing goes negative, and the events add up to the state', () => {
  fc.assert(
    fc.property(fc.nat(999), fc.array(anyOrder, { minLength: 30, maxLength: 80 }), (seed, orders) => {
      const match = village(seed);
      for (const order of orders) {
        const before = match.state;
        const hashBefore = hashData(before);
        const step = giveOrder(match, relativeToActive(match, order));
        expect(hashData(before)).toBe(hashBefore);
        if (step.refused) expect(step).toMatchObject({ hash: hashBefore, events: [] });
        expect(momentsOf(match.recording).at(-1).state).toEqual(match.state);
      }
      for (const {
        actionPoints = 0,
        ammunition = 0,
        position: [x, y, z],
      } of match.state.units) {
        expect(Math.min(actionPoints, ammunition)).toBeGreaterThanOrEqual(0);
        expect(castRay(world, [x, y + 0.5, z], [x, y + 1.7, z])).toEqual([]);
      }
    }),
    { numRuns: 25 },
  );
});

test('the AI fights each match to a win, and either side can', () => {
  const winners = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
    const match = village(seed);
    while (!match.state.result) giveAiOrder(match);
    return match.state.result.winner;
  });
  expect(new Set(winners)).toEqual(new Set(['blue', 'red']));
});

test("fog: moving an enemy that a side has not seen never changes its AI's order", () => {
  let compared = 0;
  const match = village(3);
  while (!match.state.result) {
    const { state, setting } = match;
    const isHidden = (unit) => unit.side !== state.side && !unit.seenBy.includes(state.side);
    if (state.units.some(isHidden)) {
      const units = state.units.map((unit) => (isHidden(unit) ? { ...unit, position: [3, 0, -6] } : unit));
      expect(tactics.chooseOrder(setting, { ...state, units })).toEqual(tactics.chooseOrder(setting, state));
      compared++;
    }
    giveAiOrder(match);
  }
  expect(compared).toBeGreaterThan(5);
});
