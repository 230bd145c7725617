import { sideColour } from '../palette';
import { currentMoment, isAtPresent, isPlayersTurn, useMatch } from '../state/match';
import { useOrders } from '../state/orders';
import { useStage } from '../state/stage';
import { ActionButton } from '../ui/Button';
import { Swatch } from '../ui/Swatch';
import { commandedUnit } from './commands';

const POINTING_HINTS = {
  face: 'Click where he should face.',
  suppress: 'Click where to lay the fire.',
  'then-move': 'Click where he should run after the shot.',
};

export function MatchHint() {
  const unit = useMatch(commandedUnit);
  const toAct = useMatch(isPlayersTurn);
  const pointing = useOrders((orders) => orders.pointing);
  if (!toAct) return null;
  if (!unit) return <p className="hint">Click one of your soldiers or vehicles to activate it.</p>;
  if (pointing !== 'move') return <p className="hint">{POINTING_HINTS[pointing]}</p>;
  if (unit.kind === 'vehicle')
    return <p className="hint">Click the ground to drive there; drag to give the heading.</p>;
  return (
    <p className="hint">
      Click an enemy to aim, and again to fire. Click the ground to move; drag to give the facing.
    </p>
  );
}

/** The round, whose phase it is, and how the match ended. */
export function MatchBanner() {
  const state = useMatch((match) => currentMoment(match)?.state);
  const inThePast = useMatch((match) => !isAtPresent(match) && !match.running);
  const seed = useMatch(({ recording }) => recording?.seed);
  const humans = useMatch((match) => match.humans);
  const sides = useStage((stage) => stage.sides);
  if (!state) return null;

  const { result, round, side } = state;
  const commandPoints = state.sides.find(({ name }) => name === side)?.commandPoints;
  const personal =
    result?.winner && humans.length === 1 ? (humans[0] === result.winner ? 'Victory' : 'Defeat') : null;
  return (
    <>
      <div className="match-banner floating">
        <span>Round {round}</span>
        <b>
          <Swatch colour={sideColour(side, sides)}>{side}’s phase</Swatch>
        </b>
        <span>{commandPoints} CP</span>
        <span className="muted">seed {seed}</span>
        {inThePast && (
          <ActionButton action="present" className="stop">
            Back to the present
          </ActionButton>
        )}
      </div>
      {result && (
        <div className="match-result floating" role="alert">
          <h2>{personal ?? (result.winner === null ? 'A draw' : 'The match is over')}</h2>
          {result.winner !== null && (
            <p>
              {result.winner} wins in round {round}.
            </p>
          )}
          <div>
            <ActionButton action="start">Step through it</ActionButton>
            <ActionButton action="restart">Play again</ActionButton>
          </div>
        </div>
      )}
    </>
  );
}
