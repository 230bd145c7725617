import {
  Box,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  Compass,
  Copy,
  Crosshair,
  Dices,
  Download,
  Eye,
  FilePlus,
  Flag,
  FolderOpen,
  Footprints,
  Grid3x3,
  Keyboard,
  LandPlot,
  LayoutDashboard,
  type LucideIcon,
  Magnet,
  MousePointer2,
  Move,
  Pause,
  Pentagon,
  PersonStanding,
  Play,
  Redo2,
  RotateCcw,
  RotateCw,
  Route,
  Save,
  Scaling,
  Scan,
  SkipBack,
  SkipForward,
  StepBack,
  StepForward,
  Sun,
  Trash2,
  TriangleRight,
  Truck,
  Undo2,
} from 'lucide-react';
import type { Stride } from '../engine/match/timeline';
import { chooseFile, openBlank } from './files/opening';
import { save, saveAs, saveRecording } from './files/saving';
import { command, commandedUnit, cycleTarget, fireAtTarget, togglePointing } from './game/commands';
import { resetLayout } from './panels/layout';
import { redo, undo, useDocument } from './state/document';
import { isPlayersTurn, isPlaying, startPlaying, stopPlaying, useMatch } from './state/match';
import { useNotices } from './state/notices';
import { useOrders } from './state/orders';
import { showDecision, usePathing } from './state/pathing';
import { goToPresent, seek, stride, toggleRunning } from './state/playback';
import { deleteSelection, duplicateSelection, select, useSelection } from './state/selection';
import { type OverlayName, showOverlay, type ToolName, usePreferences, useView } from './state/view';
import { cancelWork, chooseTool } from './tools/active';
import { finishOutline, removeLastCorner } from './tools/outline-tool';
import { useToolFeedback } from './tools/tool';
import { frameEntities } from './viewport/camera';
import { hasHighGraphics } from './viewport/graphics';

export interface Action {
  label: string;
  group: 'File' | 'Edit' | 'Tools' | 'View' | 'Play' | 'Timeline';
  /** In react-hotkeys-hook's notation; the first is the one shown. */
  keys?: string[];
  icon?: LucideIcon;
  run(): unknown;
  enabled?(): boolean;
  /** For switches and tools. */
  active?(): boolean;
}

const playing = () => isPlaying();
const editing = () => !isPlaying();
const drawing = () => useToolFeedback.getState().corners.length > 0;
const hasSelection = () => editing() && !drawing() && useSelection.getState().ids.length > 0;
const commanding = () => commandedUnit() !== null;
const commandingSoldier = () => commandedUnit()?.kind === 'soldier';
const hasDecisions = () => (usePathing.getState().answer?.plan.trace?.decisions.length ?? 0) > 0;

const tool = (name: ToolName, label: string, key: string, icon: LucideIcon): Action => ({
  label,
  group: 'Tools',
  keys: [key],
  icon,
  run: () => chooseTool(name),
  enabled: editing,
  active: () => useView.getState().tool === name,
});

const overlay = (name: OverlayName, label: string, key: string, icon: LucideIcon): Action => ({
  label,
  group: 'View',
  keys: [key],
  icon,
  run: () => showOverlay(name, !usePreferences.getState().overlays[name]),
  active: () => usePreferences.getState().overlays[name],
});

const step = (unit: Stride, direction: 1 | -1, key: string, icon: LucideIcon): Action => ({
  label: `${direction > 0 ? 'Next' : 'Previous'} ${unit}`,
  group: 'Timeline',
  keys: [key],
  icon,
  run: () => stride(unit, direction),
  enabled: playing,
});

const decision = (label: string, by: number, key: string, icon: LucideIcon): Action => ({
  label,
  group: 'View',
  keys: [key],
  icon,
  run: () => showDecision(usePathing.getState().decision + by),
  enabled: hasDecisions,
});

/** Backs out of one thing at a time: a drag, an aim, a tool, the selection. */
function backOut() {
  if (cancelWork()) return;
  if (isPlaying()) useOrders.setState({ pointing: 'move', target: null });
  else if (!['select', 'move', 'turn', 'size'].includes(useView.getState().tool)) return chooseTool('move');
  select([]);
}

/** The one table behind the menus, the buttons, the shortcuts and the help sheet. */
export const ACTIONS = {
  new: { label: 'New scenario', group: 'File', icon: FilePlus, run: openBlank },
  open: {
    label: 'Open a scenario or recording…',
    group: 'File',
    keys: ['mod+o'],
    icon: FolderOpen,
    run: chooseFile,
  },
  save: { label: 'Save', group: 'File', keys: ['mod+s'], icon: Save, run: () => save() },
  saveAs: { label: 'Save as…', group: 'File', keys: ['mod+shift+s'], run: saveAs },
  saveRecording: {
    label: 'Save the recording…',
    group: 'File',
    icon: Download,
    run: saveRecording,
    enabled: playing,
  },

  undo: {
    label: 'Undo',
    group: 'Edit',
    keys: ['mod+z'],
    icon: Undo2,
    run: () => cancelWork() || undo(),
    enabled: () => editing() && useDocument.getState().past.length > 0,
  },
  redo: {
    label: 'Redo',
    group: 'Edit',
    keys: ['mod+shift+z', 'mod+y'],
    icon: Redo2,
    run: () => cancelWork() || redo(),
    enabled: () => editing() && useDocument.getState().future.length > 0,
  },
  duplicate: {
    label: 'Duplicate',
    group: 'Edit',
    keys: ['mod+d'],
    icon: Copy,
    run: duplicateSelection,
    enabled: hasSelection,
  },
  delete: {
    label: 'Delete',
    group: 'Edit',
    keys: ['delete', 'backspace'],
    icon: Trash2,
    run: deleteSelection,
    enabled: hasSelection,
  },
  snapping: {
    label: 'Snap to the grid',
    group: 'Edit',
    keys: ['x'],
    icon: Magnet,
    run: () => usePreferences.setState(({ snapping }) => ({ snapping: !snapping })),
    enabled: editing,
    active: () => usePreferences.getState().snapping,
  },
  finishOutline: {
    label: 'Finish the outline',
    group: 'Edit',
    keys: ['enter'],
    run: finishOutline,
    enabled: drawing,
  },
  removeCorner: {
    label: 'Remove its last corner',
    group: 'Edit',
    keys: ['backspace'],
    run: removeLastCorner,
    enabled: drawing,
  },
  backOut: { label: 'Cancel, or deselect', group: 'Edit', keys: ['escape'], run: backOut },

  select: tool('select', 'Select', 'q', MousePointer2),
  move: tool('move', 'Move', 'w', Move),
  turn: tool('turn', 'Turn', 'e', RotateCw),
  size: tool('size', 'Size', 'r', Scaling),
  box: tool('box', 'Box', 'b', Box),
  prism: tool('prism', 'Prism', 'o', Pentagon),
  ramp: tool('ramp', 'Ramp', 'l', TriangleRight),
  area: tool('area', 'Surface or zone', 'z', LandPlot),
  soldier: tool('soldier', 'Soldier', 'u', PersonStanding),
  vehicle: tool('vehicle', 'Vehicle', 'v', Truck),
  goal: tool('goal', 'Ask a vehicle', 'g', Flag),

  navmesh: overlay('navmesh', 'Navmesh', '1', Grid3x3),
  trajectories: overlay('trajectories', 'Candidate trajectories', '2', Route),
  visibility: overlay('visibility', 'Visibility cones', '3', Eye),
  dice: overlay('dice', 'Dice rolls', '4', Dices),
  previousDecision: decision("Driver's previous decision", -1, 'comma', StepBack),
  nextDecision: decision("Driver's next decision", 1, 'period', StepForward),
  frame: {
    label: 'Frame the selection, or everything',
    group: 'View',
    keys: ['f'],
    icon: Scan,
    run: () => frameEntities(useSelection.getState().ids),
  },
  graphics: {
    label: 'Shadows and full resolution',
    group: 'View',
    icon: Sun,
    run: () =>
      usePreferences.setState((preferences) => ({ graphics: hasHighGraphics(preferences) ? 'low' : 'high' })),
    active: () => hasHighGraphics(usePreferences.getState()),
  },
  resetLayout: { label: 'Reset the panels', group: 'View', icon: LayoutDashboard, run: resetLayout },
  help: {
    label: 'Shortcuts',
    group: 'View',
    keys: ['shift+slash', 'f1'],
    icon: Keyboard,
    run: () => useNotices.setState({ helpOpen: true }),
  },

  play: {
    label: 'Play, or go back to editing',
    group: 'Play',
    keys: ['p'],
    icon: Play,
    run: () => (isPlaying() ? stopPlaying() : startPlaying()),
  },
  restart: {
    label: 'Play again on the next seed',
    group: 'Play',
    icon: RotateCcw,
    run: () => startPlaying((useMatch.getState().recording?.seed ?? 0) + 1),
    enabled: playing,
  },
  nextTarget: {
    label: 'Next target',
    group: 'Play',
    keys: ['t'],
    run: cycleTarget,
    enabled: commandingSoldier,
  },
  fire: {
    label: 'Fire',
    group: 'Play',
    keys: ['x'],
    icon: Crosshair,
    run: fireAtTarget,
    enabled: commandingSoldier,
  },
  resume: {
    label: 'Resume the move',
    group: 'Play',
    keys: ['r'],
    icon: Footprints,
    run: () => command({ do: 'resume' }),
    enabled: commandingSoldier,
  },
  face: {
    label: 'Face…',
    group: 'Play',
    keys: ['e'],
    icon: Compass,
    run: () => togglePointing('face'),
    enabled: commandingSoldier,
    active: () => useOrders.getState().pointing === 'face',
  },
  endActivation: {
    label: 'End activation',
    group: 'Play',
    keys: ['enter'],
    run: () => command({ do: 'endActivation' }),
    enabled: commanding,
  },
  endPhase: {
    label: 'End phase',
    group: 'Play',
    keys: ['shift+enter'],
    run: () => command({ do: 'endPhase' }),
    enabled: () => isPlayersTurn(),
  },

  start: {
    label: 'Go to the start',
    group: 'Timeline',
    keys: ['home'],
    icon: ChevronFirst,
    run: () => seek(0),
    enabled: playing,
  },
  previousRound: step('round', -1, 'pageup', SkipBack),
  previousActivation: step('activation', -1, 'shift+left', ChevronsLeft),
  previousEvent: step('event', -1, 'left', ChevronLeft),
  run: {
    label: 'Run or pause',
    group: 'Timeline',
    keys: ['space'],
    icon: Pause,
    run: toggleRunning,
    enabled: playing,
  },
  nextEvent: step('event', 1, 'right', ChevronRight),
  nextActivation: step('activation', 1, 'shift+right', ChevronsRight),
  nextRound: step('round', 1, 'pagedown', SkipForward),
  present: {
    label: 'Go to the present',
    group: 'Timeline',
    keys: ['end'],
    icon: ChevronLast,
    run: goToPresent,
    enabled: playing,
  },
} satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;
export const actionNamed = (name: ActionName): Action => ACTIONS[name];
