import type { Scenario } from '../../../scenario/schema';
import { everySide, type Resolution, tell } from '../battle';
import { isFighting } from '../state';

/** The sides that start with soldiers. With fewer than two, elimination ends nothing. */
export const fightingSides = ({ units }: Scenario) => [...new Set(units.map(({ side }) => side))];

function endMatch(resolution: Resolution, winner: string | null, text: string) {
  resolution.state.result = { winner };
  resolution.state.active = null;
  tell(resolution, { type: 'result', rule: 'victory', text, seenBy: everySide(resolution) });
}

/** The rule 'victory', by elimination. */
export function endIfEliminated(resolution: Resolution) {
  const { state, scenario } = resolution;
  if (state.result || fightingSides(scenario).length < 2) return;
  const [side, rival] = new Set(state.units.filter(isFighting).map((unit) => unit.side));
  if (rival !== undefined) return;
  if (side === undefined) endMatch(resolution, null, 'a draw: nobody is left standing');
  else endMatch(resolution, side, `${side} wins: no enemy is left standing`);
}

export function endAtRoundLimit(resolution: Resolution): boolean {
  const { roundLimit } = resolution.tunables;
  if (resolution.state.round < roundLimit) return false;
  endMatch(resolution, null, `a draw: round ${roundLimit} was the last`);
  return true;
}
