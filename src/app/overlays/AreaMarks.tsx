import { useMemo } from 'react';
import { MARKS } from '../../engine/scenario/surfaces';
import { COLOURS, SURFACE_COLOURS } from '../palette';
import { useStage } from '../state/stage';
import { outlineOfArea } from '../viewport/picking';
import { atHeight, Drawing, Sketch } from './Sketch';

/** Zones and the designer's marks: areas that are ideas, not ground. */
export function AreaMarks() {
  const surfaces = useStage(({ scenario }) => scenario.surfaces);
  const zones = useStage(({ scenario }) => scenario.zones);
  const sketch = useMemo(() => {
    const marks = new Sketch();
    for (const area of [...surfaces.filter(({ kind }) => MARKS.includes(kind)), ...zones]) {
      const colour =
        'kind' in area ? SURFACE_COLOURS[area.kind as keyof typeof SURFACE_COLOURS] : COLOURS.zone;
      const outline = outlineOfArea(area);
      marks
        .fillOutline(outline, area.position[1], colour, 0.16)
        .loop(atHeight(outline, area.position[1]), colour, { width: 1.5 });
    }
    return marks;
  }, [surfaces, zones]);
  return <Drawing sketch={sketch} order={4} />;
}
