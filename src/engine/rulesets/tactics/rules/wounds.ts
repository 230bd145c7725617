import { type Sum, sumOf } from '../../../match/dice';
import { distance } from '../../../math/vector';
import { type Battle, interrupt, type Resolution, sidesAware, tell } from '../battle';
import { typeOf, type Weapon } from '../roster';
import { type BodyPart, isKnownTo, isSoldier, type ShotCover, type Soldier } from '../state';

const MAX_LEVEL = 5;
const REACH_M = 1.2;

/** The part that each face of a d10 hits. */
export const HIT_LOCATIONS: BodyPart[] = [
  'head',
  'torso',
  'torso',
  'torso',
  'torso',
  'torso',
  'arm',
  'arm',
  'leg',
  'leg',
];

/** Stun, pain and bleed for levels 1 to 5. */
const WOUND_EFFECTS: Record<BodyPart, { stun: number[]; pain: number[]; bleed: number[] }> = {
  head: { stun: [2, 4, 6, 8, 10], pain: [1, 2, 3, 5, 6], bleed: [0, 1, 2, 3, 4] },
  torso: { stun: [1, 2, 4, 6, 8], pain: [1, 2, 3, 5, 6], bleed: [0, 1, 2, 4, 5] },
  arm: { stun: [0, 1, 2, 4, 6], pain: [1, 2, 3, 4, 5], bleed: [0, 0, 1, 2, 3] },
  leg: { stun: [0, 1, 2, 4, 6], pain: [0, 1, 2, 3, 4], bleed: [0, 0, 1, 2, 4] },
};

/** The rule 'wounds'. A hit is always at least level 1, unless it struck cover that took all of it: then 0. */
export function woundLevel(
  battle: Battle,
  weapon: Weapon,
  target: Soldier,
  bonus: number,
  struck: ShotCover | null,
): Sum {
  const armour = Math.round(struck?.armour ?? 0);
  const level = sumOf(
    'Wound level',
    [
      { label: `Damage (${weapon.name})`, value: weapon.damage, rule: 'wounds' },
      { label: 'Bonus successes', value: bonus, rule: 'dice-pool' },
      { label: 'Toughness', value: -typeOf(battle, target).toughness, rule: 'wounds' },
      { label: `Armour (${struck?.material})`, value: -armour, rule: 'cover-roll' },
    ],
    armour > 0 ? 0 : 1,
  );
  return { ...level, total: Math.min(MAX_LEVEL, level.total) };
}

export function downs({ tunables }: Battle, part: BodyPart, level: number): boolean {
  return level >= tunables.downingLevel + (part === 'head' || part === 'torso' ? 0 : 1);
}

/** The share of its allowance that a soldier's leg wounds leave. */
export function legFactor({ wounds }: Soldier): number {
  const levels = wounds.reduce((sum, { part, level }) => sum + (part === 'leg' ? level : 0), 0);
  return Math.max(0.25, 1 - levels / 8);
}

function setStatus(resolution: Resolution, unit: Soldier, status: Soldier['status'], text: string) {
  interrupt(resolution);
  unit.status = status;
  unit.actionPoints = 0;
  unit.turn.suppressing = null;
  const rule = status === 'downed' ? 'wounds' : 'downed';
  tell(resolution, {
    type: 'status',
    rule,
    text,
    target: unit.id,
    at: unit.position,
    seenBy: sidesAware(resolution, unit),
  });
}

export function inflict(resolution: Resolution, target: Soldier, locationDie: number, level: Sum) {
  const part = HIT_LOCATIONS[locationDie - 1];
  const { stun, pain, bleed } = WOUND_EFFECTS[part];
  const column = level.total - 1;
  target.wounds.push({ part, level: level.total });
  target.stun += stun[column];
  target.pain += pain[column];
  target.bleed += bleed[column];
  tell(resolution, {
    type: 'wound',
    rule: 'wounds',
    text: `${target.id} takes a level ${level.total} wound to the ${part} (location die ${locationDie}): stun ${stun[column]}, pain ${pain[column]}, bleed ${bleed[column]}`,
    target: target.id,
    at: target.position,
    sums: [level],
    seenBy: sidesAware(resolution, target),
  });
  if (downs(resolution, part, level.total)) setStatus(resolution, target, 'downed', `${target.id} is down`);
}

/** As a soldier's turn starts: stun halves, wounds bleed, and by the rule 'downed' his time runs out. */
export function tendWounds(resolution: Resolution, unit: Soldier) {
  const { bloodLimit, downedRounds } = resolution.tunables;
  if (unit.status === 'downed' && ++unit.roundsDowned >= downedRounds) {
    setStatus(resolution, unit, 'dead', `${unit.id} dies of his wounds`);
  }
  if (unit.status !== 'active') return;
  unit.stun = Math.floor(unit.stun / 2);
  unit.bloodLost += unit.bleed;
  if (unit.bloodLost >= bloodLimit)
    setStatus(resolution, unit, 'downed', `${unit.id} is down from loss of blood`);
}

/** An ally who reaches a downed soldier evacuates him; an enemy finishes him. */
export function reachDowned(resolution: Resolution, mover: Soldier) {
  for (const unit of resolution.state.units) {
    if (!isSoldier(unit) || unit.status !== 'downed' || distance(unit.position, mover.position) > REACH_M)
      continue;
    if (!isKnownTo(mover.side, unit)) unit.seenBy.push(mover.side);
    if (unit.side === mover.side)
      setStatus(resolution, unit, 'evacuated', `${mover.id} reaches ${unit.id} and evacuates him`);
    else setStatus(resolution, unit, 'dead', `an enemy reaches ${unit.id}, who dies`);
  }
}
