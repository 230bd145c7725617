import { create } from 'zustand';
import type { Vec3 } from '../../engine/math/vector';
import { viewOf } from '../../engine/rulesets/tactics/rules/knowledge';
import { isSoldier, type Soldier } from '../../engine/rulesets/tactics/state';
import { type Scenario, sidesOf, type Unit } from '../../engine/scenario/schema';
import type { Vehicle } from '../../engine/scenario/vehicles';
import { compileWorld, type World } from '../../engine/world/world';
import { useDocument } from './document';
import { currentMoment, useMatch } from './match';

export type StagedSoldier = Unit & { status?: Soldier['status'] };

/** In the editor a soldier has no status, and is always on his feet. */
export const isStanding = ({ status }: StagedSoldier) => (status ?? 'active') === 'active';

/** What is on show: the document with any drag in progress, or a moment of the match from its viewpoint. */
export interface Stage {
  scenario: Scenario;
  world: World;
  sides: string[];
  soldiers: StagedSoldier[];
  vehicles: Vehicle[];
  /** Where enemies were last seen. */
  markers: { id: string; position: Vec3; round: number }[];
}

function deriveStage(before?: Stage): Stage {
  const { scenario: saved, draft } = useDocument.getState();
  const match = useMatch.getState();
  const scenario = match.recording?.scenario ?? draft?.scenario ?? saved;
  const unchanged = before?.scenario === scenario;
  const world = unchanged ? before.world : compileWorld(scenario, before?.world);
  const sides = unchanged ? before.sides : sidesOf(scenario);
  const moment = currentMoment(match);
  if (!moment)
    return { scenario, world, sides, soldiers: scenario.units, vehicles: scenario.vehicles, markers: [] };

  const { state, markers } =
    match.viewpoint === null ? { state: moment.state, markers: [] } : viewOf(moment.state, match.viewpoint);
  const soldiers = state.units.filter(isSoldier).filter(({ status }) => status !== 'evacuated');
  return {
    scenario,
    world,
    sides,
    soldiers,
    vehicles: state.units.filter((unit) => unit.kind === 'vehicle'),
    markers,
  };
}

export const useStage = create<Stage>(() => deriveStage());

useDocument.subscribe(() => useStage.setState(deriveStage));
useMatch.subscribe((match, before) => {
  if (currentMoment(match) !== currentMoment(before) || match.viewpoint !== before.viewpoint)
    useStage.setState(deriveStage);
});
