import { useEffect, useState } from 'react';
import type { WeighedOption } from '../../engine/match/ruleset';
import { useMatch } from '../state/match';
import { SumView } from '../ui/RollView';
import { rulesWorker } from '../workers/client';

/** The AI depends on nothing but the state, so what it weighed is worked out again from the state before the order. */
function useDeliberation() {
  const recording = useMatch((match) => match.recording);
  const before = useMatch(({ moments, cursor, running, viewpoint, humans }) => {
    const state = moments[moments.findIndex(({ step }) => step === moments[cursor]?.step) - 1]?.state;
    const isSecret = viewpoint !== null && viewpoint !== state?.side;
    return state && !isSecret && (!running || humans.includes(state.side)) ? state : undefined;
  });
  const [answer, setAnswer] = useState<{ before: unknown; options: WeighedOption[]; chosen: number }>();
  useEffect(() => {
    let isCurrent = true;
    if (recording && before)
      rulesWorker(recording.scenario)
        .deliberate(recording.seed, before)
        .then((found) => isCurrent && setAnswer({ before, ...found }));
    return () => {
      isCurrent = false;
    };
  }, [recording, before]);
  return before && answer?.before === before ? answer : undefined;
}

export function Deliberation() {
  const answer = useDeliberation();
  if (!answer)
    return (
      <p className="empty">
        Stop on an order of a side that you can see as, and the options that the AI weighs for it appear here.
      </p>
    );
  return (
    <section className="panel scrolls deliberation" aria-label="Options weighed">
      <p className="note">Scores are in soldiers: 1 is an enemy put down.</p>
      {[...answer.options.entries()].map(([index, { label, score, terms }]) => (
        <div
          key={index}
          className={index === answer.chosen ? 'chosen' : index < answer.chosen ? 'refused' : ''}
        >
          <SumView
            sum={{
              label: `${label}${index < answer.chosen ? ' (refused)' : ''}`,
              total: score,
              terms: terms.map((term) => ({ ...term, rule: '' })),
            }}
          />
        </div>
      ))}
    </section>
  );
}
