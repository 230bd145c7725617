import { expose } from 'comlink';
import { giveAiOrder, startMatch } from '../../engine/match/recording';
import { playerOf } from '../../engine/playtest/player';
import type { Report } from '../../engine/playtest/report';
import { checkExpectations } from '../../engine/playtest/study';
import { loadRuleset } from '../../engine/rulesets';
import type { Scenario } from '../../engine/scenario/schema';
import { compileWorld } from '../../engine/world/world';

let play = playerOf([]);

const bench = {
  load(scenarios: Scenario[]) {
    play = playerOf(scenarios);
  },
  play: (arm: number, seed: number) => play(arm, seed),
  check: (scenario: Scenario, report: Omit<Report, 'heat'>) =>
    checkExpectations(scenario, compileWorld(scenario), report),
  async record(scenario: Scenario, seed: number) {
    const match = startMatch(await loadRuleset(scenario), { scenario, world: compileWorld(scenario), seed });
    while (!match.state.result) giveAiOrder(match);
    return match.recording;
  },
};

export type Bench = typeof bench;
expose(bench);
