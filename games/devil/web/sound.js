// Every sound is a few synthesised notes. Nothing is downloaded, and nothing plays before a key or a touch.

/** @typedef {[wave: OscillatorType, fromHz: number, toHz: number, seconds: number, delay?: number]} Note */

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  jump: [["square", 260, 560, 0.1]],
  land: [["triangle", 150, 70, 0.05]],
  snick: [["sawtooth", 900, 2400, 0.06]],
  drop: [["triangle", 420, 50, 0.4]],
  slam: [
    ["square", 110, 30, 0.2],
    ["sawtooth", 70, 25, 0.25],
  ],
  swap: [
    ["sine", 700, 300, 0.09],
    ["sine", 300, 700, 0.09, 0.09],
  ],
  hop: [["sine", 240, 900, 0.25]],
  death: [
    ["sawtooth", 380, 50, 0.18],
    ["square", 196, 165, 0.07, 0.2],
    ["square", 175, 139, 0.07, 0.3],
  ],
  clear: [523, 659, 784, 1047].map((hz, n) => /** @type {Note} */ (["square", hz, hz, n < 3 ? 0.1 : 0.4, n * 0.09])),
};
const VOLUME = 0.06;

/** @type {AudioContext | undefined} */
let audio;
let muted = false;

/** @param {boolean} value */
export function setMuted(value) {
  muted = value;
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (muted || !audio) return;
  for (const [type, fromHz, toHz, seconds, delay = 0] of /** @type {Note[]} */ (SOUNDS[name])) {
    const start = audio.currentTime + delay;
    const [oscillator, amplifier] = [new OscillatorNode(audio, { type }), new GainNode(audio)];
    oscillator.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, start + seconds);
    amplifier.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(VOLUME / 20, start + seconds);
    oscillator.connect(amplifier).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(start + seconds);
  }
}

// Browsers let sound begin only inside a gesture.
for (const gesture of ["keydown", "pointerup"]) {
  addEventListener(gesture, () => muted || (audio ??= new AudioContext()).resume().catch(() => {}));
}
