// Quiet sounds, made on the spot.

import { preferences } from "../shared/preferences.js";

/** Notes in semitones from A4, a tenth of a second apart. */
const TUNES = {
  turn: [7, 12],
  bid: [0],
  chat: [12, 12],
  won: [3, 7],
  lost: [-2, -5],
  triumph: [3, 7, 10, 15],
  euchred: [-2, -3, -4, -9],
};

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only once the page has been touched.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!preferences.sound || !globalThis.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume();
  });
}

/**
 * @param {AudioContext} context
 * @param {number} volume
 * @param {number} start
 * @param {number} seconds
 */
function fading(context, volume, start, seconds) {
  const level = new GainNode(context, { gain: 0 });
  level.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.008);
  level.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  level.connect(context.destination);
  return level;
}

/** @param {keyof typeof TUNES} name */
export function playTune(name) {
  if (!preferences.sound || audio?.state !== "running") return;
  for (const [index, note] of TUNES[name].entries()) {
    const start = audio.currentTime + index / 10;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (note / 12) });
    tone.connect(fading(audio, 0.05, start, 0.4));
    tone.start(start);
    tone.stop(start + 0.4);
  }
}

/** A card on felt is a short puff of filtered noise. */
export function playCardSound(seconds = 0.09) {
  if (!preferences.sound || audio?.state !== "running" || document.hidden) return;
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: 1800, Q: 0.6 });
  noise.connect(filter).connect(fading(audio, 0.16, audio.currentTime, seconds));
  noise.start();
}
