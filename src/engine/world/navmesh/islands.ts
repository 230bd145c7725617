import TinyQueue from 'tinyqueue';
import { distance } from '../../math/vector';
import { neighboursOf } from './ledges';
import type { NavPoint } from './locate';
import type { Navmesh } from './navmesh';
import type { NavPolygon } from './tile';

/**
 * Whether the mesh joins two points, by vaults too, bodies aside. It floods from both in turn, each toward the other, so a
 * goal on a roof or in a walled yard costs only its own small island.
 */
export function onOneIsland(navmesh: Navmesh, first: NavPoint, second: NavPoint): boolean {
  const floodFrom = (from: NavPoint, toward: NavPoint) => ({
    toward: toward.point,
    seen: new Set([from.polygon]),
    open: new TinyQueue<{ polygon: NavPolygon; away: number }>(
      [{ polygon: from.polygon, away: 0 }],
      (a, b) => a.away - b.away,
    ),
  });
  const floods = [floodFrom(first, second), floodFrom(second, first)];
  for (let turn = 0; ; turn = 1 - turn) {
    const { open, seen, toward } = floods[turn];
    const polygon = open.pop()?.polygon;
    if (!polygon) return false;
    if (floods[1 - turn].seen.has(polygon)) return true;
    for (const { polygon: to, point } of neighboursOf(navmesh, polygon)) {
      if (seen.has(to)) continue;
      seen.add(to);
      open.push({ polygon: to, away: distance(point, toward) });
    }
  }
}
