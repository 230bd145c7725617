// The package's public entry: the file formats, and nothing of the engine.
export type { Recording } from '../engine/match/recording';
export type { Scenario } from '../engine/scenario/schema';
export { BadFileError, type FileFault } from './bad-file';
export { readOrders } from './orders-file';
export { readRecording, writeRecording } from './recording-file';
export { readScenario, writeScenario } from './scenario-file';
