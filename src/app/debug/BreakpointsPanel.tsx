import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import {
  BREAK_KINDS,
  type Breakpoint,
  describeBreakpoint,
} from '../../engine/rulesets/tactics/explain/breakpoints';
import type { Scenario } from '../../engine/scenario/schema';
import { toggleBreakpoint, useBreakpoints } from '../state/breakpoints';
import { useStage } from '../state/stage';
import { ActionButton, Button } from '../ui/Button';
import { Choice } from '../ui/Choice';
import { useRules } from '../ui/Manual';

type Option = [string | null, string];

const KIND_NAMES = {
  rule: 'a rule',
  unit: 'a unit',
  zone: 'a zone entered',
  wound: 'a wound',
  rescue: 'a vehicle’s rescue search',
};

function namesFor(on: Breakpoint['on'], { units, vehicles, zones }: Scenario, rules: string[]): Option[] {
  const named = (things: { id: string }[]) => things.map(({ id }): Option => [id, id]);
  const anyone: Option = [null, 'anyone'];
  return {
    rule: rules.map((rule): Option => [rule, rule]),
    unit: named([...units, ...vehicles]),
    zone: named(zones),
    wound: [anyone, ...named([...units, ...vehicles])],
    rescue: [anyone, ...named(vehicles)],
  }[on];
}

export function BreakpointsPanel() {
  const breakpoints = useBreakpoints((store) => store.breakpoints);
  const scenario = useStage((stage) => stage.scenario);
  const [{ on, name: wanted }, choose] = useState<Breakpoint>({ on: 'wound', name: null });
  const options = namesFor(on, scenario, [...useRules().keys()].sort());
  const [name] = options.find(([option]) => option === wanted) ?? options[0] ?? [null];
  const isSet = breakpoints.some((other) => other.on === on && other.name === name);
  return (
    <section className="panel breakpoints" aria-label="Breakpoints">
      <header>
        <Choice
          label="Stop on"
          value={on}
          options={BREAK_KINDS.map((kind) => [kind, KIND_NAMES[kind]] as const)}
          onChange={(kind: Breakpoint['on']) => choose({ on: kind, name: null })}
        />
        <Choice<string | null>
          label="Which"
          value={name}
          options={options}
          onChange={(chosen) => choose({ on, name: chosen })}
        />
        <Button
          icon={Plus}
          disabled={isSet || (options.length === 0 && 'The scenario has none')}
          onClick={() => toggleBreakpoint({ on, name })}
        >
          Add
        </Button>
        <span className="name" />
        <ActionButton action="previousBreakpoint" side="top" icon={undefined}>
          Previous
        </ActionButton>
        <ActionButton action="nextBreakpoint" side="top" icon={undefined}>
          Next
        </ActionButton>
      </header>
      <div className="scrolls">
        {breakpoints.length === 0 && (
          <p className="note">
            A running match stops at each event that trips one, and the timeline marks them.
          </p>
        )}
        {breakpoints.map((breakpoint) => (
          <div key={describeBreakpoint(breakpoint)} className="entry">
            <span className="row">Stop on {describeBreakpoint(breakpoint)}</span>
            <Button icon={X} tip="Remove" side="left" onClick={() => toggleBreakpoint(breakpoint)} />
          </div>
        ))}
      </div>
    </section>
  );
}
