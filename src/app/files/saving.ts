import { fileSave } from 'browser-fs-access';
import { writeRecording } from '../../formats/recording-file';
import { writeScenario } from '../../formats/scenario-file';
import { useDocument } from '../state/document';
import { useMatch } from '../state/match';
import { notify, reportError } from '../state/notices';
import { autosaveNow, useFile } from './autosave';
import type { Origin } from './drafts';
import { baseName, wasCancelled } from './opening';
import { ChangedOnDiskError, putServedFile } from './served-file';

const slugOf = (name: string) =>
  name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '') || 'untitled';

export function fileNameOf(origin: Origin): string | null {
  if (origin.kind === 'browser') return null;
  return origin.kind === 'server' ? baseName(origin.path) : origin.name;
}

async function writeToDisk(
  text: string,
  name: string,
  existing: FileSystemFileHandle | null,
): Promise<Origin> {
  const blob = new Blob([text], { type: 'application/json' });
  const handle = await fileSave(blob, { fileName: name, extensions: ['.json'] }, existing);
  return { kind: 'disk', name: handle?.name ?? name, handle };
}

async function saveBy(write: (text: string) => Promise<Origin>) {
  const text = writeScenario(useDocument.getState().scenario);
  const { id } = useFile.getState();
  try {
    const origin = await write(text);
    if (id !== useFile.getState().id) return;
    useFile.setState({ origin, savedText: text });
    const kept = await autosaveNow();
    if (origin.kind !== 'browser') notify(`Saved to ${fileNameOf(origin)}.`);
    else if (kept) notify('Saved in this browser. File, Save as writes a file.');
    else throw new Error(`This browser cannot keep it: ${useFile.getState().failure}`);
  } catch (error) {
    if (wasCancelled(error)) return;
    const action =
      error instanceof ChangedOnDiskError
        ? { label: 'Overwrite it', run: () => save(true) }
        : { label: 'Save as…', run: saveAs };
    reportError('Could not save', error, { footnote: 'Your edits are still open.', action });
  }
}

export function save(overwrite = false) {
  return saveBy(async (text) => {
    const { origin, savedText } = useFile.getState();
    // An unchanged file is left alone, with whatever comments and layout it has.
    if (origin.kind === 'browser' || (text === savedText && !overwrite)) return origin;
    if (origin.kind === 'disk') return writeToDisk(text, origin.name, origin.handle);
    return {
      ...origin,
      revision: await putServedFile(origin.path, text, overwrite ? null : origin.revision),
    };
  });
}

export function saveAs() {
  const name =
    fileNameOf(useFile.getState().origin) ?? `${slugOf(useDocument.getState().scenario.name)}.scenario.json`;
  return saveBy((text) => writeToDisk(text, name, null));
}

export async function exportText(text: string, fileName: string, type: string) {
  try {
    await fileSave(new Blob([text], { type }), {
      fileName,
      extensions: [fileName.slice(fileName.lastIndexOf('.'))],
    });
  } catch (error) {
    if (!wasCancelled(error)) reportError(`Could not save ${fileName}`, error);
  }
}

export function saveRecording() {
  const { recording } = useMatch.getState();
  if (recording)
    exportText(
      writeRecording(recording),
      `${slugOf(recording.scenario.name)}.recording.json`,
      'application/json',
    );
}
