import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useMemo, useRef } from 'react';
import { isSeenFrom } from '../../engine/match/timeline';
import type { TacticsEvent } from '../../engine/rulesets/tactics/events';
import { useMatch } from '../state/match';
import { seek } from '../state/playback';
import { RollView, SumView } from '../ui/RollView';

function Entry({ event, index, cursor }: { event: TacticsEvent; index: number; cursor: number }) {
  // Sightings are many, so their dice are shown only at the cursor.
  const detailed = index === cursor || event.type !== 'detect';
  return (
    <button
      type="button"
      className={`log-entry ${event.type} ${index > cursor ? 'later' : ''}`}
      aria-current={index === cursor}
      onClick={() => seek(index)}
    >
      <span>
        {event.text} <code>{event.rule}</code>
      </span>
      {detailed && event.roll && <RollView roll={event.roll} />}
      {event.sums?.map((sum) => (
        <SumView key={sum.label} sum={sum} />
      ))}
    </button>
  );
}

export function Log() {
  const moments = useMatch((match) => match.moments);
  const cursor = useMatch((match) => match.cursor);
  const viewpoint = useMatch((match) => match.viewpoint);
  // While events are being played, those still to come would spoil them.
  const last = useMatch((match) => (match.running ? match.cursor : match.moments.length));
  const shown = useMemo(
    () => [...moments.keys()].filter((index) => index <= last && isSeenFrom(viewpoint, moments[index].event)),
    [moments, viewpoint, last],
  );

  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: shown.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => 44,
    getItemKey: (row) => shown[row],
    overscan: 6,
  });
  const currentRow = shown.findLastIndex((index) => index <= cursor);
  useEffect(() => {
    if (currentRow >= 0) list.scrollToIndex(currentRow, { align: 'center' });
  }, [currentRow, list]);

  return (
    <section className="panel scrolls" aria-label="Log" ref={scroller}>
      {moments.length === 0 && (
        <p className="empty">A match's events appear here, each with its rule and its dice.</p>
      )}
      <div className="virtual" style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index: row, key, start }) => (
          <div key={key} data-index={row} ref={list.measureElement} style={{ top: start }}>
            <Entry event={moments[shown[row]].event} index={shown[row]} cursor={cursor} />
          </div>
        ))}
      </div>
    </section>
  );
}
