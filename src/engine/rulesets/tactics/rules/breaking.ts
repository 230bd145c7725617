import { ontoFloor } from '../../../world/floors';
import { everySide, type Resolution, tell, worldIn } from '../battle';
import type { ShotCover } from '../state';

/** The rule 'cover-roll': a solid that is struck in a destructible material breaks when it has taken enough. */
export function strikeSolid(resolution: Resolution, { id, material }: ShotCover, damage: number) {
  const { state, world } = resolution;
  const strength = world.materials.get(material ?? '')?.strength;
  const struck = world.solids.get(id ?? '')?.solid;
  if (!struck || !strength) return;

  state.damage ??= [];
  if (!state.damage.some((entry) => entry.id === id))
    state.damage.push({ id: struck.id, taken: 0, broken: false });
  const entry = state.damage.find((candidate) => candidate.id === id) as (typeof state.damage)[number];
  entry.taken += damage;
  entry.broken = entry.taken >= strength;
  if (!entry.broken) return;

  resolution.world = worldIn(resolution, state);
  resolution.sights = new Map();
  for (const unit of state.units) unit.position = ontoFloor(resolution.world, unit.position, Infinity);
  tell(resolution, {
    type: 'break',
    rule: 'cover-roll',
    text: `${struck.id} breaks, having taken ${entry.taken} of its ${strength}`,
    at: struck.position,
    seenBy: everySide(resolution),
  });
}
