import { fileOpen } from 'browser-fs-access';
import { isIntact } from '../../engine/match/timeline';
import { createScenario, type Scenario } from '../../engine/scenario/schema';
import { readRecording } from '../../formats/recording-file';
import { readScenario, writeScenario } from '../../formats/scenario-file';
import { loadDocument } from '../state/document';
import { stopPlaying, type TacticsRecording, viewRecording } from '../state/match';
import { notify, reportError } from '../state/notices';
import { ask, usePathing } from '../state/pathing';
import { select } from '../state/selection';
import { frameGround } from '../viewport/camera';
import { rulesWorker } from '../workers/client';
import { autosaveNow, draftIdOfThisTab, isAtRisk, rememberDraftInThisTab, useFile } from './autosave';
import { type Draft, listDrafts, newDraftId, type Origin } from './drafts';
import { fetchServedFile } from './served-file';

const KEPT = { footnote: 'The open document is unchanged.' };
const FIRST_EXAMPLE = 'village';

const exampleFiles = import.meta.glob<string>('../../../fixtures/*.scenario.json', {
  query: '?raw',
  import: 'default',
});
export const EXAMPLES = new Map(
  Object.entries(exampleFiles).map(([path, load]) => [path.replace(/^.*\/|\..*$/g, ''), load]),
);

export const wasCancelled = (error: unknown) => error instanceof DOMException && error.name === 'AbortError';
export const baseName = (path: string) => path.replace(/^.*[\\/]/, '');

type Identity = Pick<Draft, 'id' | 'savedText' | 'origin' | 'updatedAt'>;

/** Replaces the open document, which stays under File, Recent. */
async function adopt(scenario: Scenario, identity: Identity) {
  const isFirst = useFile.getState().text === '';
  if (!isFirst && isAtRisk() && !(await autosaveNow())) {
    throw new Error('This browser cannot keep the open document. Save it as a file first.');
  }
  stopPlaying();
  select([]);
  ask(null);
  usePathing.setState({ ghost: null });
  useFile.setState({ ...identity, stored: scenario, text: writeScenario(scenario), failure: null });
  rememberDraftInThisTab(identity.id);
  loadDocument(scenario);
  frameGround();
}

function adoptFresh(scenario: Scenario, origin: Origin) {
  return adopt(scenario, { id: newDraftId(), savedText: writeScenario(scenario), origin, updatedAt: 0 });
}

const adoptDraft = ({ id, savedText, origin, updatedAt, text, name }: Draft) =>
  adopt(readScenario(text, name), { id, savedText, origin, updatedAt });

async function attempt(what: string, open: () => Promise<unknown>) {
  try {
    await open();
  } catch (error) {
    if (!wasCancelled(error)) reportError(`Could not open ${what}`, error, KEPT);
  }
}

async function adoptExample(name: string) {
  const text = await EXAMPLES.get(name)?.();
  await adoptFresh(readScenario(text ?? '', `${name}.scenario.json`), { kind: 'browser' });
}

export const openExample = (name: string) => attempt(name, () => adoptExample(name));
export const openDraft = (draft: Draft) => attempt(draft.name, () => adoptDraft(draft));
export const openBlank = () =>
  attempt('a new scenario', () =>
    adoptFresh(createScenario({ ground: { size: [60, 40] } }), { kind: 'browser' }),
  );

async function openRecording(content: Uint8Array, name: string) {
  const recording = readRecording(content, name) as TacticsRecording;
  if (!isIntact(recording)) throw new Error(`${name}: it is damaged: its states do not match their hashes`);
  viewRecording(recording);
  frameGround();
  const { matches, firstDifference, hash } = await rulesWorker(recording.scenario).replay(recording);
  if (matches) notify(`${name} replays exactly: hash ${hash}`);
  else
    notify(
      `${name} is shown as recorded. Run again, it differs from order ${firstDifference ?? recording.steps.length}.`,
      'warning',
    );
}

/** Opens a scenario or a recording. */
export function openFile(file: File & { handle?: FileSystemFileHandle }) {
  return attempt(file.name, async () => {
    const content = new Uint8Array(await file.arrayBuffer());
    const head = new TextDecoder().decode(content.subarray(0, 200));
    if (head.includes('"sandtable-recording"') || file.name.endsWith('.recording.json'))
      return openRecording(content, file.name);
    await adoptFresh(readScenario(content, file.name), {
      kind: 'disk',
      name: file.name,
      handle: file.handle ?? null,
    });
    await autosaveNow();
  });
}

export const chooseFile = () =>
  attempt('the file', async () =>
    openFile(await fileOpen({ extensions: ['.json'], description: 'Scenarios and recordings' })),
  );

/** The served file, with any edits to it that were not saved. */
async function adoptServedFile(drafts: Draft[]): Promise<boolean> {
  const served = await fetchServedFile();
  if (!served) return false;
  const { path, revision, content } = served;
  const scenario = readScenario(content, baseName(path));
  const draft = drafts.find(({ origin }) => origin.kind === 'server' && origin.path === path);
  const unsaved = draft && draft.text !== draft.savedText;
  if (draft && draft.savedText === writeScenario(scenario)) {
    await adoptDraft({ ...draft, origin: { kind: 'server', path, revision } });
    if (unsaved) notify(`Restored edits that are not yet saved to ${baseName(path)}.`);
  } else {
    await adoptFresh(scenario, { kind: 'server', path, revision });
    if (unsaved)
      notify(`${baseName(path)} has changed on disk. Your unsaved edits are under File, Recent.`, 'warning');
  }
  return true;
}

/** What the editor starts on: the served file, else what this tab or browser last had open, else the example. */
export async function openFirstDocument() {
  const all = await listDrafts().catch(() => []);
  const drafts = [...all.filter(({ id }) => id === draftIdOfThisTab()), ...all];
  const last = drafts.find(({ origin }) => origin.kind !== 'server');
  try {
    if (await adoptServedFile(drafts)) return;
    if (last) return await adoptDraft(last);
  } catch (error) {
    reportError('Could not open the scenario', error, {
      footnote: 'It has been left as it is, and the example is open instead.',
    });
  }
  await adoptExample(FIRST_EXAMPLE);
}
