import type { Setting } from '../../engine/match/ruleset';
import { interceptionMap, turnsMap } from '../../engine/rulesets/tactics/analysis';
import { musterBattle } from '../../engine/rulesets/tactics/opening';
import type { Stance } from '../../engine/scenario/schema';
import { vehiclesOf } from '../../engine/scenario/vehicles';
import { coverMap } from '../../engine/sight/cover-map';
import { sceneOf } from '../../engine/sight/dimming';
import { fieldOfView } from '../../engine/sight/field-of-view';
import type { Figure } from '../../engine/sight/silhouette';
import type { SurveyAnswer, SurveyKind } from '../state/survey';

export interface SurveyQuery {
  kind: SurveyKind;
  viewer: (Figure & { heading: number }) | null;
  stance: Stance;
  side: string;
  range: number;
}

export function* surveying(
  setting: Setting,
  { kind, viewer, stance, side, range }: SurveyQuery,
): Generator<void, SurveyAnswer | null> {
  if (kind === 'interception')
    return { kind, map: yield* interceptionMap(musterBattle(setting), side, stance) };
  if (!viewer) return null;
  if (kind === 'reach') return { kind, map: yield* turnsMap(musterBattle(setting), viewer, stance) };
  const scene = sceneOf(setting.world, vehiclesOf(setting.scenario));
  if (kind === 'cover') return { kind, map: yield* coverMap(scene, viewer, stance, range) };
  return { kind, field: fieldOfView(scene, viewer, range, { stance, allRound: true }) };
}
