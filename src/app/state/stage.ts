import { create } from 'zustand';
import { brokenIn } from '../../engine/rulesets/tactics/battle';
import { rosterOf, skillsOf } from '../../engine/rulesets/tactics/roster';
import {
  type Combatant,
  isOnField,
  isSoldier,
  isVehicle,
  type Soldier,
  type VehicleUnit,
} from '../../engine/rulesets/tactics/state';
import { type Marker, viewOf } from '../../engine/rulesets/tactics/view';
import { type Scenario, sidesOf, type Unit } from '../../engine/scenario/schema';
import { type Vehicle, vehiclesOf } from '../../engine/scenario/vehicles';
import type { Cloud } from '../../engine/sight/dimming';
import { compileWorld, type World } from '../../engine/world/world';
import { useDocument } from './document';
import { currentMoment, useMatch } from './match';

/** In the editor a figure has only what the file gives it. */
export type StagedSoldier = Omit<Unit, 'team' | 'aboard'> &
  Partial<Pick<Soldier, 'status' | 'turn' | 'team' | 'aboard'>>;
export type StagedVehicle = Vehicle & Partial<Pick<VehicleUnit, 'status' | 'turret'>>;

/** In the editor a soldier has no status, and is always on his feet. */
export const isStanding = ({ status }: StagedSoldier) => (status ?? 'active') === 'active';

/** What is on show: the document with any drag in progress, or a moment of the match from its viewpoint. */
export interface Stage {
  scenario: Scenario;
  world: World;
  /** The world without the drag in progress. Tools point at this, or they would point at their own previews. */
  resting: World;
  sides: string[];
  soldiers: StagedSoldier[];
  vehicles: StagedVehicle[];
  markers: Marker[];
  smoke: Cloud[];
}

/** What has been broken by the moment on show. */
export function brokenSolids(): string[] {
  const moment = currentMoment(useMatch.getState());
  return moment ? brokenIn(moment.state) : [];
}

const NO_SMOKE: Cloud[] = [];

function deriveStage(before?: Stage): Stage {
  const { scenario: saved, draft } = useDocument.getState();
  const match = useMatch.getState();
  const scenario = match.recording?.scenario ?? draft?.scenario ?? saved;
  const unchanged = before?.scenario === scenario;
  const moment = currentMoment(match);
  const broken = brokenSolids();
  const isDraft = !moment && draft !== null;
  const isWhole = broken.length === 0 && before?.world.solids.size === scenario.solids.length;
  const world =
    unchanged && isWhole
      ? before.world
      : compileWorld(scenario, isDraft ? before?.world : before?.resting, broken);
  const resting = isDraft && before ? before.resting : world;
  const sides = unchanged ? before.sides : sidesOf(scenario);
  if (!moment)
    return {
      scenario,
      world,
      resting,
      sides,
      soldiers: scenario.units,
      vehicles: vehiclesOf(scenario),
      markers: [],
      smoke: NO_SMOKE,
    };

  const { state, markers } =
    match.viewpoint === null ? { state: moment.state, markers: [] } : viewOf(moment.state, match.viewpoint);
  const soldiers = state.units.filter(isSoldier).filter(isOnField);
  return {
    scenario,
    world,
    resting,
    sides,
    soldiers,
    vehicles: state.units.filter(isVehicle).filter(isOnField),
    smoke: state.smoke,
    markers,
  };
}

export const useStage = create<Stage>(() => deriveStage());

useDocument.subscribe(() => useStage.setState(deriveStage));
useMatch.subscribe((match, before) => {
  if (currentMoment(match) !== currentMoment(before) || match.viewpoint !== before.viewpoint)
    useStage.setState(deriveStage);
});

export const stagedSkills = (unit: Combatant) =>
  skillsOf({ roster: rosterOf(useStage.getState().scenario) }, unit);
