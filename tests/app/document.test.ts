import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import {
  cancelPreview,
  commitPreview,
  edit,
  loadDocument,
  preview,
  redo,
  undo,
  useDocument,
} from '../../src/app/state/document';
import { allIds, freshId, removeEntities, renameEntity } from '../../src/app/state/entities';
import { useNotices } from '../../src/app/state/notices';
import { deltaBetween, withDelta } from '../../src/app/workers/scenario-delta';
import { writeScenario } from '../../src/formats';
import { box, jeep, scene } from '../support/scenes';

const FIRST = scene({
  solids: [box('wall', [0, 0, 0], [1, 1, 1]), box('crate', [5, 0, 0], [1, 1, 1])],
  zones: [
    {
      id: 'yard',
      position: [0, 0, 0],
      outline: [
        [0, 0],
        [1, 0],
        [0, 1],
      ],
    },
  ],
  vehicles: [jeep('jeep', 'blue', [9, 0, 9])],
  drives: [{ id: 'trip', vehicle: 'jeep', to: [0, 0, 9], avoid: ['yard'] }],
});
const current = () => useDocument.getState().scenario;

beforeEach(() => loadDocument(FIRST));

const EDITS = [
  (scenario, pick) =>
    scenario.solids.push(
      box(freshId(scenario, 'box'), [pick, 0, 0], [1, 1, 1], { material: 'wood', heading: 0 }),
    ),
  (scenario, pick) => removeEntities(scenario, allIds(scenario).slice(pick % 5, (pick % 5) + 1)),
  (scenario, pick) => renameEntity(scenario, allIds(scenario)[pick % 5], freshId(scenario, 'thing')),
  (scenario, pick) => scenario.solids[pick % 3]?.position.fill(pick),
];

test('any edits can be undone to the first text and redone to the last, and a worker keeps up by deltas', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...EDITS), fc.nat(20)), { maxLength: 15 }), (edits) => {
      loadDocument(FIRST);
      let workersCopy = structuredClone(FIRST);
      for (const [recipe, pick] of edits) {
        const before = current();
        expect(edit('Edit', (scenario) => recipe(scenario, pick))).toBe(true);
        workersCopy = withDelta(workersCopy, structuredClone(deltaBetween(before, current())));
      }
      expect(workersCopy).toEqual(current());
      const last = writeScenario(current());
      edits.forEach(undo);
      expect(writeScenario(current())).toBe(writeScenario(FIRST));
      edits.forEach(redo);
      expect(writeScenario(current())).toBe(last);
    }),
  );
});

test('a drag previews without touching the document, and is one step', () => {
  const slide = (x) => preview('Move', ({ solids }) => solids[0].position.fill(x, 0, 1));
  slide(1);
  cancelPreview();
  slide(2);
  slide(3);
  expect(current()).toBe(FIRST);
  commitPreview();
  expect([current().solids[0].position, useDocument.getState().past.length]).toEqual([[3, 0, 0], 1]);
});

test('an edit that would spoil the file is refused, with its cause', () => {
  expect(edit('Rename', (scenario) => renameEntity(scenario, 'crate', 'wall'))).toBe(false);
  expect(current()).toBe(FIRST);
  expect(useNotices.getState().toast.text).toContain("'wall' is already the id of solids[0]");
});

test('a worker is sent only the solid that changed', () => {
  edit('Move', ({ solids }) => solids[1].position.fill(2));
  expect(deltaBetween(FIRST, current())).toEqual({ fields: {}, solids: [0, current().solids[1]] });
});
