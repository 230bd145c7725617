import { firstPicture } from './viewport/Surface';
import './styles';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { feedWhy } from './debug/why';
import { startAutosave } from './files/autosave';
import { startImport } from './files/importing';
import { openFile, openFirstDocument, watchTheDisk } from './files/opening';
import { startGames } from './game';
import { reportOnRecordings } from './lab/lab';
import { showPanels } from './panels/layout';
import { offerProbe } from './probe';
import { stopPlaying } from './state/match';
import { feedChecks } from './workers/feeds/checks';
import { feedNavmesh } from './workers/feeds/navmesh';
import { feedPathing } from './workers/feeds/pathing';
import { feedSight } from './workers/feeds/sight';
import { feedSurvey } from './workers/feeds/survey';

startGames();
// Nothing can be edited until the document is in, so no edit can be lost to a slow load.
await openFirstDocument();
startAutosave();
watchTheDisk();

addEventListener(
  'dragover',
  (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
);
addEventListener('drop', (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0) return;
  event.preventDefault();
  if (files.length > 1 && files.every(({ name }) => /\.recording.*\.json$/i.test(name))) {
    stopPlaying();
    showPanels('lab');
    return reportOnRecordings(files);
  }
  const opened = files.find(({ name }) => /\.json$/i.test(name));
  if (opened) openFile(opened);
  else startImport(files);
});
offerProbe();

createRoot(document.getElementById('root') as HTMLElement).render(<App />);

// The workers would only hold the first picture up.
firstPicture().then(() => {
  for (const start of [feedChecks, feedNavmesh, feedPathing, feedSight, feedSurvey, feedWhy]) start();
});
