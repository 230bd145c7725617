import { placeOutline, raised, roundPoint, type Vec3 } from '../../engine/math/vector';
import type { Solid } from '../../engine/scenario/solids';
import { heightOf } from '../../engine/world/pieces';
import { COLOURS } from '../palette';
import { type PlacedEntity, placedEntities } from '../state/entities';
import { useSelection } from '../state/selection';
import { useStage } from '../state/stage';
import { useView } from '../state/view';
import { Handle } from '../viewport/Handle';
import { dragCorner, dragFace, moveAlongAxis, ownAxis, turnAbout } from './transforms';

const AXIS_NAMES = ['x', 'y', 'z'];
/** Each face that can be dragged, as its axis and side. The bottom stays on its floor. */
const FACES = [
  [1, 1],
  [0, 1],
  [0, -1],
  [2, 1],
  [2, -1],
];

function faceCentre(solid: Solid, axis: number, sign: number): Vec3 {
  const height = heightOf(solid);
  const out = (along: number, side: number, y: number): Vec3 => {
    const reach = solid.shape === 'prism' ? 0 : solid.size[along] / 2;
    const [x, , z] = ownAxis(solid.heading, along, side);
    return [solid.position[0] + x * reach, solid.position[1] + y, solid.position[2] + z * reach];
  };
  if (axis === 1) return solid.shape === 'ramp' ? out(0, 1, height) : raised(solid.position, height);
  const share = solid.shape !== 'ramp' ? 0.5 : axis === 2 ? 0.25 : Math.max(0, sign) / 2;
  return out(axis, sign, height * share);
}

function SizeHandles({ entity: { list, value } }: { entity: PlacedEntity }) {
  const solid = list === 'solids' ? value : null;
  const faces = solid ? FACES.slice(0, solid.shape === 'prism' ? 1 : undefined) : [];
  const top = value.position[1] + (solid ? heightOf(solid) : 0);
  const corners = 'outline' in value ? placeOutline(value.outline, value.position, value.heading) : [];
  return (
    <>
      {solid &&
        faces.map(([axis, sign]) => {
          const name = `size${sign > 0 ? '+' : '-'}${AXIS_NAMES[axis]}`;
          const centre = faceCentre(solid, axis, sign);
          return (
            <Handle
              key={name}
              name={name}
              shape="cube"
              colour={COLOURS.axes[axis]}
              position={centre}
              direction={ownAxis(solid.heading, axis, sign)}
              press={(pointer) => dragFace(solid, axis, sign, centre, pointer)}
            />
          );
        })}
      {corners.map(([x, z], index) => {
        const name = `corner-${index}`;
        return (
          <Handle
            key={name}
            name={name}
            shape="knob"
            colour={COLOURS.selection}
            position={[x, top, z]}
            press={() => dragCorner(value, index, top)}
          />
        );
      })}
    </>
  );
}

/** The handles of the move, turn and size tools. */
export function Gizmo() {
  const tool = useView((view) => view.tool);
  const entities = placedEntities(
    useStage((stage) => stage.scenario),
    useSelection((selection) => selection.ids),
  );
  if (entities.length === 0) return null;

  const ids = entities.map(({ value }) => value.id);
  const mean = (axis: number) =>
    entities.reduce((sum, { value }) => sum + value.position[axis], 0) / entities.length;
  const pivot = roundPoint([mean(0), mean(1), mean(2)]);
  if (tool === 'size') return entities.length === 1 && <SizeHandles entity={entities[0]} />;
  if (tool === 'turn') {
    return (
      <Handle
        name="turn"
        shape="ring"
        colour={COLOURS.axes[1]}
        position={pivot}
        press={(pointer) => turnAbout(ids, pivot, pointer)}
      />
    );
  }
  if (tool !== 'move') return null;
  // Soldiers and vehicles keep to the floor, and an upward arrow would cover a soldier.
  const floorBound = entities.every(({ list }) => list === 'units' || list === 'vehicles');
  return (floorBound ? [0, 2] : [0, 1, 2]).map((axis) => (
    <Handle
      key={axis}
      name={`move-${AXIS_NAMES[axis]}`}
      shape="arrow"
      colour={COLOURS.axes[axis]}
      position={pivot}
      direction={ownAxis(0, axis, 1)}
      press={(pointer) => moveAlongAxis(ids, axis, pointer)}
    />
  ));
}
