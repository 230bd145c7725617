import { Vector3 } from 'three';
import { useFile } from './files/autosave';
import { useAnalysis } from './state/analysis';
import { useDocument } from './state/document';
import { useMatch } from './state/match';
import { usePathing } from './state/pathing';
import { sceneObject, toScreen } from './viewport/camera';

/** Lets the browser tests find things on the canvas and read state. It changes nothing, and is no public interface. */
export const probe = {
  toScreen,
  handle(name: string) {
    const object = sceneObject(name);
    return object ? toScreen(object.getWorldPosition(new Vector3()).toArray()) : null;
  },
  isAutosaved: () => useFile.getState().stored === useDocument.getState().scenario,
  document: useDocument.getState,
  match: useMatch.getState,
  pathing: usePathing.getState,
  analysis: useAnalysis.getState,
};
