import { useEffect } from 'react';
import { isSeenFrom } from '../../engine/match/timeline';
import type { Explanation } from '../../engine/rulesets/tactics/explain/explanation';
import { DEEDS } from '../../engine/rulesets/tactics/explain/why-not';
import type { RayReport } from '../../engine/sight/ray-report';
import { currentMoment, type TacticsMoment, useMatch } from '../state/match';
import { hover } from '../state/selection';
import { Button } from '../ui/Button';
import { Choice } from '../ui/Choice';
import { RuleNote } from '../ui/Manual';
import { OddsView, RollView, SumView } from '../ui/RollView';
import { frameEntities } from '../viewport/camera';
import { Deliberation } from './Deliberation';
import { DriveCause } from './DriveCause';
import { Chances, Forcing } from './Forcing';
import { askable, useWhy } from './why';

function Rays({ report: { rays, stoppers } }: { report: RayReport }) {
  return (
    <section aria-label="Sight rays">
      <h3>Sight rays</h3>
      <dl className="sum">
        <div className="total">
          <dt>Clear, of {rays.length}</dt>
          <dd>{rays.filter(({ stop }) => !stop).length}</dd>
        </div>
        {stoppers.map(({ id, material, rays: count }) => (
          <div key={id} onPointerEnter={() => hover(id)} onPointerLeave={() => hover(null)}>
            <dt>
              Met {id} ({material})
            </dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Verdict({ answer: { sentence, rule, lit } }: { answer: Explanation }) {
  return (
    <>
      <button
        type="button"
        className="sentence"
        title="Frame it in the scene"
        onClick={() => frameEntities(lit)}
      >
        {sentence}.
      </button>
      <RuleNote rule={rule} />
    </>
  );
}

function OfEvent({ moment }: { moment: TacticsMoment }) {
  const answer = useWhy((why) => why.answer);
  const viewpoint = useMatch((match) => match.viewpoint);
  const byAi = useMatch(({ recording }) => recording?.steps[moment.step]?.byAi);
  const { event } = moment;
  if (!isSeenFrom(viewpoint, event)) return <p className="muted">{viewpoint} knows nothing of this event.</p>;
  const found = answer?.moment.event === event ? answer : null;
  return (
    <>
      <Verdict answer={found ?? { sentence: event.text, rule: event.rule, lit: [] }} />
      {event.roll && (
        <section>
          <RollView roll={event.roll} />
          <Chances odds={event.roll} rolled={event.roll.successes} />
          {moment.step >= 0 && <Forcing roll={event.roll} type={event.type} />}
        </section>
      )}
      {event.sums?.map((sum) => (
        <SumView key={sum.label} sum={sum} />
      ))}
      {found?.blame && <DriveCause blame={found.blame} />}
      {found?.rays && <Rays report={found.rays} />}
      {byAi && <Deliberation most={3} />}
    </>
  );
}

function WhyNot({ moment: { state } }: { moment: TacticsMoment }) {
  const viewpoint = useMatch((match) => match.viewpoint);
  const answer = useWhy((why) => why.answer);
  const { doers, others, question } = askable(
    state,
    viewpoint,
    useWhy((why) => why.question),
  );
  if (!question)
    return (
      <p className="muted">
        {viewpoint ?? 'The match'} has no enemy to ask about now. See as all to ask about any.
      </p>
    );
  const ask = (changes: Partial<typeof question>) =>
    useWhy.setState({ question: { ...question, ...changes } });
  const idsOf = (units: typeof doers) => units.map(({ id }) => id);
  const odds = answer?.roll ?? answer?.odds;
  return (
    <>
      <div className="question">
        <Choice
          label="Why does"
          value={question.who}
          options={idsOf(doers)}
          onChange={(who) => ask({ who })}
        />
        <Choice label="not" value={question.deed} options={DEEDS} onChange={(deed) => ask({ deed })} />
        <Choice
          label="whom"
          value={question.whom}
          options={idsOf(others)}
          onChange={(whom) => ask({ whom })}
        />
      </div>
      {answer && <Verdict answer={answer} />}
      {odds && (
        <section>
          {answer?.roll ? <RollView roll={answer.roll} /> : <OddsView odds={odds} />}
          <Chances odds={odds} rolled={answer?.roll?.successes} />
        </section>
      )}
      {answer?.rays && <Rays report={answer.rays} />}
    </>
  );
}

export function WhyPanel() {
  const mode = useWhy((why) => why.mode);
  const moment = useMatch(currentMoment);
  useEffect(() => {
    useWhy.setState({ isOpen: true });
    return () => useWhy.setState({ isOpen: false, answer: null });
  }, []);
  if (!moment) return null;
  const tab = (name: typeof mode, label: string) => (
    <Button pressed={mode === name} onClick={() => useWhy.setState({ mode: name, answer: null })}>
      {label}
    </Button>
  );
  return (
    <section className="panel scrolls why" aria-label="Why">
      <div className="segments">
        {tab('why', 'This event')}
        {tab('why not', 'Why not…')}
      </div>
      {mode === 'why' ? <OfEvent moment={moment} /> : <WhyNot moment={moment} />}
    </section>
  );
}
