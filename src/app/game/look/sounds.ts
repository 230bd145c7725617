import type { TacticsEvent } from '../../../engine/rulesets/tactics/events';
import { FIRE_MODE_TABLE } from '../../../engine/rulesets/tactics/tables/weapons';
import { usePresented } from '../../state/playback';
import { usePreferences } from '../../state/view';

const VOLUME = 0.25;

let audio: { context: AudioContext; noise: AudioBuffer } | null = null;

/** Made at the first sound, by when the player has clicked and the browser allows it. */
function audioNow() {
  if (audio) return audio;
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate * 2, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  audio = { context, noise };
  return audio;
}

function sound(
  source: AudioScheduledSourceNode,
  through: AudioNode,
  seconds: number,
  loudness: number,
  delay: number,
) {
  const { context } = audioNow();
  const start = context.currentTime + delay;
  const fade = new GainNode(context, { gain: 0 });
  fade.gain.setValueAtTime(VOLUME * loudness, start).exponentialRampToValueAtTime(0.001, start + seconds);
  through.connect(fade).connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
}

/** Noise, with all above `frequency` taken off. */
function crack(frequency: number, seconds: number, loudness = 1, delay = 0) {
  const { context, noise } = audioNow();
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  sound(source, source.connect(new BiquadFilterNode(context, { frequency })), seconds, loudness, delay);
}

function chime(...frequencies: number[]) {
  for (const [index, frequency] of frequencies.entries()) {
    const source = new OscillatorNode(audioNow().context, { type: 'triangle', frequency });
    sound(source, source, 0.3, 0.5, index * 0.09);
  }
}

function volley(rounds: number) {
  for (let round = 0; round < rounds; round++) crack(2600, 0.18, 1, round * 0.085);
}

function play({ type, mode, banner }: TacticsEvent) {
  if (banner) return banner.good ? chime(660, 880, 1320) : chime(330, 247);
  if (type === 'shot') volley(FIRE_MODE_TABLE[mode ?? 'single'].rounds);
  if (type === 'suppress') volley(10);
  if (type === 'blast' || type === 'break') crack(260, 1.3, 3);
  if (type === 'smoke') crack(5000, 0.9, 0.25);
  if (type === 'cover' || type === 'wound') crack(type === 'cover' ? 1200 : 400, 0.1);
  if (type === 'reload') for (const delay of [0, 0.16]) crack(7000, 0.03, 0.7, delay);
  if (type === 'pause') chime(990);
  if (type === 'phase') chime(392, 523);
  if (type === 'result') chime(392, 523, 659, 784);
}

export function startSounds() {
  usePresented.subscribe(({ event }) => event && !usePreferences.getState().muted && play(event));
}
