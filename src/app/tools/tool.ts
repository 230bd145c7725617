import type { Ray } from 'three';
import { create } from 'zustand';
import { roundTo, type Vec3 } from '../../engine/math/vector';
import { usePreferences } from '../state/view';

const SNAP_DEGREES = 15;

export interface Pointer {
  ray: Ray;
  /** In page pixels. */
  x: number;
  y: number;
  shift: boolean;
  /** The snapping setting, inverted while Ctrl is held. */
  snapping: boolean;
}

/** From a press to its release. */
export interface Gesture {
  drag?(pointer: Pointer): void;
  release(pointer: Pointer, dragged: boolean): void;
  /** Esc was pressed: leave no trace. */
  cancel?(): void;
}

export interface Tool {
  hint: string;
  cursor?: string;
  /** Null when the pointer leaves. */
  hover?(pointer: Pointer | null): void;
  press(pointer: Pointer): Gesture | null;
}

/** What tools show while they work. */
interface ToolFeedback {
  handle: string | null;
  /** Where a click would land. */
  cursor: Vec3 | null;
  /** The corners of an outline being drawn. */
  corners: Vec3[];
  /** A measurement beside the pointer. */
  readout: { at: Vec3; text: string } | null;
  /** The box being dragged out to select with, in page pixels. */
  marquee: { left: number; top: number; width: number; height: number } | null;
}

export const useToolFeedback = create<ToolFeedback>(() => ({
  handle: null,
  cursor: null,
  corners: [],
  readout: null,
  marquee: null,
}));

export const showReadout = (at: Vec3, text: string) => useToolFeedback.setState({ readout: { at, text } });

/** To the absolute grid; with snapping off, to a centimetre. */
export function snap(
  value: number,
  { snapping }: Pointer,
  step = usePreferences.getState().gridStep,
): number {
  const unit = snapping ? step : 0.01;
  return roundTo(Math.round(value / unit) * unit);
}

/** Heights matter to a decimetre, for cover, whatever the grid is. */
export const snapHeight = (value: number, pointer: Pointer) => snap(value, pointer, 0.1);
export const snapDegrees = (degrees: number, pointer: Pointer) =>
  snap(degrees, { ...pointer, snapping: true }, pointer.snapping ? SNAP_DEGREES : 1);
export const snapOnPlan = ([x, y, z]: Vec3, pointer: Pointer): Vec3 => [
  snap(x, pointer),
  roundTo(y),
  snap(z, pointer),
];
