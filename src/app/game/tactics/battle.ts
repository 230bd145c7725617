// The match's stores, typed for tactics. Components that read them are on show only in a tactics match.

import type { StoreApi, UseBoundStore } from 'zustand';
import type { TacticsEvent } from '../../../engine/rulesets/tactics/events';
import type { TacticsMoment } from '../../../engine/rulesets/tactics/explain/occasions';
import type { Order } from '../../../engine/rulesets/tactics/orders';
import { rosterOf, skillsOf } from '../../../engine/rulesets/tactics/roster';
import type { Combatant, TacticsState } from '../../../engine/rulesets/tactics/state';
import { type MatchStore, momentIn, useMatch } from '../../state/match';
import { type Presented, usePresented } from '../../state/presented';
import { useStage } from '../../state/stage';

export type { TacticsMoment };

export const useBattle = useMatch as unknown as UseBoundStore<
  StoreApi<MatchStore<TacticsState, Order, TacticsEvent>>
>;
export const useActedOut = usePresented as UseBoundStore<StoreApi<Presented<TacticsEvent>>>;

/** The moment on show; null unless it is of a tactics match. */
export const battleMoment = (match: MatchStore) => momentIn<TacticsState, TacticsEvent>('tactics', match);

export const stagedSkills = (unit: Combatant) =>
  skillsOf({ roster: rosterOf(useStage.getState().scenario) }, unit);
