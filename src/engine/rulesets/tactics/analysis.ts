// How a level will play, worked out by the rules themselves from its opening position.
import { columnBounds } from '../../math/bounds';
import type { Vec3 } from '../../math/vector';
import type { Stance } from '../../scenario/schema';
import { bodyOf } from '../../scenario/vehicles';
import { type FloorMap, mapFloors } from '../../sight/floor-grid';
import { reachMap } from '../../walking/reach';
import { INFANTRY, vehicleNavBody } from '../../world/navmesh/nav-body';
import { navmeshFor } from '../../world/navmesh/navmesh';
import { allBodiesAround, type Battle } from './battle';
import { musterSoldier } from './opening';
import { wouldIntercept } from './rules/interception';
import { fullAllowance } from './rules/joining';
import { stanceCost } from './rules/pace';
import { hasWeapon, isPresent, isVehicle, unitNamed } from './state';

export const REACH_TURNS = 3;
const MOST_INTERCEPTION_CELLS = 110;

const riflemanAt = (battle: Battle, position: Vec3, stance: Stance, side = '') =>
  musterSoldier(battle, { id: '', side, type: 'rifleman', position, heading: 0, stance });

/**
 * The turn, from 1, in which a unit gets to each square on one activation a turn without sprinting. With no such
 * unit it is a rifleman at the point given. A vehicle's turning room is not judged.
 */
export function* turnsMap(
  battle: Battle,
  from: { id: string; position: Vec3 },
  stance: Stance,
): Generator<void, FloorMap> {
  const unit = unitNamed(battle.state, from.id) ?? riflemanAt(battle, from.position, stance);
  const perTurn = fullAllowance(battle, unit) / (isVehicle(unit) ? 1 : stanceCost(battle, stance));
  const navmesh = navmeshFor(battle.world, isVehicle(unit) ? vehicleNavBody(bodyOf(unit)) : INFANTRY);
  const bodies = allBodiesAround(battle, unit);
  const { cellSize, cells } = yield* reachMap(
    navmesh,
    unit.position,
    bodies,
    perTurn * REACH_TURNS,
    battle.tunables.vaultCost,
  );
  return {
    cellSize,
    cells: cells.map((cell) => ({ ...cell, value: Math.max(1, Math.ceil(cell.value / perTurn)) })),
  };
}

/** How many of a side's units would fire on a rifleman whom they had spotted rushing across each square. */
export function interceptionMap(battle: Battle, side: string, stance: Stance) {
  const watchers = battle.state.units.filter(
    (unit) => unit.side === side && isPresent(unit) && hasWeapon(unit),
  );
  const cellSize = Math.max(1, Math.ceil(Math.max(...battle.world.groundSize) / MOST_INTERCEPTION_CELLS));
  const everywhere = columnBounds(-Infinity, -Infinity, Infinity, Infinity);
  const mover = { ...riflemanAt(battle, [0, 0, 0], stance), seenBy: [side] };
  return mapFloors(battle.world, everywhere, cellSize, (position) => {
    return (
      watchers.filter((watcher) =>
        wouldIntercept(battle, watcher, { ...mover, position }, { pace: 'rush', heading: 0, opening: [] }),
      ).length || null
    );
  });
}
