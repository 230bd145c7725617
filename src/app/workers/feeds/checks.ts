import { useAnalysis } from '../../state/analysis';
import { useDocument } from '../../state/document';
import { isPlaying, useMatch } from '../../state/match';
import { reportError } from '../../state/notices';
import { latestOnly, rulesWorker } from '../client';
import { watch } from './watch';

/** Runs the checks and every saved drive after each edit. */
export function feedChecks() {
  const run = latestOnly();
  watch(
    [useDocument, useMatch],
    () => ({ scenario: useDocument.getState().scenario, playing: isPlaying() }),
    ({ scenario, playing }) => {
      if (playing) return;
      useAnalysis.setState({ drivesStale: true });
      run(async () => {
        useAnalysis.setState({ problems: await rulesWorker(scenario).problems() });
        rulesWorker(scenario)
          .runDrives()
          .then(
            (drives) =>
              drives &&
              useAnalysis.setState({ drives, drivesStale: scenario !== useDocument.getState().scenario }),
          )
          .catch((error) => reportError('The drives could not be run', error));
      });
    },
  );
}
