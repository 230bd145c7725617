import { useMemo } from 'react';
import { Drawing, Sketch } from '../overlays/Sketch';
import { COLOURS } from '../palette';
import { Label } from '../viewport/Label';
import { useToolFeedback } from './tool';

export function ToolMarks() {
  const cursor = useToolFeedback((feedback) => feedback.cursor);
  const corners = useToolFeedback((feedback) => feedback.corners);
  const readout = useToolFeedback((feedback) => feedback.readout);
  const sketch = useMemo(() => {
    const marks = new Sketch();
    const points = cursor ? [...corners, cursor] : corners;
    for (const point of points) marks.circle(point, 0.2, COLOURS.selection);
    marks.line(points, COLOURS.selection);
    if (points.length > 2)
      marks.line([points[points.length - 1], points[0]], COLOURS.selection, { alpha: 0.4 });
    return marks;
  }, [cursor, corners]);
  return (
    <>
      <Drawing sketch={sketch} onTop />
      {readout && (
        <Label at={readout.at} className="tag readout" layer={9}>
          {readout.text}
        </Label>
      )}
    </>
  );
}
