import { create } from 'zustand';
import type { Scenario } from '../../engine/scenario/schema';
import { writeScenario } from '../../formats/scenario-file';
import { useDocument } from '../state/document';
import { type Draft, newDraftId, type Origin, storeDraft } from './drafts';

const DELAY_MS = 200;
const TAB_DRAFT_KEY = 'sandtable-draft';

interface FileState extends Pick<Draft, 'id' | 'savedText' | 'origin' | 'updatedAt'> {
  /** The document that the browser has a copy of, and its text. */
  stored: Scenario | null;
  text: string;
  /** Why the browser could not keep it. */
  failure: string | null;
}

export const useFile = create<FileState>(() => ({
  id: newDraftId(),
  savedText: '',
  origin: { kind: 'browser' } as Origin,
  updatedAt: 0,
  stored: null,
  text: '',
  failure: null,
}));

export const draftIdOfThisTab = () => sessionStorage.getItem(TAB_DRAFT_KEY);
export const rememberDraftInThisTab = (id: string) => sessionStorage.setItem(TAB_DRAFT_KEY, id);

async function writeDraft(): Promise<boolean> {
  const { scenario } = useDocument.getState();
  const { id, savedText, origin, updatedAt } = useFile.getState();
  const text = writeScenario(scenario);
  try {
    const draft = await storeDraft({
      version: 1,
      id,
      name: scenario.name,
      text,
      savedText,
      origin,
      updatedAt,
    });
    rememberDraftInThisTab(draft.id);
    useFile.setState({ id: draft.id, updatedAt: draft.updatedAt, stored: scenario, text, failure: null });
    return true;
  } catch (error) {
    useFile.setState({ text, failure: (error as Error).message || 'its storage is full or switched off' });
    return false;
  }
}

let timer: ReturnType<typeof setTimeout> | undefined;
let writing = Promise.resolve(true);

/** Writes the document to the browser now, after any write in hand. Says whether that worked. */
export function autosaveNow(): Promise<boolean> {
  clearTimeout(timer);
  writing = writing.then(writeDraft);
  return writing;
}

/** Whether leaving now would lose edits. */
export function isAtRisk(): boolean {
  const { stored, savedText, origin } = useFile.getState();
  const { scenario } = useDocument.getState();
  return stored !== scenario && (origin.kind === 'browser' || writeScenario(scenario) !== savedText);
}

export function startAutosave() {
  useDocument.subscribe(({ scenario }, before) => {
    if (scenario === before.scenario || scenario === useFile.getState().stored) return;
    clearTimeout(timer);
    timer = setTimeout(autosaveNow, DELAY_MS);
  });
  addEventListener('beforeunload', (event) => {
    if (!isAtRisk()) return;
    autosaveNow();
    event.preventDefault();
  });
}
