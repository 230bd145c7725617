import { useMemo } from 'react';
import { unitNamed } from '../../engine/rulesets/tactics/state';
import { GhostFigure } from '../overlays/GhostFigure';
import { outlineEntities } from '../overlays/SelectionMarks';
import { Drawing, Sketch } from '../overlays/Sketch';
import { COLOURS } from '../palette';
import { currentMoment, useMatch } from '../state/match';
import { useStage } from '../state/stage';
import { BranchGhost } from './Ghosts';
import { usePlacing } from './place-tool';
import { useWhy } from './why';

/** The cause that the Why panel names, and each sight ray as far as it got. */
function Cause() {
  const stage = useStage();
  const moment = useMatch(currentMoment);
  const answer = useWhy((why) => (why.answer?.moment === moment ? why.answer : null));
  const sketch = useMemo(() => {
    const marks = new Sketch();
    outlineEntities(marks, stage, answer?.lit ?? [], COLOURS.cause, 1, 3);
    const { from, rays = [] } = answer?.rays ?? {};
    for (const { to, stop, hidden } of rays) {
      if (from)
        marks.line([from, stop?.point ?? to], stop ? COLOURS.bad : COLOURS.good, { width: 1, alpha: 0.22 });
      if (stop && hidden < 1)
        marks.line([stop.point, to], COLOURS.covered, { width: 1, alpha: 0.22 * (1 - hidden) });
    }
    return marks;
  }, [stage, answer]);
  return <Drawing sketch={sketch} onTop order={25} />;
}

function InHand() {
  const { unit: id, spot } = usePlacing();
  const unit = useMatch((match) => {
    const moment = currentMoment(match);
    return moment && unitNamed(moment.state, id);
  });
  return (
    unit &&
    spot && (
      <GhostFigure
        figure={{ ...unit, position: spot.to, heading: spot.heading ?? unit.heading }}
        colour={COLOURS.selection}
        label={unit.id}
      />
    )
  );
}

export function DebugMarks() {
  return (
    <>
      <Cause />
      <BranchGhost />
      <InHand />
    </>
  );
}
