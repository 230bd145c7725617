import TinyQueue from 'tinyqueue';
import { nearestShare } from '../math/polygon';
import { distance, lerpPoint, plan, type Vec3 } from '../math/vector';
import { vaultsOf } from '../world/navmesh/ledges';
import type { NavPoint } from '../world/navmesh/locate';
import type { Navmesh } from '../world/navmesh/navmesh';
import { portalsOf } from '../world/navmesh/portals';
import type { NavPolygon } from '../world/navmesh/tile';

const VAULT_GUESS_M = 2;
/** Going from portal to portal zigzags, by about this much. */
const STRAIGHTENING = 0.88;

/** Where a flood first came onto a polygon. */
export interface Reached extends NavPoint {
  cost: number;
  from: Reached | null;
}

/** Rough walking distances from some points: one node a polygon, spread only as far as it is asked. */
export interface Distances {
  reached: Map<NavPolygon, Reached>;
  /** Spreads until it has that polygon or has passed that cost. */
  spreadTo(polygon: NavPolygon | null, most: number): void;
}

export function distancesFrom(navmesh: Navmesh, sources: NavPoint[]): Distances {
  const reached = new Map<NavPolygon, Reached>();
  const open = new TinyQueue<Reached>(
    sources.map(({ polygon, point }) => ({ polygon, point, cost: 0, from: null })),
    (a, b) => a.cost - b.cost,
  );
  function settle(node: Reached) {
    reached.set(node.polygon, node);
    const onward = (polygon: NavPolygon, point: Vec3, toll: number) =>
      open.push({
        polygon,
        point,
        from: node,
        cost: node.cost + distance(node.point, point) * node.polygon.cost + toll,
      });
    for (const { to, left, right } of portalsOf(navmesh, node.polygon)) {
      if (!reached.has(to))
        onward(to, lerpPoint(left, right, nearestShare(plan(left), plan(right), plan(node.point))), 0);
    }
    for (const { to } of vaultsOf(navmesh, node.polygon))
      if (!reached.has(to.polygon)) onward(to.polygon, to.point, VAULT_GUESS_M);
  }
  return {
    reached,
    spreadTo(polygon, most) {
      while (!(polygon && reached.has(polygon)) && (open.peek()?.cost ?? Infinity) <= most) {
        const node = open.pop() as Reached;
        if (!reached.has(node.polygon)) settle(node);
      }
    },
  };
}

/** Infinity if there is no way within `most`. */
export function distanceTo(distances: Distances, { polygon, point }: NavPoint, most: number): number {
  distances.spreadTo(polygon, most);
  const node = distances.reached.get(polygon);
  return node && node.cost <= most
    ? (node.cost + distance(node.point, point) * polygon.cost) * STRAIGHTENING
    : Infinity;
}

/** The point about `metres` along the way from a point back to the source, or the source itself. */
export function wayBack({ reached }: Distances, { polygon, point }: NavPoint, metres: number): Vec3 | null {
  let node = reached.get(polygon);
  if (!node) return null;
  const start = node.cost + distance(node.point, point);
  while (node.from && start - node.cost < metres) node = node.from;
  return node.point;
}
