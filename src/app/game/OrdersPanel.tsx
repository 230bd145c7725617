import { metres } from '../../engine/rulesets/tactics/battle';
import { PACE_CHOICES } from '../../engine/rulesets/tactics/orders';
import {
  activeUnit,
  type Combatant,
  isSoldier,
  movementLeft,
  type Soldier,
  type TacticsState,
} from '../../engine/rulesets/tactics/state';
import { STANCES } from '../../engine/scenario/schema';
import { sideColour } from '../palette';
import { currentMoment, isPlayersTurn, useMatch } from '../state/match';
import { useOrders } from '../state/orders';
import { stagedSkills, useStage } from '../state/stage';
import { ActionButton, Button } from '../ui/Button';
import { Choice } from '../ui/Choice';
import { Swatch } from '../ui/Swatch';
import { conditionOf } from './BattleMarks';
import { togglePointing } from './commands';
import { OrderButton } from './OrderButton';
import { Targets } from './Targets';

const PACE_TIPS = {
  auto: 'Cautious up to half the allowance, Rush up to all of it, Sprint beyond',
  cautious: 'Half the allowance, with better observation',
  rush: 'All of the allowance, and harder to intercept',
};

function Roster({ state, side }: { state: TacticsState; side: string }) {
  const sides = useStage((stage) => stage.sides);
  return (
    <fieldset className="roster" aria-label="Roster">
      {state.units
        .filter((unit) => unit.side === side)
        .map((unit) => (
          <OrderButton
            key={unit.id}
            order={{ do: 'activate', unit: unit.id }}
            tip={`Activate ${unit.id}`}
            pressed={state.active?.unit === unit.id}
          >
            <Swatch colour={sideColour(side, sides)} shape={unit.activations > 0 ? 'ring' : 'patch'}>
              {unit.id}
            </Swatch>
            <span className="muted">{isSoldier(unit) ? (conditionOf(unit) ?? '') : ''}</span>
            {isSoldier(unit) && <span className="pips">{'●'.repeat(unit.actionPoints)}</span>}
          </OrderButton>
        ))}
    </fieldset>
  );
}

function UnitCard({ unit }: { unit: Combatant }) {
  const soldier = isSoldier(unit) ? unit : null;
  return (
    <section className="unit-card" aria-label="Active unit">
      <h3>
        {unit.id} <span className="muted">{unit.type}</span>
      </h3>
      <p>
        {soldier && (
          <span>
            <b>{soldier.actionPoints}</b> AP
          </span>
        )}
        <span>
          <b>{metres(movementLeft(unit))}</b> to move
        </span>
        {soldier && (
          <span>
            <b>{soldier.ammunition}</b>/{stagedSkills(soldier).weapon.magazine} rounds
          </span>
        )}
      </p>
      {soldier && soldier.wounds.length > 0 && (
        <p className="bad">
          {soldier.wounds.map(({ part, level }) => `${part} ${level}`).join(', ')}: pain {soldier.pain}, stun{' '}
          {soldier.stun}
        </p>
      )}
    </section>
  );
}

function SoldierOrders({ soldier, state }: { soldier: Soldier; state: TacticsState }) {
  const pace = useOrders((orders) => orders.pace);
  const pointing = useOrders((orders) => orders.pointing);
  return (
    <>
      {state.active?.paused && (
        <div className="paused">
          The move is paused.
          <OrderButton
            order={{ do: 'resume' }}
            className="primary"
            tip="Go on along the same path"
            shortcut="R"
          >
            Resume
          </OrderButton>
        </div>
      )}
      <Targets soldier={soldier} state={state} />
      <div className="segments">
        {PACE_CHOICES.map((choice) => (
          <Button
            key={choice}
            tip={PACE_TIPS[choice]}
            side="left"
            pressed={choice === pace}
            onClick={() => useOrders.setState({ pace: choice })}
          >
            {choice}
          </Button>
        ))}
      </div>
      <div className="segments">
        {STANCES.map((stance) => (
          <OrderButton key={stance} order={{ do: 'stance', stance }} pressed={stance === soldier.stance}>
            {stance}
          </OrderButton>
        ))}
      </div>
      <div className="segments">
        <ActionButton action="face" icon={undefined} side="left">
          Face…
        </ActionButton>
        <OrderButton order={{ do: 'reload' }} tip="Costs 2 AP">
          Reload
        </OrderButton>
        <OrderButton
          order={{ do: 'suppress', at: soldier.position }}
          tip="Costs all AP and ends the activation"
          pressed={pointing === 'suppress'}
          onClick={() => togglePointing('suppress')}
        >
          Suppress…
        </OrderButton>
      </div>
    </>
  );
}

function Players({ sides }: { sides: string[] }) {
  const humans = useMatch((match) => match.humans);
  const options: [string, string][] = [
    ...sides.map((side): [string, string] => [JSON.stringify([side]), side]),
    ['[]', 'nobody: watch the AI'],
  ];
  if (sides.length > 1) options.push([JSON.stringify(sides), 'every side']);
  const choose = (value: string) => {
    const chosen: string[] = JSON.parse(value);
    useMatch.setState({ humans: chosen, viewpoint: chosen[0] ?? null, running: true });
  };
  return <Choice label="You play" value={JSON.stringify(humans)} options={options} onChange={choose} />;
}

export function OrdersPanel() {
  const state = useMatch((match) => currentMoment(match)?.state);
  const toAct = useMatch(isPlayersTurn);
  const viewpoint = useMatch((match) => match.viewpoint);
  if (!state)
    return (
      <p className="empty">
        Press <kbd>P</kbd> to play the scenario. Playing never changes it.
      </p>
    );

  const active = activeUnit(state);
  const shown = active && (viewpoint ?? active.side) === active.side ? active : null;
  const kept = shown && isSoldier(shown) && shown.actionPoints > 0 ? shown.actionPoints : 0;
  return (
    <div className="panel orders">
      <div className="scrolls">
        <Roster state={state} side={viewpoint ?? state.side} />
        {shown && <UnitCard unit={shown} />}
        {shown && isSoldier(shown) && toAct && <SoldierOrders soldier={shown} state={state} />}
      </div>
      <footer>
        <div className="segments">
          <ActionButton action="endActivation" side="top">
            {kept > 0 ? `End, keep ${kept} AP` : 'End activation'}
          </ActionButton>
          <ActionButton action="endPhase" side="top" className="primary">
            End phase
          </ActionButton>
        </div>
        <Players sides={state.sides.map(({ name }) => name)} />
      </footer>
    </div>
  );
}
