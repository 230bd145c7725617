import { Vector3 } from 'three';
import { groundHeight } from '../engine/world/terrain/height-field';
import { useBranches } from './debug/branches';
import { useWhy } from './debug/why';
import { useFile } from './files/autosave';
import { useOrders } from './game/tactics/orders';
import { useLab } from './lab/lab';
import { useAnalysis } from './state/analysis';
import { useDocument } from './state/document';
import { currentMoment, isPlaying, useMatch } from './state/match';
import { useMotion } from './state/motion';
import { usePathing } from './state/pathing';
import { useSelection } from './state/selection';
import { useShown } from './state/shown';
import { useStage } from './state/stage';
import { useSurvey } from './state/survey';
import { useView } from './state/view';
import { cameraPosition } from './viewport/camera';
import { useGlide } from './viewport/glide';
import { rig, sceneObject, toScreen } from './viewport/rig';

/** Lets the browser tests find things on the canvas and read state. It changes nothing, and is no public interface. */
const probe = {
  toScreen,
  handle(name: string) {
    const object = sceneObject(name);
    return object ? toScreen(object.getWorldPosition(new Vector3()).toArray()) : null;
  },
  isAutosaved: () => useFile.getState().stored === useDocument.getState().scenario,
  document: useDocument.getState,
  match: useMatch.getState,
  moment: () => currentMoment(useMatch.getState()),
  pathing: usePathing.getState,
  analysis: useAnalysis.getState,
  selection: useSelection.getState,
  survey: useSurvey.getState,
  view: useView.getState,
  lab: useLab.getState,
  why: useWhy.getState,
  branches: useBranches.getState,
  orders: useOrders.getState,
  shown: useShown.getState,
  camera: cameraPosition,
  /** How many frames have been drawn, and the draw calls of the last. */
  drawing: () => rig?.renderer.info.render,
  isStill: () => !useGlide.getState().to && !(isPlaying() && useMotion.getState().motion),
  groundAt: (x: number, z: number) => groundHeight(useStage.getState().resting.terrain, x, z),
};

export function offerProbe() {
  if (new URLSearchParams(location.search).has('probe')) Object.assign(window, { probe });
}
