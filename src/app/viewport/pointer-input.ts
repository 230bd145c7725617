import { type Camera, Raycaster, type Scene, Vector2 } from 'three';
import { hover } from '../state/selection';
import { usePreferences } from '../state/view';
import { beginGesture, currentGesture, currentTool, endGesture } from '../tools/active';
import { type Pointer, useToolFeedback } from '../tools/tool';
import { handleUnder } from './Handle';

/** A press that moves less than this is a click. */
const CLICK_SLOP_PX = 4;

/** Turns the canvas's pointer events into gestures of a handle or of the current tool. Returns a way to stop. */
export function listenToPointer(canvas: HTMLCanvasElement, camera: Camera, scene: Scene): () => void {
  const raycaster = new Raycaster();
  let press: { x: number; y: number; dragged: boolean } | null = null;

  function pointerOf(event: PointerEvent): Pointer {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    camera.updateMatrixWorld();
    raycaster.setFromCamera(new Vector2(((x - left) / width) * 2 - 1, 1 - ((y - top) / height) * 2), camera);
    const snapping = usePreferences.getState().snapping !== (event.ctrlKey || event.metaKey);
    return { ray: raycaster.ray.clone(), x, y, shift: event.shiftKey, snapping };
  }

  function onDown(event: PointerEvent) {
    if (event.button !== 0 || event.altKey) return;
    // Keys should reach the editor again, not the field that was last typed in.
    (document.activeElement as HTMLElement | null)?.blur();
    const pointer = pointerOf(event);
    press = { x: pointer.x, y: pointer.y, dragged: false };
    const handle = handleUnder(raycaster, scene);
    beginGesture(handle ? handle.press(pointer) : currentTool().press(pointer));
  }

  function onMove(event: PointerEvent) {
    const pointer = pointerOf(event);
    if (press) {
      press.dragged ||= Math.hypot(pointer.x - press.x, pointer.y - press.y) > CLICK_SLOP_PX;
      if (press.dragged) currentGesture()?.drag?.(pointer);
    } else if (event.buttons === 0) {
      const handle = handleUnder(raycaster, scene)?.name ?? null;
      if (handle !== useToolFeedback.getState().handle) useToolFeedback.setState({ handle });
      canvas.style.cursor = handle ? 'grab' : (currentTool().cursor ?? '');
      if (handle) hover(null);
      currentTool().hover?.(handle ? null : pointer);
    }
  }

  function onUp(event: PointerEvent) {
    if (!press || event.button !== 0) return;
    const { dragged } = press;
    press = null;
    endGesture((gesture) => gesture.release(pointerOf(event), dragged));
  }

  function onCancel() {
    press = null;
    endGesture((gesture) => gesture.cancel?.());
  }

  const listening = new AbortController();
  const options = { signal: listening.signal };
  canvas.addEventListener('pointerdown', onDown, options);
  canvas.addEventListener('pointercancel', onCancel, options);
  canvas.addEventListener('pointerleave', () => !press && currentTool().hover?.(null), options);
  // The camera controls capture the pointer for themselves, so a press is followed on the window.
  addEventListener('pointermove', (event) => (press || event.target === canvas) && onMove(event), options);
  addEventListener('pointerup', onUp, options);
  return () => listening.abort();
}
