import { memo } from 'react';
import { isKnownTo } from '../../engine/rulesets/tactics/state';
import { COLOURS, sideColour, sideGlyph } from '../palette';
import type { TacticsMoment } from '../state/match';
import { select } from '../state/selection';

const ROW_PX = 13;

/** Each kind of marker, with the unit on whose track an event puts it. */
export const MARKERS = [
  { name: 'spots', types: ['detect'], of: 'by', colour: COLOURS.muted, size: 4 },
  { name: 'pauses', types: ['pause'], of: 'by', colour: COLOURS.curve, size: 7 },
  { name: 'fires', types: ['shot', 'suppress', 'throw'], of: 'by', colour: COLOURS.middling, size: 7 },
  { name: 'is hurt', types: ['wound', 'status'], of: 'target', colour: COLOURS.bad, size: 7 },
] as const;

/** The units that have a track: all that the viewpoint has known of so far. */
export function trackedIn(shown: TacticsMoment[], viewpoint: string | null) {
  const { units, sides } = shown[shown.length - 1].state;
  const named = new Set(shown.flatMap(({ event }) => [event.by, event.target]));
  const rank = (side: string) => sides.findIndex(({ name }) => name === side);
  return units
    .filter((unit) => viewpoint === null || isKnownTo(viewpoint, unit) || named.has(unit.id))
    .map(({ id, side }) => ({ id, side }))
    .sort((a, b) => rank(a.side) - rank(b.side));
}

interface TracksProps {
  shown: TacticsMoment[];
  tracked: ReturnType<typeof trackedIn>;
  sides: string[];
}

export const TrackNames = memo(({ tracked, sides }: Omit<TracksProps, 'shown'>) => (
  <div className="track-names">
    {tracked.map(({ id, side }) => (
      <button key={id} type="button" tabIndex={-1} style={{ height: ROW_PX }} onClick={() => select([id])}>
        <span style={{ color: sideColour(side, sides) }}>{sideGlyph(side, sides)}</span> {id}
      </button>
    ))}
  </div>
));

export const Rounds = memo(({ shown }: Pick<TracksProps, 'shown'>) => {
  const starts = [...shown.keys()].filter(
    (place) => shown[place].event.round !== shown[place - 1]?.event.round,
  );
  return (
    <div className="rounds-ruler">
      {starts.map((start, index) => (
        <span
          key={start}
          style={{ width: `${(((starts[index + 1] ?? shown.length) - start) / shown.length) * 100}%` }}
        >
          {starts.length > 8 ? '' : 'Round '}
          {shown[start].event.round}
        </span>
      ))}
    </div>
  );
});

/** One unit of its width is an event, and one of its height is a track. A few paths hold any number of marks. */
export const Tracks = memo(({ shown, tracked, sides }: TracksProps) => {
  const rows = new Map<string | undefined, number>(tracked.map(({ id }, row) => [id, row + 0.5]));
  const pathOf = (draw: (moment: TacticsMoment, place: number) => string | false) =>
    shown.map((moment, place) => draw(moment, place) || '').join('');
  const spans = (unitOf: (moment: TacticsMoment) => string | undefined | false) =>
    pathOf((moment, place) => {
      const row = rows.get(unitOf(moment) || undefined);
      return row !== undefined && `M${place} ${row}h1`;
    });
  return (
    <svg
      viewBox={`0 0 ${shown.length} ${tracked.length}`}
      preserveAspectRatio="none"
      height={tracked.length * ROW_PX}
      aria-hidden
    >
      <path d={tracked.map((_, row) => `M0 ${row + 0.5}H${shown.length}`).join('')} stroke="#ffffff10" />
      <path
        d={pathOf(
          ({ event }, place) =>
            event.round !== shown[place - 1]?.event.round && `M${place} 0V${tracked.length}`,
        )}
        stroke="#56616f"
      />
      {sides.map((side) => (
        <path
          key={side}
          d={spans(({ state }) => state.side === side && state.active?.unit)}
          stroke={sideColour(side, sides)}
          strokeWidth={ROW_PX - 2}
          opacity={0.6}
        />
      ))}
      <path
        d={spans(({ event }) => (event.type === 'move' || event.type === 'drive') && event.by)}
        stroke={COLOURS.hover}
        strokeWidth={2}
      />
      {MARKERS.map(({ name, types, of, colour, size }) => (
        <path
          key={name}
          d={pathOf(
            ({ event }, place) =>
              (types as readonly string[]).includes(event.type) &&
              rows.has(event[of]) &&
              `M${place + 0.5} ${rows.get(event[of])}h0`,
          )}
          stroke={colour}
          strokeWidth={size}
          strokeLinecap="round"
        />
      ))}
    </svg>
  );
});
