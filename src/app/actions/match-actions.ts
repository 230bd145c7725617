import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  Compass,
  Crosshair,
  Footprints,
  type LucideIcon,
  Pause,
  Play,
  RotateCcw,
  SkipBack,
  SkipForward,
} from 'lucide-react';
import type { Stride } from '../../engine/match/timeline';
import { command, commandedUnit, cycleTarget, fireAtTarget, togglePointing } from '../game/commands';
import { isPlayersTurn, isPlaying, startPlaying, stopPlaying, useMatch } from '../state/match';
import { useOrders } from '../state/orders';
import { goToPresent, seek, stride, toggleRunning } from '../state/playback';
import { type Action, isFree, playing } from './action';

const commanding = () => commandedUnit() !== null;
const commandingSoldier = () => commandedUnit()?.kind === 'soldier';

const step = (unit: Stride, direction: 1 | -1, key: string, icon: LucideIcon): Action => ({
  label: `${direction > 0 ? 'Next' : 'Previous'} ${unit}`,
  group: 'Timeline',
  keys: [key],
  icon,
  run: () => stride(unit, direction),
  enabled: playing,
});

export const MATCH_ACTIONS = {
  play: {
    label: 'Play, or go back to editing',
    group: 'Play',
    keys: ['p'],
    icon: Play,
    run: () => (isPlaying() ? stopPlaying() : startPlaying()),
    enabled: isFree,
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
