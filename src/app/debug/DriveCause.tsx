import { Flag, Route } from 'lucide-react';
import type { Blame } from '../../engine/rulesets/tactics/explain/drive';
import { focusPanel } from '../panels/layout';
import { showOverlay } from '../state/view';
import { Button } from '../ui/Button';
import { saveDriveAtCursor } from './why';

const PARTS = { goal: 'The AI’s goal', corridor: 'The corridor', steering: 'The steering' };

function openInPathing() {
  showOverlay('trajectories', true);
  focusPanel('pathing');
}

export function DriveCause({ blame: { sentence, extra, culprit } }: { blame: Blame }) {
  return (
    <section aria-label="Detour">
      <p>
        {sentence[0].toUpperCase()}
        {sentence.slice(1)}.
      </p>
      <dl className="sum">
        {Object.entries(extra).map(([part, metres]) => (
          <div key={part} className={part === culprit ? 'warn' : ''}>
            <dt>{PARTS[part as keyof typeof PARTS]}</dt>
            <dd>+{metres} m</dd>
          </div>
        ))}
      </dl>
      <div className="segments">
        <Button icon={Route} onClick={openInPathing}>
          Open in Pathing
        </Button>
        <Button
          icon={Flag}
          tip="With this moment’s poses, wrecks and broken walls"
          onClick={saveDriveAtCursor}
        >
          Save as a drive
        </Button>
      </div>
    </section>
  );
}
