import { Pause, Play } from 'lucide-react';
import { memo, useMemo } from 'react';
import { isSeenFrom } from '../../engine/match/timeline';
import { sideColour } from '../palette';
import { type TacticsMoment, useMatch } from '../state/match';
import { seek } from '../state/playback';
import { useStage } from '../state/stage';
import { ActionButton } from '../ui/Button';
import { Choice } from '../ui/Choice';
import { SpeedChoice } from '../ui/SpeedChoice';

const MARKED = ['shot', 'status', 'pause', 'detect', 'drive'];

/** The stretches of moments over which `read` stays the same. */
function spansOf(moments: TacticsMoment[], read: (moment: TacticsMoment) => number) {
  const starts = [...moments.keys()].filter(
    (index) => index === 0 || read(moments[index]) !== read(moments[index - 1]),
  );
  const share = (count: number) => `${(count / moments.length) * 100}%`;
  return starts.map((start, place) => ({
    first: moments[start],
    style: { left: share(start), width: share((starts[place + 1] ?? moments.length) - start) },
  }));
}

const Tracks = memo(({ moments }: { moments: TacticsMoment[] }) => {
  const sides = useStage((stage) => stage.sides);
  return (
    <>
      {spansOf(moments, ({ event }) => event.round).map(({ first, style }) => (
        <span key={first.event.round} className="round" style={style}>
          Round {first.event.round}
        </span>
      ))}
      {spansOf(moments, ({ event }) => event.activation).map(({ first: { event, state }, style }) => (
        <span
          key={event.activation}
          className="activation"
          style={{ ...style, background: sideColour(state.side, sides), opacity: state.active ? 1 : 0.4 }}
        >
          {event.type === 'activate' && event.by}
        </span>
      ))}
      {[...moments.entries()]
        .filter(([, { event }]) => MARKED.includes(event.type))
        .map(([index, { event }]) => (
          <i
            key={index}
            className={`mark ${event.type}`}
            style={{ left: `${((index + 0.5) / moments.length) * 100}%` }}
          />
        ))}
    </>
  );
});

export function Timeline() {
  const { moments, cursor, running, viewpoint } = useMatch();
  const sides = useStage((stage) => stage.sides);
  const known = useMemo(
    () => [...moments.keys()].filter((index) => isSeenFrom(viewpoint, moments[index].event)),
    [moments, viewpoint],
  );
  const shown = useMemo(() => known.map((index) => moments[index]), [known, moments]);
  if (moments.length === 0)
    return (
      <p className="empty">
        Press <kbd>P</kbd> to play, then step back through the match here.
      </p>
    );

  const place = Math.max(
    0,
    known.findLastIndex((index) => index <= cursor),
  );
  const seekAt = ({ clientX, currentTarget }: React.PointerEvent) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    seek(
      known[Math.min(known.length - 1, Math.max(0, Math.floor(((clientX - left) / width) * known.length)))],
    );
  };
  return (
    <section className="panel timeline" aria-label="Timeline">
      <header>
        {(['start', 'previousRound', 'previousActivation', 'previousEvent'] as const).map((action) => (
          <ActionButton key={action} action={action} side="top" />
        ))}
        <ActionButton action="run" side="top" icon={running ? Pause : Play} />
        {(['nextEvent', 'nextActivation', 'nextRound', 'present'] as const).map((action) => (
          <ActionButton key={action} action={action} side="top" />
        ))}
        <span className="name muted">
          Event {place + 1} of {known.length}
        </span>
        <SpeedChoice />
        <Choice<string | null>
          label="See as"
          value={viewpoint}
          options={[...sides, [null, 'all']]}
          onChange={(side) => useMatch.setState({ viewpoint: side })}
        />
      </header>
      <div
        className="tracks"
        role="slider"
        tabIndex={0}
        aria-label="Moment"
        aria-valuemin={1}
        aria-valuemax={known.length}
        aria-valuenow={place + 1}
        aria-valuetext={shown[place].event.text}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          seekAt(event);
        }}
        onPointerMove={(event) => event.buttons === 1 && seekAt(event)}
      >
        <Tracks moments={shown} />
        <i className="playhead" style={{ left: `${((place + 0.5) / known.length) * 100}%` }} />
      </div>
    </section>
  );
}
