import type { ReactNode } from 'react';
import { isLost } from '../../../engine/rulesets/tactics/state';
import { sideColour, sideGlyph } from '../../palette';
import { currentMoment, isAtPresent, isPlayersTurn, useMatch } from '../../state/match';
import { type Pointing, useOrders } from '../../state/orders';
import { useDebugging } from '../../state/overlays';
import { useStage } from '../../state/stage';
import { ActionButton } from '../../ui/Button';
import { SpeedChoice } from '../../ui/SpeedChoice';
import { commandedUnit } from '../commands';
import { Curtain } from './Curtain';
import { Flash, Message, PausePrompt, Reports } from './Notices';
import { Objectives } from './Objectives';

const POINTING_HINTS: Record<Exclude<Pointing, 'move'>, string> = {
  face: 'Click where to face.',
  suppress: 'Click where to lay the fire.',
  'then-move': 'Click where he should run after the shot.',
  command:
    'Point at the ground to move, a wall to take cover, an enemy to suppress or assault, or the leader to fall in.',
  frag: 'Click where the grenade should come to rest.',
  smoke: 'Click where the smoke should rise.',
};

function useHint(): string | null {
  const unit = useMatch(commandedUnit);
  const toAct = useMatch(isPlayersTurn);
  const isSpent = useMatch((match) => {
    const state = currentMoment(match)?.state;
    return (
      state?.queue === null &&
      state.sides.some(({ name, commandPoints }) => name === state.side && commandPoints === 0)
    );
  });
  const { pointing, target } = useOrders();
  if (!toAct) return null;
  if (!unit && isSpent) return 'No CP are left. End the phase with Shift+Enter.';
  if (!unit) return 'Click one of your own to activate it, or press N for the next.';
  if (pointing !== 'move') return `${POINTING_HINTS[pointing]} Esc cancels.`;
  if (target !== null && unit.turn.pace === null)
    return 'Click him again or press X to fire. T is the next target, and Esc lowers the weapon.';
  if (unit.kind === 'vehicle') return 'Click the ground to drive there; drag to give the heading.';
  if (unit.turn.pace !== null)
    return 'Move on, or end with Enter: AP that he keeps fire at enemies who move.';
  return 'Shoot first, if at all: there is no shot after moving. Click an enemy to aim; click the ground or use WASD to move.';
}

export function MatchHint() {
  const hint = useHint();
  return hint && <p className="hint">{hint}</p>;
}

/** The round, whose go it is, and the objectives. */
export function MatchBanner() {
  const state = useMatch((match) => currentMoment(match)?.state);
  const inThePast = useMatch((match) => !isAtPresent(match) && !match.running);
  const recording = useMatch((match) => match.recording);
  const viewpoint = useMatch((match) => match.viewpoint);
  const sides = useStage((stage) => stage.sides);
  const debugging = useDebugging();
  if (!state || !recording) return null;

  const { round, side, queue } = state;
  const commandPoints = state.sides.find(({ name }) => name === side)?.commandPoints;
  return (
    <div className="match-corner">
      <div className="match-banner floating">
        <span>
          Round {round} <span className="muted">of {recording.tunables.roundLimit}</span>
        </span>
        <b>
          <span style={{ color: sideColour(side, sides) }}>{sideGlyph(side, sides)}</span> {side}’s{' '}
          {queue ? 'go' : 'phase'}
        </b>
        {!queue && (viewpoint ?? side) === side && <span>{commandPoints} CP</span>}
        {debugging ? <span className="muted">seed {recording.seed}</span> : <SpeedChoice />}
        {inThePast && (
          <ActionButton action="present" className="stop">
            Back to the present
          </ActionButton>
        )}
      </div>
      <Objectives />
    </div>
  );
}

function MatchResult({ children }: { children: ReactNode }) {
  const moment = useMatch(currentMoment);
  const humans = useMatch((match) => match.humans);
  const moments = useMatch((match) => match.moments);
  if (!moment?.state.result) return null;
  const { result, round, sides, units } = moment.state;
  const personal =
    result.winner && humans.length === 1 ? (humans[0] === result.winner ? 'Victory' : 'Defeat') : null;
  const losses = sides.map(({ name }) => {
    const own = units.filter(({ side }) => side === name);
    return `${name} lost ${own.filter(isLost).length} of ${own.length}`;
  });
  return (
    <div className="match-result floating" role="alert">
      <h2>{personal ?? (result.winner === null ? 'A draw' : 'The match is over')}</h2>
      <p>
        Round {round}: {moments.findLast(({ event }) => event.type === 'result')?.event.text}.
      </p>
      <p className="muted">{losses.join('; ')}.</p>
      <div>{children}</div>
    </div>
  );
}

/** What comes up over the scene in a match. The children are the buttons under its result. */
export function MatchNotices({ children }: { children: ReactNode }) {
  return (
    <>
      <Reports />
      <div className="hud-middle">
        <PausePrompt />
        <Message />
      </div>
      <Flash />
      <MatchResult>{children}</MatchResult>
      <Curtain />
    </>
  );
}
