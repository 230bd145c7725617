import { create } from 'zustand';
import type { Problem } from '../../engine/checks/problem';
import type { NavBody } from '../../engine/world/navmesh/nav-body';
import type { NavTile } from '../../engine/world/navmesh/tile';
import type { Engine } from '../workers/engine.worker';

export type SightAnswer = ReturnType<Engine['sight']>[number];
export type DriveResult = NonNullable<Awaited<ReturnType<Engine['runDrives']>>>[number];

export interface NavmeshView {
  body: NavBody;
  tiles: Map<number, NavTile>;
  total: number;
  left: number;
  /** The tiles that the last edit made stale, and the time that they took. */
  rebuilt: { keys: number[]; ms: number } | null;
}

/** What the workers have said about what is on show. */
interface Analysis {
  navmesh: NavmeshView | null;
  sight: SightAnswer[];
  problems: Problem[] | null;
  drives: DriveResult[];
  drivesStale: boolean;
}

export const useAnalysis = create<Analysis>(() => ({
  navmesh: null,
  sight: [],
  problems: null,
  drives: [],
  drivesStale: true,
}));
