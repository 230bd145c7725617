import { pointAlong } from '../math/vector';
import { lengthOf, mergeArcs } from './arcs';
import { lineOf } from './corridor';
import { drive } from './driver';
import { commit, distanceToGo, type Journey, poseOf, takeBack } from './journey';
import { layLegs } from './legs';
import { replan } from './navigator';
import { type RescueResult, rescueRest, rescueStretch } from './rescue';

export const PLANNERS = ['auto', 'driver', 'search'] as const;
export type Planner = (typeof PLANNERS)[number];

/** In turning radii: how far back from a stall a rescue starts, and how far on it hands back. */
const RUN_UP_RADII = 3;
const STRETCH_RADII = 8;
/** With less than this to go, a rescue takes the rest. */
const REST_RADII = 16;
const STRETCH_BUDGET = 4000;
const MAX_STRETCHES = 12;

export interface Piloted {
  arrived: boolean;
  /** The last search, if one was needed. */
  rescue: RescueResult | null;
}

/** Takes back the flailing, and a run-up before it, but nothing that an earlier rescue gained. */
function backUp(journey: Journey, bestLegs: number, keep: number) {
  let count = bestLegs;
  const runUp = RUN_UP_RADII * journey.course.body.turnRadius;
  while (count > keep && lengthOf(journey.legs.slice(count, bestLegs)) < runUp) count--;
  takeBack(journey, count);
  replan(journey);
}

function* rescue(journey: Journey, rest: boolean): Generator<void, RescueResult> {
  const { course, plugs } = journey;
  const from = poseOf(journey);
  const request = { from, plugs, budget: course.settings.rescueBudget, traced: journey.recorder !== null };
  const result = yield* rest
    ? rescueRest(course, request, journey.goal)
    : rescueStretch(
        course,
        { ...request, budget: Math.min(request.budget, STRETCH_BUDGET) },
        pointAlong(lineOf(journey.corridor.route), STRETCH_RADII * course.body.turnRadius),
      );
  const stretch = rest ? 'the rest of the way' : 'this stretch';
  const text = result.arcs ? `the search took ${stretch}` : `the search found no way for ${stretch}`;
  const legs = layLegs(course, from, mergeArcs(result.arcs ?? []), 'rescue');
  commit(journey, 'rescue', legs, `${text}, after ${result.expansions} poses`, result.trees);
  return result;
}

/** Lets the driver drive, and calls on the rescue search wherever it stalls. */
export function* pilot(journey: Journey, planner: Planner): Generator<void, Piloted> {
  let last: RescueResult | null = null;
  let keep = 0;
  for (let stretches = 0; planner !== 'search'; stretches++) {
    const driven = yield* drive(journey);
    if (driven.arrived || planner === 'driver') return { arrived: driven.arrived, rescue: last };

    backUp(journey, driven.bestLegs, keep);
    if (stretches === MAX_STRETCHES || distanceToGo(journey) < REST_RADII * journey.course.body.turnRadius)
      break;
    last = yield* rescue(journey, false);
    if (!last.arcs) break;
    keep = journey.legs.length;
    replan(journey);
  }
  last = yield* rescue(journey, true);
  return { arrived: last.arcs !== null, rescue: last };
}
