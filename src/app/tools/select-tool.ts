import { usePathing } from '../state/pathing';
import { hover, select, toggleSelected, useSelection } from '../state/selection';
import { useStage } from '../state/stage';
import { useView } from '../state/view';
import { toScreen } from '../viewport/camera';
import { entityUnder, surfaceUnder } from '../viewport/picking';
import { candidateAt, hoverCandidate } from './candidate-picking';
import { type Gesture, type Pointer, type Tool, useToolFeedback } from './tool';
import { moveFreely } from './transforms';

function clickOn(id: string | null, pointer: Pointer) {
  const candidate = candidateAt(pointer);
  if (candidate !== null)
    usePathing.setState(({ pinned }) => ({ pinned: pinned === candidate ? null : candidate }));
  else if (!pointer.shift) select(id === null ? [] : [id]);
  else if (id !== null) toggleSelected(id);
}

function marqueeFrom(pressed: Pointer, under: string | null): Gesture {
  const boxTo = ({ x, y }: Pointer) => ({
    left: Math.min(x, pressed.x),
    top: Math.min(y, pressed.y),
    width: Math.abs(x - pressed.x),
    height: Math.abs(y - pressed.y),
  });
  return {
    drag: (pointer) => useToolFeedback.setState({ marquee: boxTo(pointer) }),
    release(pointer, dragged) {
      if (!dragged) return clickOn(under, pointer);
      const { left, top, width, height } = boxTo(pointer);
      const { solids, units, vehicles } = useStage.getState().scenario;
      const inside = [...solids, ...units, ...vehicles].filter(({ position }) => {
        const place = toScreen(position);
        return (
          place && place.x >= left && place.x <= left + width && place.y >= top && place.y <= top + height
        );
      });
      select([
        ...new Set([...(pointer.shift ? useSelection.getState().ids : []), ...inside.map(({ id }) => id)]),
      ]);
    },
  };
}

function dragFrom(pressed: Pointer, id: string): Gesture {
  let moving: Gesture | null = null;
  return {
    drag(pointer) {
      if (!moving) {
        const { ids } = useSelection.getState();
        if (!ids.includes(id)) select([id]);
        const others = ids.includes(id) ? ids.filter((other) => other !== id) : [];
        const hit = surfaceUnder(useStage.getState(), pressed.ray);
        moving = moveFreely([id, ...others], hit?.point[1] ?? 0, pressed);
      }
      moving.drag?.(pointer);
    },
    release: (pointer, dragged) => (dragged ? moving?.release(pointer, true) : clickOn(id, pointer)),
    cancel: () => moving?.cancel?.(),
  };
}

export const selectTool = (hint: string): Tool => ({
  hint,
  hover(pointer) {
    const onCandidate = hoverCandidate(pointer);
    hover(pointer && !onCandidate ? entityUnder(useStage.getState(), pointer.ray) : null);
  },
  press(pointer) {
    const stage = useStage.getState();
    const id = entityUnder(stage, pointer.ray);
    // A road covers much ground, so it moves only once it has been selected.
    const isArea = [...stage.scenario.surfaces, ...stage.scenario.zones].some((area) => area.id === id);
    const movable =
      id !== null &&
      useView.getState().tool === 'move' &&
      (!isArea || useSelection.getState().ids.includes(id));
    return movable && !pointer.shift ? dragFrom(pointer, id) : marqueeFrom(pointer, id);
  },
});
