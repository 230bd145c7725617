import { create } from 'zustand';
import { copyOf } from '../../engine/match/changes';
import { roundPoint } from '../../engine/math/vector';
import { edit, useDocument } from './document';
import { allIds, findEntity, freshId, removeEntities } from './entities';

export const useSelection = create<{ ids: string[]; hovered: string | null }>(() => ({
  ids: [],
  hovered: null,
}));

export const select = (ids: string[]) => useSelection.setState({ ids });

export function toggleSelected(id: string) {
  const { ids } = useSelection.getState();
  select(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);
}

export function hover(hovered: string | null) {
  if (hovered !== useSelection.getState().hovered) useSelection.setState({ hovered });
}

export const describeIds = (ids: string[]) => (ids.length === 1 ? ids[0] : `${ids.length} things`);

export function deleteSelection() {
  const { ids } = useSelection.getState();
  edit(`Delete ${describeIds(ids)}`, (scenario) => removeEntities(scenario, ids));
}

export function duplicateSelection() {
  const { ids } = useSelection.getState();
  const { scenario: original } = useDocument.getState();
  const copies: string[] = [];
  const done = edit(`Duplicate ${describeIds(ids)}`, (scenario) => {
    for (const { list, value } of ids.flatMap((id) => findEntity(original, id) ?? [])) {
      const copy = { ...copyOf(value), id: freshId(scenario, value.id) };
      if ('position' in copy)
        copy.position = roundPoint([copy.position[0] + 1, copy.position[1], copy.position[2] + 1]);
      (scenario[list] as (typeof copy)[]).push(copy);
      copies.push(copy.id);
    }
  });
  if (done) select(copies);
}

useDocument.subscribe(({ scenario }, before) => {
  const { ids } = useSelection.getState();
  if (scenario === before.scenario || ids.length === 0) return;
  const existing = new Set(allIds(scenario));
  if (ids.some((id) => !existing.has(id))) select(ids.filter((id) => existing.has(id)));
});
