import { commandTool } from '../game/command-tool';
import { cancelPreview } from '../state/document';
import { isPlaying, useMatch } from '../state/match';
import { hover } from '../state/selection';
import { type ToolName, useView } from '../state/view';
import { blockTool } from './block-tool';
import { figureTool } from './figure-tool';
import { goalTool } from './goal-tool';
import { outlineTool } from './outline-tool';
import { selectTool } from './select-tool';
import { type Gesture, type Tool, useToolFeedback } from './tool';

export const TOOLS: Record<ToolName, Tool> = {
  select: selectTool('Click to select, Shift to add, or drag a box.'),
  move: selectTool(
    'Click to select; drag it or an arrow to move it. Right-drag orbits, middle-drag pans, Ctrl inverts snapping.',
  ),
  turn: selectTool('Drag the ring to turn the selection. Ctrl inverts snapping.'),
  size: selectTool('Drag a face or a corner to size the selection. Ctrl inverts snapping.'),
  box: blockTool('box'),
  ramp: blockTool('ramp'),
  prism: outlineTool,
  area: outlineTool,
  soldier: figureTool('soldier'),
  vehicle: figureTool('vehicle'),
  goal: goalTool,
};

let gesture: Gesture | null = null;

export const currentTool = () => (isPlaying() ? commandTool : TOOLS[useView.getState().tool]);
export const currentGesture = () => gesture;

export function beginGesture(begun: Gesture | null) {
  gesture = begun;
}

export function endGesture(finish: (ended: Gesture) => void) {
  const ended = gesture;
  gesture = null;
  if (ended) finish(ended);
  useToolFeedback.setState({ readout: null, marquee: null });
}

/** Drops a drag or an outline in progress. Says whether there was one. */
export function cancelWork(): boolean {
  const working = gesture !== null || useToolFeedback.getState().corners.length > 0;
  endGesture((ended) => ended.cancel?.());
  cancelPreview();
  useToolFeedback.setState({ corners: [], cursor: null });
  return working;
}

export function chooseTool(tool: ToolName) {
  cancelWork();
  hover(null);
  useView.setState({ tool });
}

useMatch.subscribe((match, before) => {
  if (isPlaying(match) !== isPlaying(before)) cancelWork();
});
