import { isPlaying, useMatch } from './match';
import { usePreferences } from './view';

const NONE = { navmesh: false, trajectories: false, visibility: false, dice: false };

/** The editor always has its overlays; a match has them only while it is being debugged. */
export const isDebugging = () => !isPlaying() || usePreferences.getState().debugging;
export const shownOverlays = () => (isDebugging() ? usePreferences.getState().overlays : NONE);

export function useDebugging(): boolean {
  const playing = useMatch(isPlaying);
  return usePreferences((preferences) => preferences.debugging) || !playing;
}

export function useOverlays() {
  const overlays = usePreferences((preferences) => preferences.overlays);
  return useDebugging() ? overlays : NONE;
}
