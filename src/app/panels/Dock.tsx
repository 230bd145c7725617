import { DockviewReact, type DockviewTheme, type IDockviewPanelHeaderProps } from 'dockview-react';
import type { FunctionComponent } from 'react';
import { OrdersPanel } from '../game/panel/OrdersPanel';
import { LabPanel } from '../lab/LabPanel';
import { allProblems, useAnalysis } from '../state/analysis';
import { useDebugging } from '../state/overlays';
import { Viewport } from '../viewport/Viewport';
import { Deliberation } from './Deliberation';
import { Drives } from './Drives';
import { Inspector } from './Inspector';
import { Library } from './Library';
import { Log } from './Log';
import { attachDock, type PanelName } from './layout';
import { Outliner } from './Outliner';
import { Problems } from './Problems';
import { PathingPanel } from './pathing/PathingPanel';
import { Timeline } from './Timeline';

/** A panel that is put away during a game draws nothing, so that the keyboard cannot stray into it. */
const unlessPutAway = (Panel: FunctionComponent): FunctionComponent =>
  function Shown() {
    return useDebugging() && <Panel />;
  };

const PANELS: Record<PanelName, FunctionComponent> = {
  viewport: Viewport,
  outliner: unlessPutAway(Outliner),
  library: unlessPutAway(Library),
  log: unlessPutAway(Log),
  ai: unlessPutAway(Deliberation),
  inspector: Inspector,
  pathing: PathingPanel,
  orders: OrdersPanel,
  lab: LabPanel,
  problems: unlessPutAway(Problems),
  drives: unlessPutAway(Drives),
  timeline: unlessPutAway(Timeline),
};

const THEME: DockviewTheme = { name: 'sandtable', className: 'dockview-theme-dark dock-theme' };

/** A tab with no close button, so no panel can be lost, and a count of whatever needs attention. */
function Tab({ api }: IDockviewPanelHeaderProps) {
  const count = useAnalysis((analysis) => {
    if (api.id === 'drives') return analysis.drives.filter(({ failings }) => failings.length > 0).length;
    return api.id === 'problems' ? allProblems(analysis).length : 0;
  });
  return (
    <span className="dock-tab">
      {api.title}
      {count > 0 && <span className="badge">{count}</span>}
    </span>
  );
}

export function Dock() {
  return (
    <main className="dock">
      <DockviewReact
        components={PANELS}
        defaultTabComponent={Tab}
        theme={THEME}
        disableFloatingGroups
        onReady={({ api }) => attachDock(api)}
      />
    </main>
  );
}
