import type { Setting } from '../../match/ruleset';
import { keyedRandom } from '../../math/random';
import { ahead, distance, headingTo, roundPoint, roundTo, type Vec3 } from '../../math/vector';
import { planWalk } from '../../walking/walk';
import { type Battle, battleOf, bodiesAround, sightOf } from './battle';
import { judge } from './judge';
import type { Order } from './orders';
import { FIRE_MODE_TABLE, typeOf } from './roster';
import { viewOf } from './rules/knowledge';
import { judgeShot } from './rules/shooting';
import { activeUnit, isFighting, movementLeft, type Soldier, type TacticsState } from './state';

/** A shot with a lower chance to wound is not worth standing still for. */
const WORTHWHILE_CHANCE = 0.2;
/** What full cover from the nearest enemies is worth, in metres of advance. */
const COVER_WORTH_M = 9;
/** It closes to this range and no nearer. */
const FIGHTING_RANGE_M = 8;
const ROUNDS_PER_SEARCH = 3;

interface Outlook {
  battle: Battle;
  enemies: Soldier[];
  /** Where enemies were last seen. */
  markers: { position: Vec3; round: number }[];
}

const allowed = ({ battle }: Outlook, order: Order) => judge(battle, order).refused === null;

function nearestTo<Thing extends { position: Vec3 }>(point: Vec3, things: Thing[]): Thing[] {
  return things.toSorted((a, b) => distance(point, a.position) - distance(point, b.position));
}

function bestShot({ battle, enemies }: Outlook, unit: Soldier): { order: Order; chance: number } | null {
  let best: { order: Order; chance: number } | null = null;
  for (const { id } of enemies) {
    for (const mode of typeOf(battle, unit).weapon.modes) {
      const order: Order = { do: 'shoot', target: id, mode };
      const shot = judgeShot(battle, unit, order);
      if (!('aim' in shot)) continue;
      // A burst cannot be followed by a second shot.
      const chance =
        shot.aim.woundChance * (mode === 'burst' && typeOf(battle, unit).weapon.modes.length > 1 ? 0.7 : 1);
      if (!best || chance > best.chance) best = { order, chance };
    }
  }
  return best;
}

/** Where a soldier is making for: the nearest enemy, a fresh marker, the middle of the map, or else a search. */
function* objectives({ battle, enemies, markers }: Outlook, unit: Soldier): Generator<Vec3> {
  const { round } = battle.state;
  const fresh = markers.filter((marker) => round - marker.round <= ROUNDS_PER_SEARCH);
  for (const { position } of [...nearestTo(unit.position, enemies), ...nearestTo(unit.position, fresh)].slice(
    0,
    3,
  )) {
    yield ahead(position, headingTo(position, unit.position), 1.5);
    yield ahead(position, headingTo(unit.position, position), 1.5);
  }
  const search = Math.floor((round - 1) / ROUNDS_PER_SEARCH);
  const spread = Math.min(0.9, 0.15 + search * 0.3);
  for (let attempt = 0; attempt < 6; attempt++) {
    const [x, z] = battle.world.groundSize.map(
      (extent, axis) =>
        (keyedRandom(battle.seed, ['ai-search', unit.id, search, attempt, axis]) - 0.5) * extent * spread,
    );
    yield [x, 0, z];
  }
}

function bestMove(outlook: Outlook, unit: Soldier): Order | null {
  const { battle, enemies } = outlook;
  const allowance = movementLeft(unit);
  for (const objective of objectives(outlook, unit)) {
    const route = planWalk(battle.world, unit.position, objective, bodiesAround(battle, unit));
    if ('why' in route || route.steps.length < 3) continue;

    let spent = 0;
    const reachable = route.steps.filter(({ cost }) => {
      spent += cost;
      return spent <= allowance;
    });
    const threats = nearestTo(unit.position, enemies).slice(0, 2);
    const worth = (position: Vec3, advance: number) => {
      const ratings = threats.map((threat) =>
        Math.min(80, sightOf(battle, threat, { ...unit, position }).rating),
      );
      const tooClose = Math.max(
        0,
        FIGHTING_RANGE_M - (threats[0] ? distance(position, threats[0].position) : Infinity),
      );
      return (
        advance -
        2 * tooClose +
        (COVER_WORTH_M * ratings.reduce((sum, rating) => sum + rating, 0)) / 100 / (ratings.length || 1)
      );
    };
    const spots = [1, 0.75, 0.5, 0.25].flatMap((share) => {
      const step = reachable[Math.ceil(reachable.length * share) - 1];
      const asides =
        step && threats.length > 0
          ? [0, 60, 120, 180, 240, 300].map((turn) => ahead(step.point, turn, 2))
          : [];
      return step
        ? [step.point, ...asides].map((point) => ({
            point: roundPoint(point),
            worth: worth(point, allowance * share),
          }))
        : [];
    });
    for (const { point } of spots.sort((a, b) => b.worth - a.worth).slice(0, 8)) {
      const order: Order = { do: 'move', to: point };
      const { refused, move } = judge(battle, order);
      if (!refused && move?.pace !== 'sprint') return order;
    }
  }
  return null;
}

function orderFor(outlook: Outlook, unit: Soldier): Order {
  const { battle, enemies } = outlook;
  const { weapon } = typeOf(outlook.battle, unit);
  const shot = bestShot(outlook, unit);
  if (shot && (shot.chance >= WORTHWHILE_CHANCE || unit.turn.shots.length > 0)) return shot.order;
  if (unit.ammunition < FIRE_MODE_TABLE[weapon.modes[0]].rounds && allowed(outlook, { do: 'reload' }))
    return { do: 'reload' };
  if (allowed(outlook, { do: 'resume' })) return { do: 'resume' };

  if (battle.state.active?.pace === null && unit.turn.halted === null) {
    const stand: Order = { do: 'stance', stance: 'standing' };
    if (allowed(outlook, stand)) return stand;
    const move = bestMove(outlook, unit);
    if (move) return move;
  }
  const [threat] = nearestTo(unit.position, [...enemies, ...outlook.markers]);
  if (!threat) return { do: 'endActivation' };
  return { do: 'endActivation', heading: roundTo(headingTo(unit.position, threat.position)) };
}

/** A simple opponent: it shoots if the chance is fair, and otherwise advances by cover and keeps its AP to intercept. */
export function chooseOrder(setting: Setting, whole: TacticsState): Order {
  const { state, markers } = viewOf(whole, whole.side);
  const soldiers = state.units.filter(isFighting);
  const outlook = {
    battle: battleOf(setting, state),
    enemies: soldiers.filter(({ side }) => side !== state.side),
    markers,
  };

  const active = activeUnit(state);
  if (active) return isFighting(active) ? orderFor(outlook, active) : { do: 'endActivation' };

  const waiting = soldiers
    .filter(({ id, activations }) => activations === 0 && allowed(outlook, { do: 'activate', unit: id }))
    .map((unit) => ({ id: unit.id, chance: bestShot(outlook, unit)?.chance ?? 0 }))
    .sort((a, b) => b.chance - a.chance);
  return waiting.length > 0 ? { do: 'activate', unit: waiting[0].id } : { do: 'endPhase' };
}
