import { useMemo } from 'react';
import { counterpartOf } from '../../engine/match/rerun';
import { isSeenFrom } from '../../engine/match/timeline';
import { sameData } from '../../engine/math/hash';
import { distance } from '../../engine/math/vector';
import { type Combatant, isOnField, isPresent, unitNamed } from '../../engine/rulesets/tactics/state';
import { viewOf } from '../../engine/rulesets/tactics/view';
import type { Scenario } from '../../engine/scenario/schema';
import { compileWorld } from '../../engine/world/world';
import { GhostFigure } from '../overlays/GhostFigure';
import { outlineEntities } from '../overlays/SelectionMarks';
import { Drawing, Sketch } from '../overlays/Sketch';
import { COLOURS, sideColour } from '../palette';
import { currentMoment, type TacticsMoment, useMatch } from '../state/match';
import { useStage } from '../state/stage';
import { useGhost } from './Banners';
import { useRevision } from './revision';

/** Nearer than this to its ghost, a unit is taken to be where it was. */
const SAME_PLACE_M = 0.3;

/** Where the solids were that have since been edited. */
function FormerSolids({ scenario: old }: { scenario: Scenario }) {
  const scenario = useStage((stage) => stage.scenario);
  const sketch = useMemo(() => {
    const marks = new Sketch();
    const now = new Map(scenario.solids.map((solid) => [solid.id, solid]));
    const solids = old.solids.filter((solid) => !sameData(solid, now.get(solid.id)));
    if (solids.length === 0) return marks;
    const stage = { scenario: old, world: compileWorld({ ...old, solids }), soldiers: [], vehicles: [] };
    outlineEntities(
      marks,
      stage,
      solids.map(({ id }) => id),
      COLOURS.ghost,
      0.9,
    );
    return marks;
  }, [old, scenario]);
  return <Drawing sketch={sketch} onTop />;
}

interface GhostProps {
  moment: TacticsMoment;
  viewpoint: string | null;
  /** The same units in the run on show, if there is one. */
  living?: TacticsMoment;
}

function GhostMoment({ moment: { state, event }, viewpoint, living }: GhostProps) {
  const sides = useStage((stage) => stage.sides);
  const [ghosts, sketch] = useMemo(() => {
    const known = (whole: typeof state) => (viewpoint === null ? whole : viewOf(whole, viewpoint).state);
    const twinOf = ({ id }: Combatant) => living && unitNamed(known(living.state), id);
    const differing = known(state)
      .units.filter(isOnField)
      .filter((unit) => {
        const twin = twinOf(unit);
        return !twin || twin.status !== unit.status || distance(twin.position, unit.position) > SAME_PLACE_M;
      });
    const marks = new Sketch();
    for (const unit of differing) {
      const twin = twinOf(unit);
      if (twin && isOnField(twin))
        marks.line([unit.position, twin.position], COLOURS.ghost, { width: 1, alpha: 0.5 });
    }
    if (isSeenFrom(viewpoint, event))
      marks.line(event.path ?? event.line ?? [], COLOURS.ghost, { width: 2.5, alpha: 0.8 });
    return [differing, marks];
  }, [state, event, viewpoint, living]);
  return (
    <>
      <Drawing sketch={sketch} onTop />
      {ghosts.map((unit) => (
        <GhostFigure
          key={unit.id}
          figure={unit}
          isDown={!isPresent(unit)}
          colour={sideColour(unit.side, sides)}
          label={`${unit.id}${living ? ', before' : ''}${isPresent(unit) ? '' : `: ${unit.status}`}`}
        />
      ))}
    </>
  );
}

/** The other branch, at the moment that goes with the one on show. */
export function BranchGhost() {
  const ghost = useGhost();
  const { moments, cursor, viewpoint } = useMatch();
  const living = useMatch(currentMoment);
  if (!ghost || !living) return null;
  const isShared = ghost.moments[cursor]?.event === living.event;
  return (
    <>
      <FormerSolids scenario={ghost.recording.scenario} />
      {!isShared && (
        <GhostMoment
          moment={ghost.moments[counterpartOf(moments, cursor, ghost.moments)]}
          viewpoint={viewpoint}
          living={living}
        />
      )}
    </>
  );
}

/** The moment that was left, over the level as it is edited. */
export function RevisionGhost() {
  const revision = useRevision((store) => store.revision);
  if (!revision) return null;
  const { branch, cursor, viewpoint } = revision;
  return (
    <>
      <FormerSolids scenario={branch.recording.scenario} />
      <GhostMoment moment={branch.moments[cursor]} viewpoint={viewpoint} />
    </>
  );
}
