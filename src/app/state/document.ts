import { applyPatches, type Draft, enablePatches, type Patch, produce, produceWithPatches } from 'immer';
import { create } from 'zustand';
import { sameData } from '../../engine/math/hash';
import { validateScenario } from '../../engine/rulesets';
import { fieldName } from '../../engine/scenario/faults';
import { createScenario, type Scenario } from '../../engine/scenario/schema';
import { notify } from './notices';

enablePatches();

export type Recipe = (scenario: Draft<Scenario>) => void;

interface HistoryStep {
  label: string;
  patches: Patch[];
  inverse: Patch[];
}

interface DocumentState {
  scenario: Scenario;
  /** What a drag in progress would make of it. It reaches the document, as one step, on release. */
  draft: { scenario: Scenario; label: string; recipe: Recipe } | null;
  past: HistoryStep[];
  future: HistoryStep[];
}

export const useDocument = create<DocumentState>(() => ({
  scenario: createScenario(),
  draft: null,
  past: [],
  future: [],
}));

export function loadDocument(scenario: Scenario) {
  useDocument.setState({ scenario, draft: null, past: [], future: [] });
}

/** Makes one undo step. An edit that would make the file unreadable is refused, with its cause. */
export function edit(label: string, recipe: Recipe): boolean {
  const { scenario: before, past } = useDocument.getState();
  const [scenario, patches, inverse] = produceWithPatches(before, (draft) => void recipe(draft));
  const fault = validateScenario(scenario).faults?.[0];
  if (fault) notify(`Not changed. ${fieldName(fault.path)}: ${fault.cause}`, 'warning');
  if (fault || sameData(before, scenario)) {
    cancelPreview();
    return !fault;
  }
  useDocument.setState({ scenario, draft: null, past: [...past, { label, patches, inverse }], future: [] });
  return true;
}

export function preview(label: string, recipe: Recipe) {
  const scenario = produce(useDocument.getState().scenario, (draft) => void recipe(draft));
  useDocument.setState({ draft: { scenario, label, recipe } });
}

export function commitPreview(): boolean {
  const { draft } = useDocument.getState();
  return draft !== null && edit(draft.label, draft.recipe);
}

export function cancelPreview() {
  if (useDocument.getState().draft) useDocument.setState({ draft: null });
}

export function undo() {
  const { scenario, past, future } = useDocument.getState();
  const step = past.at(-1);
  if (!step) return;
  useDocument.setState({
    scenario: applyPatches(scenario, step.inverse),
    draft: null,
    past: past.slice(0, -1),
    future: [...future, step],
  });
}

export function redo() {
  const { scenario, past, future } = useDocument.getState();
  const step = future.at(-1);
  if (!step) return;
  useDocument.setState({
    scenario: applyPatches(scenario, step.patches),
    draft: null,
    past: [...past, step],
    future: future.slice(0, -1),
  });
}
