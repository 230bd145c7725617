import { useMemo } from 'react';
import { raised } from '../../engine/math/vector';
import { bodyOf, hullOutline } from '../../engine/scenario/vehicles';
import { COLOURS } from '../palette';
import { useSelection } from '../state/selection';
import { type Stage, useStage } from '../state/stage';
import { outlineOfArea } from '../viewport/picking';
import { edgeLinesOf } from '../viewport/solid-geometry';
import { atHeight, Drawing, Sketch } from './Sketch';

function outlineEntity(sketch: Sketch, stage: Stage, id: string, colour: string, alpha: number) {
  const named = <Thing extends { id: string }>(things: Thing[]) => things.find((thing) => thing.id === id);
  const solid = stage.world.solids.get(id)?.solid;
  const soldier = named(stage.soldiers);
  const vehicle = named(stage.vehicles);
  const area = named([...stage.scenario.surfaces, ...stage.scenario.zones]);
  const stroke = { alpha };
  for (const edge of solid ? edgeLinesOf(solid) : [])
    sketch.line(
      edge.map((point) => raised(point, -0.06)),
      colour,
      stroke,
    );
  if (soldier) sketch.circle(soldier.position, 0.7, colour, stroke);
  if (vehicle)
    sketch.loop(
      atHeight(hullOutline(bodyOf(vehicle), vehicle.position, vehicle.heading), vehicle.position[1]),
      colour,
      stroke,
    );
  if (area) sketch.loop(atHeight(outlineOfArea(area), area.position[1]), colour, stroke);
}

export function SelectionMarks() {
  const stage = useStage();
  const { ids, hovered } = useSelection();
  const sketch = useMemo(() => {
    const marks = new Sketch();
    if (hovered !== null && !ids.includes(hovered)) outlineEntity(marks, stage, hovered, COLOURS.hover, 0.5);
    for (const id of ids) outlineEntity(marks, stage, id, COLOURS.selection, 1);
    return marks;
  }, [stage, ids, hovered]);
  return <Drawing sketch={sketch} onTop order={30} />;
}
