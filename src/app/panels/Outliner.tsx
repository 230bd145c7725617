import { useVirtualizer } from '@tanstack/react-virtual';
import {
  Box,
  Flag,
  LandPlot,
  type LucideIcon,
  Pentagon,
  PersonStanding,
  Search,
  TriangleRight,
  Truck,
} from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { COLOURS, SURFACE_COLOURS, sideColour } from '../palette';
import { hover, select, toggleSelected, useSelection } from '../state/selection';
import { type Stage, useStage } from '../state/stage';
import { frameEntities } from '../viewport/camera';

const ROW_PX = 24;
const SHAPE_ICONS = { box: Box, prism: Pentagon, ramp: TriangleRight };

interface Entry {
  id: string;
  detail: string;
  /** Other words that find it. */
  tags: string;
  icon: LucideIcon;
  colour: string | undefined;
}

function sectionsOf({ scenario, world, sides, soldiers, vehicles }: Stage): [string, Entry[]][] {
  const figure =
    (icon: LucideIcon) =>
    ({ id, type, side }: { id: string; type: string; side: string }) => ({
      id,
      detail: type,
      tags: side,
      icon,
      colour: sideColour(side, sides),
    });
  return [
    ['Soldiers', soldiers.map(figure(PersonStanding))],
    ['Vehicles', vehicles.map(figure(Truck))],
    [
      'Drives',
      scenario.drives.map(({ id, vehicle }) => ({
        id,
        detail: vehicle,
        tags: 'drive',
        icon: Flag,
        colour: COLOURS.selection,
      })),
    ],
    [
      'Areas',
      [
        ...scenario.surfaces.map(({ id, kind }) => ({
          id,
          detail: kind,
          tags: 'surface',
          icon: LandPlot,
          colour: SURFACE_COLOURS[kind],
        })),
        ...scenario.zones.map(({ id }) => ({
          id,
          detail: 'zone',
          tags: '',
          icon: LandPlot,
          colour: COLOURS.zone,
        })),
      ],
    ],
    [
      'Solids',
      scenario.solids.map(({ id, material, shape }) => ({
        id,
        detail: material,
        tags: shape,
        icon: SHAPE_ICONS[shape],
        colour: world.materials.get(material)?.colour,
      })),
    ],
  ];
}

function EntryRow({ entry: { id, detail, icon: Icon, colour } }: { entry: Entry }) {
  const selected = useSelection(({ ids }) => ids.includes(id));
  return (
    <button
      type="button"
      className="row"
      aria-pressed={selected}
      title="Double-click to frame it"
      onClick={({ shiftKey, ctrlKey, metaKey }) =>
        shiftKey || ctrlKey || metaKey ? toggleSelected(id) : select([id])
      }
      onDoubleClick={() => frameEntities([id])}
      onPointerEnter={() => hover(id)}
      onPointerLeave={() => hover(null)}
    >
      <Icon size={14} color={colour} aria-hidden />
      <span className="name">{id}</span>
      <span className="muted">{detail}</span>
    </button>
  );
}

export function Outliner() {
  const stage = useStage();
  const [query, setQuery] = useState('');
  const rows = useMemo(() => {
    const words = query.toLowerCase().split(/\s+/);
    return sectionsOf(stage).flatMap(([title, entries]): (string | Entry)[] => {
      const found = entries.filter(({ id, detail, tags }) =>
        words.every((word) => `${id} ${detail} ${tags}`.toLowerCase().includes(word)),
      );
      return found.length > 0 ? [`${title} · ${found.length}`, ...found] : [];
    });
  }, [stage, query]);

  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PX,
    overscan: 8,
  });
  const lastSelected = useSelection(({ ids }) =>
    rows.findIndex((row) => typeof row !== 'string' && row.id === ids.at(-1)),
  );
  useEffect(() => {
    if (lastSelected >= 0) list.scrollToIndex(lastSelected);
  }, [lastSelected, list]);

  return (
    <section className="panel outliner" aria-label="Outliner">
      <label className="search">
        <Search size={14} aria-hidden />
        <input
          type="search"
          placeholder="Name, material or side"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
          onKeyDown={({ key, currentTarget }) => {
            if (key === 'Enter') select(rows.flatMap((row) => (typeof row === 'string' ? [] : row.id)));
            if (key === 'Enter' || key === 'Escape') currentTarget.blur();
          }}
        />
      </label>
      <div className="scrolls" ref={scroller}>
        {rows.length === 0 && (
          <p className="empty">
            {query ? 'Nothing matches.' : 'Nothing here yet. Pick a tool beside the scene.'}
          </p>
        )}
        <div className="virtual" style={{ height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ index, start }) => {
            const row = rows[index];
            return (
              <div key={index} style={{ top: start, height: ROW_PX }}>
                {typeof row === 'string' ? <h3>{row}</h3> : <EntryRow entry={row} />}
              </div>
            );
          })}
        </div>
      </div>
    </section>
  );
}
