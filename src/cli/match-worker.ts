import { workerData } from 'node:worker_threads';
import { playerOf } from '../engine/playtest/player';

// tinypool puts its own data first.
const play = playerOf(workerData[1]);

export default ({ arm, seed }: { arm: number; seed: number }) => play(arm, seed);
