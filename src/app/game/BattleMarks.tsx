import { useMemo } from 'react';
import { isSeenFrom } from '../../engine/match/timeline';
import { raised } from '../../engine/math/vector';
import {
  activeUnit,
  isFighting,
  isKnownTo,
  isSoldier,
  type Soldier,
} from '../../engine/rulesets/tactics/state';
import { heightsOf } from '../../engine/sight/silhouette';
import { Drawing, Sketch } from '../overlays/Sketch';
import { COLOURS, sideColour } from '../palette';
import { currentMoment, useMatch } from '../state/match';
import { useMotion } from '../state/motion';
import { useStage } from '../state/stage';
import { Label } from '../viewport/Label';

export function conditionOf({ status, suppression, wounds }: Soldier): string | null {
  if (status !== 'active') return status;
  if (suppression > 0) return suppression > 1 ? 'pinned' : 'suppressed';
  return wounds.length > 0 ? 'wounded' : null;
}

function NameTag({ soldier, colour, showsAp }: { soldier: Soldier; colour: string; showsAp: boolean }) {
  const moving = useMotion(({ motion }) => motion?.id === soldier.id);
  const condition = conditionOf(soldier);
  const height = isFighting(soldier) ? heightsOf(soldier).top : 0.4;
  return (
    !moving && (
      <Label
        at={raised(soldier.position, height + 0.1)}
        className={`name-tag ${soldier.status}`}
        colour={colour}
      >
        {soldier.id}
        {showsAp && <span className="pips">{'●'.repeat(soldier.actionPoints)}</span>}
        {condition && <em>{condition}</em>}
      </Label>
    )
  );
}

/** Who is who, who is active, what has just been walked or fired, and where enemies were last seen. */
export function BattleMarks() {
  const moment = useMatch(currentMoment);
  const viewpoint = useMatch((match) => match.viewpoint);
  const tunables = useMatch(({ recording }) => recording?.tunables);
  const markers = useStage((stage) => stage.markers);
  const sides = useStage((stage) => stage.sides);
  const known = useMemo(
    () => moment?.state.units.filter((unit) => viewpoint === null || isKnownTo(viewpoint, unit)) ?? [],
    [moment, viewpoint],
  );

  const sketch = useMemo(() => {
    const marks = new Sketch();
    if (!moment || !tunables) return marks;
    const { event, state } = moment;
    const active = activeUnit(state);
    if (active && known.includes(active))
      marks.circle(active.position, 0.85, COLOURS.selection, { width: 3 });
    if (isSeenFrom(viewpoint, event) && event.path) marks.line(event.path, COLOURS.hover, { alpha: 0.6 });
    if (isSeenFrom(viewpoint, event) && event.line) marks.line(event.line, COLOURS.middling, { width: 3 });
    for (const { position } of markers) marks.circle(position, 0.55, COLOURS.muted);
    for (const { position, turn } of known.filter(isFighting)) {
      if (turn.suppressing !== null)
        marks.wedge(
          position,
          turn.suppressing,
          tunables.suppressionArc,
          tunables.suppressionRange,
          COLOURS.bad,
        );
    }
    return marks;
  }, [moment, known, markers, viewpoint, tunables]);

  return (
    <>
      <Drawing sketch={sketch} />
      {known
        .filter(isSoldier)
        .filter(({ status }) => status !== 'evacuated')
        .map((soldier) => (
          <NameTag
            key={soldier.id}
            soldier={soldier}
            colour={sideColour(soldier.side, sides)}
            showsAp={(viewpoint ?? soldier.side) === soldier.side}
          />
        ))}
      {markers.map(({ id, position, round }) => (
        <Label key={id} at={position} className="name-tag marker">
          {id}? <em>round {round}</em>
        </Label>
      ))}
    </>
  );
}
