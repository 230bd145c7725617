import type { Objective } from '../../../scenario/objectives';
import type { Scenario } from '../../../scenario/schema';
import type { Zone } from '../../../scenario/surfaces';
import { rowsOf, SIDE_TABLE } from '../../../scenario/tables';
import { zoneHolds } from '../../../world/areas';
import { type Battle, everySide, type Resolution, tell } from '../battle';
import { type Combatant, isFighting, isPresent, isSoldier, isVehicle, unitNamed } from '../state';

/** The sides that start with soldiers. With fewer than two, elimination ends nothing. */
export const fightingSides = ({ units }: Scenario) => [...new Set(units.map(({ side }) => side))];

/** What a side must achieve. Keeping someone alive is only a way to lose. */
export const aimsOf = ({ objectives }: Scenario, side: string) =>
  objectives.filter((objective) => objective.side === side && objective.kind !== 'protect');

export const needsAll = (scenario: Scenario, side: string) =>
  rowsOf(SIDE_TABLE, scenario).get(side)?.needs !== 'any';

export const zoneOf = ({ zones }: Scenario, { zone }: { zone: string }) =>
  zones.find(({ id }) => id === zone) as Zone;

export function describeObjective(objective: Objective): string {
  switch (objective.kind) {
    case 'eliminate':
      return 'put down every enemy';
    case 'reach': {
      const who = objective.by === 'anyone' ? 'unit' : objective.by.slice(0, -1);
      const deadline = objective.byRound ? ` by round ${objective.byRound}` : '';
      return `bring ${objective.count === 1 ? `a ${who}` : `${objective.count} ${who}s`} to ${objective.zone}${deadline}`;
    }
    case 'hold':
      return `hold ${objective.zone} for ${objective.rounds} ${objective.rounds === 1 ? 'round' : 'rounds'}`;
    case 'survive':
      return `survive to the end of round ${objective.rounds}`;
    case 'protect':
      return `keep ${objective.unit} alive`;
  }
}

function endMatch(resolution: Resolution, winner: string | null, text: string) {
  resolution.state.result = { winner };
  resolution.state.active = null;
  tell(resolution, { type: 'result', rule: 'victory', text, seenBy: everySide(resolution) });
}

function unitsIn({ scenario, world, state }: Battle, objective: { zone: string }): Combatant[] {
  const zone = zoneOf(scenario, objective);
  return state.units.filter((unit) => isPresent(unit) && zoneHolds(world, zone, unit.position));
}

/** `held` is the count of rounds running that have ended with the zone held. */
function isMet(battle: Battle, objective: Objective, held: number, roundIsOver: boolean): boolean {
  const { units, round } = battle.state;
  const isOwn = ({ side }: Combatant) => side === objective.side;
  switch (objective.kind) {
    case 'eliminate':
      return (
        battle.scenario.units.some(({ side }) => side !== objective.side) &&
        units.filter(isFighting).every(isOwn)
      );
    case 'reach': {
      const counts = { anyone: isPresent, soldiers: isSoldier, vehicles: isVehicle }[objective.by];
      const arrived = unitsIn(battle, objective).filter((unit) => isOwn(unit) && counts(unit));
      return arrived.length >= objective.count && round <= (objective.byRound ?? round);
    }
    case 'hold':
      return held >= objective.rounds;
    case 'survive':
      return roundIsOver && round >= objective.rounds && units.some((unit) => isOwn(unit) && isPresent(unit));
    case 'protect':
      return false;
  }
}

/** An objective that has been met stays met. */
function scoreObjectives(resolution: Resolution, roundIsOver: boolean) {
  for (const [index, progress] of (resolution.state.objectives ?? []).entries()) {
    const objective = resolution.scenario.objectives[index];
    if (progress.met) continue;
    if (roundIsOver && objective.kind === 'hold') {
      const inside = unitsIn(resolution, objective).filter(isSoldier);
      progress.held =
        inside.length > 0 && inside.every(({ side }) => side === objective.side) ? progress.held + 1 : 0;
    }
    progress.met = isMet(resolution, objective, progress.held, roundIsOver);
    if (!progress.met) continue;
    const text = `${objective.side} meets its objective: ${describeObjective(objective)}`;
    tell(resolution, { type: 'objective', rule: 'victory', text, seenBy: everySide(resolution) });
  }
}

function endIfAchieved(resolution: Resolution) {
  const { scenario, state } = resolution;
  const met = new Set(state.objectives?.filter((progress) => progress.met).map(({ id }) => id));
  for (const side of everySide(resolution)) {
    const aims = aimsOf(scenario, side);
    const done = aims.filter(({ id }) => met.has(id)).length;
    if (done === 0 || (done < aims.length && needsAll(scenario, side))) continue;
    return endMatch(resolution, side, `${side} wins by its ${done === 1 ? 'objective' : 'objectives'}`);
  }
}

function endIfBeaten(resolution: Resolution) {
  const { state, scenario } = resolution;
  const drives = (side: string) =>
    aimsOf(scenario, side).some((aim) => aim.kind === 'reach' && aim.by === 'vehicles');
  const contenders = everySide(resolution).filter(
    (side) => fightingSides(scenario).includes(side) || drives(side),
  );
  const lost = scenario.objectives.flatMap((objective) => {
    const ward = objective.kind === 'protect' ? unitNamed(state, objective.unit) : undefined;
    return ward && isSoldier(ward) && ward.status === 'dead' ? [{ side: objective.side, ward: ward.id }] : [];
  });
  const [side, rival] = contenders.filter(
    (name) =>
      !lost.some((loss) => loss.side === name) &&
      state.units.some(
        (unit) => unit.side === name && (isFighting(unit) || (isVehicle(unit) && drives(name))),
      ),
  );
  if (contenders.length < 2 || rival !== undefined) return;
  const why = lost.length > 0 ? `${lost[0].ward} is dead` : 'no enemy is left standing';
  if (side === undefined) endMatch(resolution, null, 'a draw: nobody is left standing');
  else endMatch(resolution, side, `${side} wins: ${why}`);
}

/** The rule 'victory', after each order. The last side standing wins, whatever its objectives. */
export function endIfDecided(resolution: Resolution, roundIsOver = false) {
  if (!resolution.state.result) scoreObjectives(resolution, roundIsOver);
  if (!resolution.state.result) endIfAchieved(resolution);
  if (!resolution.state.result) endIfBeaten(resolution);
}

/** Says whether the match ends with this round. */
export function endRound(resolution: Resolution): boolean {
  const { state, scenario, tunables } = resolution;
  endIfDecided(resolution, true);
  if (state.result || state.round < tunables.roundLimit) return state.result !== null;
  const winner =
    everySide(resolution).find((side) => rowsOf(SIDE_TABLE, scenario).get(side)?.winsAtLimit) ?? null;
  endMatch(
    resolution,
    winner,
    `${winner ? `${winner} wins` : 'a draw'}: round ${tunables.roundLimit} was the last`,
  );
  return true;
}
