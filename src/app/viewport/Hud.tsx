import { createPortal } from 'react-dom';
import type { ActionName } from '../actions';
import { MatchBanner, MatchHint } from '../game/MatchBanner';
import { Legends, OverlayToggles } from '../overlays/Legends';
import { isPlaying, useMatch } from '../state/match';
import { useView } from '../state/view';
import { TOOLS } from '../tools/active';
import { ToolOptions } from '../tools/ToolOptions';
import { useToolFeedback } from '../tools/tool';
import { ActionButton } from '../ui/Button';

const TOOL_GROUPS: ActionName[][] = [
  ['select', 'move', 'turn', 'size'],
  ['box', 'prism', 'ramp', 'area'],
  ['soldier', 'vehicle', 'goal'],
];

function Marquee() {
  const marquee = useToolFeedback((feedback) => feedback.marquee);
  return marquee && createPortal(<div className="marquee" style={marquee} />, document.body);
}

function ToolStrip() {
  return (
    <nav className="tool-strip" aria-label="Tools">
      {TOOL_GROUPS.map((group) => (
        <div key={group[0]} className="floating">
          {group.map((action) => (
            <ActionButton key={action} action={action} side="right" />
          ))}
        </div>
      ))}
    </nav>
  );
}

/** What floats over the scene. */
export function Hud() {
  const playing = useMatch(isPlaying);
  const tool = useView((view) => view.tool);
  return (
    <div className="hud">
      <div className="hud-top">
        {playing ? <MatchBanner /> : <ToolOptions />}
        <OverlayToggles />
      </div>
      {!playing && <ToolStrip />}
      <div className="hud-bottom">
        {playing ? <MatchHint /> : <p className="hint">{TOOLS[tool].hint}</p>}
        <Legends />
      </div>
      <Marquee />
    </div>
  );
}
