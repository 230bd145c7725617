import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { SurfaceKind } from '../../engine/scenario/surfaces';
import type { VehicleType } from '../../engine/scenario/vehicles';

export type OverlayName = 'navmesh' | 'trajectories' | 'visibility' | 'dice';
export type ToolName =
  'select' | 'move' | 'turn' | 'size' | 'box' | 'prism' | 'ramp' | 'area' | 'soldier' | 'vehicle' | 'goal';

/** How the user likes to work. It is kept in the browser, never in the scenario. */
interface Preferences {
  overlays: Record<OverlayName, boolean>;
  snapping: boolean;
  gridStep: number;
  /** Null until chosen: then it is low if the browser draws in software. */
  graphics: 'high' | 'low' | null;
  sightRange: number;
  /** How fast events are played; 0 is at once. */
  speed: number;
}

export const usePreferences = create<Preferences>()(
  persist(
    (): Preferences => ({
      overlays: { navmesh: false, trajectories: true, visibility: true, dice: true },
      snapping: true,
      gridStep: 0.5,
      graphics: null,
      sightRange: 35,
      speed: 1,
    }),
    { name: 'sandtable-preferences', version: 1 },
  ),
);

export function showOverlay(name: OverlayName, shown: boolean) {
  usePreferences.setState(({ overlays }) => ({ overlays: { ...overlays, [name]: shown } }));
}

interface View {
  tool: ToolName;
  /** What the placing tools make. */
  material: string;
  height: number;
  side: string;
  unitType: string;
  vehicleType: VehicleType;
  areaKind: SurfaceKind | 'zone';
  /** Whose navmesh is shown: `auto` follows the selection; else `infantry`, `type:NAME` or `id:NAME`. */
  navmeshOf: string;
  conesOf: 'selected' | 'all';
}

export const useView = create<View>(() => ({
  tool: 'move',
  material: 'brick',
  height: 1.2,
  side: 'blue',
  unitType: 'rifleman',
  vehicleType: 'jeep',
  areaKind: 'road',
  navmeshOf: 'auto',
  conesOf: 'selected',
}));
