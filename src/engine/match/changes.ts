/** One field of the match state, set to a value. */
export interface Change {
  path: (string | number)[];
  value: unknown;
}

type Container = Record<string | number, unknown>;

const isContainer = (value: unknown): value is Container => typeof value === 'object' && value !== null;
const isNumberList = (value: unknown) => Array.isArray(value) && typeof value[0] === 'number';

/** A deep copy of plain data. */
export function copyOf<Data>(data: Data): Data {
  if (Array.isArray(data)) return data.map(copyOf) as Data;
  if (!isContainer(data)) return data;
  const copy: Container = {};
  for (const key in data) copy[key] = copyOf(data[key]);
  return copy as Data;
}

/** What turns one state into another. A position, or a list that changed length, is replaced whole. */
export function changesBetween(before: unknown, after: unknown, path: Change['path'] = []): Change[] {
  if (before === after) return [];
  if (isContainer(before) && isContainer(after)) {
    const keys = Object.keys(after);
    if (keys.length === Object.keys(before).length && keys.every((key) => key in before)) {
      const inner = keys.flatMap((key) =>
        before[key] === after[key]
          ? []
          : changesBetween(before[key], after[key], [...path, Array.isArray(after) ? Number(key) : key]),
      );
      if (inner.length === 0 || !isNumberList(after)) return inner;
    }
  }
  return [{ path, value: copyOf(after) }];
}

function withChange(data: unknown, [key, ...rest]: Change['path'], value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withChange((data as Container)[key], rest, value);
  return Array.isArray(data) ? data.with(key as number, inner) : { ...(data as Container), [key]: inner };
}

/** A new state that shares whatever did not change with the old one. */
export function withChanges<State>(state: State, changes: Change[]): State {
  return changes.reduce((data, { path, value }) => withChange(data, path, value) as State, state);
}
