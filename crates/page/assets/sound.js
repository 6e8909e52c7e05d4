// Quiet sounds, made of sine waves.

/** Each note's pitch in hertz, and its start and length in seconds. */
const CUES = {
  X: [[494, 0, 0.09]],
  O: [[392, 0, 0.09]],
  win: [
    [523, 0.15, 0.2],
    [659, 0.27, 0.2],
    [784, 0.39, 0.45],
  ],
  draw: [
    [440, 0.15, 0.2],
    [440, 0.35, 0.3],
  ],
  hurry: [
    [880, 0, 0.1],
    [880, 0.16, 0.1],
  ],
};
const VOLUME = 0.09;

/** @typedef {keyof typeof CUES} Cue */

/** @type {AudioContext | undefined} */
let audio;

/** @param {Cue} cue */
export function play(cue) {
  audio ??= new AudioContext();
  audio.resume();
  for (const [frequency, delay = 0, length = 0] of CUES[cue]) {
    const start = audio.currentTime + delay;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(VOLUME, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + length);
  }
}
