import { create } from 'zustand';
import { isSeenFrom } from '../../engine/match/timeline';
import { asSavedDrive, type Blame } from '../../engine/rulesets/tactics/explain/drive';
import type { Explanation } from '../../engine/rulesets/tactics/explain/explanation';
import {
  circumstancesAt,
  drivenAt,
  occasionAt,
  type TacticsMoment,
} from '../../engine/rulesets/tactics/explain/occasions';
import type { Question } from '../../engine/rulesets/tactics/explain/why-not';
import { isKnownTo, isOnField, type TacticsState } from '../../engine/rulesets/tactics/state';
import { freshId } from '../../engine/scenario/ids';
import { edit, useDocument } from '../state/document';
import { currentMoment, luckOf, useMatch } from '../state/match';
import { notify } from '../state/notices';
import { bringIntoView } from '../viewport/bring-into-view';
import { latestOnly, rulesWorker } from '../workers/client';
import { watch } from '../workers/feeds/watch';

interface Why {
  /** Whether its panel is in front. Nothing is asked or lit up otherwise. */
  isOpen: boolean;
  mode: 'why' | 'why not';
  question: Question;
  answer: (Explanation & { moment: TacticsMoment; blame?: Blame | null }) | null;
}

export const useWhy = create<Why>(() => ({
  isOpen: false,
  mode: 'why',
  question: { who: '', deed: 'see', whom: '' },
  answer: null,
}));

/** A side may ask only about its own units, and the enemies that it knows of. Fills in the likeliest pair. */
export function askable(state: TacticsState, viewpoint: string | null, { who, deed, whom }: Question) {
  const known = state.units.filter(
    (unit) => isOnField(unit) && (viewpoint === null || isKnownTo(viewpoint, unit)),
  );
  const doers = known.filter(({ side }) => (viewpoint ?? side) === side);
  const doer =
    doers.find(({ id }) => id === who) ?? doers.find(({ side }) => side !== state.side) ?? doers[0];
  const others = known.filter(({ side }) => side !== doer?.side);
  const other =
    others.find(({ id }) => id === whom) ?? others.find(({ id }) => id === state.active?.unit) ?? others[0];
  return { doers, others, question: doer && other ? { who: doer.id, deed, whom: other.id } : null };
}

async function answerNow(): Promise<Why['answer']> {
  const match = useMatch.getState();
  const { recording, moments, cursor, viewpoint, partWay } = match;
  const { isOpen, mode, question: wanted } = useWhy.getState();
  const moment = currentMoment(match);
  if (!recording || !moment || !isOpen) return null;
  const [engine, run, luck] = [rulesWorker(recording.scenario), { recording, moments }, luckOf(recording)];
  if (mode === 'why not') {
    const { question } = askable(moment.state, viewpoint, wanted);
    if (!question) return null;
    const circumstances = circumstancesAt(run, cursor, partWay?.tick ?? null, question);
    const aiIsNext = circumstances.aiIsNext && (viewpoint ?? moment.state.side) === moment.state.side;
    return { moment, ...(await engine.whyNot(luck, moment.state, question, { ...circumstances, aiIsNext })) };
  }
  if (!isSeenFrom(viewpoint, moment.event)) return null;
  const occasion = occasionAt(run, cursor, viewpoint);
  const driven = drivenAt(moments, cursor, viewpoint);
  const [explanation, blame] = await Promise.all([
    engine.why(luck, occasion),
    driven && engine.blame(recording.seed, driven, occasion.given?.byAi === true),
  ]);
  return { moment, ...explanation, lit: [...explanation.lit, ...(blame?.lit ?? [])], blame };
}

export function feedWhy() {
  const run = latestOnly();
  watch(
    [useMatch, useWhy],
    () => {
      const { answer: _, ...asked } = useWhy.getState();
      return {
        ...asked,
        moment: currentMoment(useMatch.getState()),
        viewpoint: useMatch.getState().viewpoint,
      };
    },
    () => run(async () => useWhy.setState({ answer: await answerNow() })),
  );
}

export function saveDriveAtCursor() {
  const { moments, cursor, viewpoint } = useMatch.getState();
  const driven = drivenAt(moments, cursor, viewpoint);
  const id = freshId(useDocument.getState().scenario, 'drive');
  if (driven && edit(`Save ${id}`, ({ drives }) => void drives.push({ id, ...asSavedDrive(driven) })))
    notify(`Saved as ${id}, under Drives in the editor.`);
}

/** Turns the Why panel, and if need be the camera, to the event at the cursor. */
export function attendToEvent() {
  const match = useMatch.getState();
  const event = currentMoment(match)?.event;
  useWhy.setState({ mode: 'why' });
  if (event?.at && isSeenFrom(match.viewpoint, event)) bringIntoView(event.at);
}
