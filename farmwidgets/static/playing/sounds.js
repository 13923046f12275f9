// Short sounds, which the browser makes from a few notes. They are off until the player switches them on.
import { toggle } from "../runtime/controls.js";
import { t } from "../runtime/i18n.js";
import { device } from "../runtime/storage.js";

const KEY = "sounds";
const VOLUME = 0.12;
/** Each sound is a shape of wave, the length of a note in seconds, and the notes in hertz. */
const SOUNDS = /** @type {const} */ ({
  roll: ["square", 0.04, [190, 150, 220, 170]],
  place: ["sine", 0.08, [392]],
  crow: ["sawtooth", 0.13, [330, 262]],
  score: ["triangle", 0.09, [523, 659, 784]],
  win: ["triangle", 0.14, [523, 659, 784, 1047, 784, 1047]],
});
let speakers = null;

/** @param {keyof typeof SOUNDS} name */
function play(name) {
  const [type, length, notes] = SOUNDS[name];
  speakers ??= new AudioContext();
  speakers.resume();
  notes.forEach((frequency, index) => {
    const start = speakers.currentTime + index * length;
    const [note, fade] = [new OscillatorNode(speakers, { type, frequency }), new GainNode(speakers)];
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + length);
    note.connect(fade).connect(speakers.destination);
    note.start(start);
    note.stop(start + length);
  });
}

/**
 * Only a game of one's own has sounds. In a room, thirty tablets would all play them.
 * @type {GameAct}
 */
const canSound = (app) => Boolean(app.state.save);

/** @type {GameAct} */
export const sound = (app, name) => canSound(app) && device.get(KEY) && play(name);

/** @type {GameAct} */
export const soundSwitch = (app) =>
  canSound(app) &&
  toggle(t("table.sounds"), Boolean(device.get(KEY)), (on) => {
    device.set(KEY, on);
    sound(app, "score");
    app.draw();
  });
