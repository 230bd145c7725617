import { useMemo } from 'react';
import { pointOf } from '../../engine/driving/arcs';
import { headingTo, raised, type Vec3 } from '../../engine/math/vector';
import { metres, percent } from '../../engine/rulesets/tactics/battle';
import type { Order } from '../../engine/rulesets/tactics/orders';
import { type Combatant, isFighting } from '../../engine/rulesets/tactics/state';
import type { Preview } from '../../engine/rulesets/tactics/verdict';
import { Drawing, Sketch } from '../overlays/Sketch';
import { COLOURS, PACE_COLOURS } from '../palette';
import { useMatch } from '../state/match';
import { previewKey, shotOrder, useOrders } from '../state/orders';
import { useSelection } from '../state/selection';
import { Label } from '../viewport/Label';
import { commandedUnit } from './commands';

const colourOf = ({ refused, move }: Preview) =>
  refused ? COLOURS.bad : move ? PACE_COLOURS[move.pace] : COLOURS.good;

/** What the player should know before clicking. */
function caption(unit: Combatant, order: Order, { refused, move, drive, aim }: Preview): [string, string?] {
  if (refused) return [refused.message, refused.rule];
  if (drive) return [`Drive: ${metres(drive.cost)} of allowance`];
  if (!move) return [order.do === 'face' ? 'Face this way' : 'Suppress this way'];
  const going = `${move.pace[0].toUpperCase()}${move.pace.slice(1)}: ${metres(move.cost)}`;
  if (aim) return [going, `after a shot at ${percent(aim.odds.chance)} to hit`];
  if (move.pace === 'sprint') return [going, 'a sprint spends every AP'];
  return isFighting(unit) && unit.turn.pace === null && unit.actionPoints > 0
    ? [going, 'no shot after moving']
    : [going];
}

function sketchOrder(
  unit: Combatant,
  order: Order,
  preview: Preview,
  to: Vec3,
  tunables: Record<string, number>,
): Sketch {
  const sketch = new Sketch();
  const colour = colourOf(preview);
  const path =
    preview.move?.steps.map(({ point }) => point) ??
    preview.drive?.plan.legs.map((leg) => pointOf(leg.to)) ??
    [];
  sketch.line([unit.position, ...path], colour, { width: 3 });
  sketch.circle(path.at(-1) ?? to, 0.45, colour, { width: 3 });
  if (order.do === 'face') sketch.arrow(unit.position, order.heading, 3, colour);
  if (order.do === 'move' && order.heading !== undefined) sketch.arrow(to, order.heading, 2, colour);
  if (order.do === 'suppress') {
    sketch.wedge(
      unit.position,
      headingTo(unit.position, to),
      tunables.suppressionArc,
      tunables.suppressionRange,
      colour,
    );
  }
  return sketch;
}

function PointedOrder({ unit }: { unit: Combatant }) {
  const pointed = useOrders((orders) => orders.pointed);
  const to = useOrders(({ spot }) => spot?.to);
  const tunables = useMatch(({ recording }) => recording?.tunables);
  const sketch = useMemo(
    () => pointed && to && tunables && sketchOrder(unit, pointed.order, pointed.preview, to, tunables),
    [unit, pointed, to, tunables],
  );
  if (!sketch || !pointed || !to) return null;
  const [text, warning] = caption(unit, pointed.order, pointed.preview);
  return (
    <>
      <Drawing sketch={sketch} onTop />
      <Label at={to} className="tag below order-preview" colour={colourOf(pointed.preview)} layer={8}>
        {text}
        {warning && <small>{warning}</small>}
      </Label>
    </>
  );
}

function AimLine() {
  const hovered = useSelection((selection) => selection.hovered);
  const aim = useOrders((orders) => {
    const aimAt = (id: string | null) =>
      id ? orders.previews.get(previewKey(shotOrder(id, orders)))?.aim : undefined;
    return aimAt(hovered) ?? aimAt(orders.target);
  });
  const sketch = useMemo(() => aim && new Sketch().line(aim.line, COLOURS.bad, { width: 3 }), [aim]);
  if (!aim || !sketch) return null;
  return (
    <>
      <Drawing sketch={sketch} onTop />
      <Label at={raised(aim.line[1], 1)} className="tag aim" colour={COLOURS.bad} layer={7}>
        <b>{percent(aim.odds.chance)}</b> to hit
      </Label>
    </>
  );
}

/** What the engine says the order under the pointer would do. */
export function OrderPreview() {
  const unit = useMatch(commandedUnit);
  return (
    unit && (
      <>
        <PointedOrder unit={unit} />
        <AimLine />
      </>
    )
  );
}
