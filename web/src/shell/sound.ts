import type { Style } from '../api';
import { settings } from './settings';

/** A tone that dies away: its pitch in hertz, then its delay, length and loudness. */
type Note = [pitch: number, delay: number, seconds: number, gain: number];

export type Sound = Style | 'flip' | 'win' | 'loss' | 'draw' | 'right' | 'wrong' | 'notice';

const chime = (...pitches: number[]) =>
  pitches.map((pitch, index): Note => [pitch, 0.2 + index * 0.11, 0.6, 0.05]);

// A knock is a low body and a brief high click.
const knock = (body: number, click: number): Note[] => [
  [body, 0, 0.09, 0.16],
  [click, 0, 0.025, 0.07],
];

const scores: Record<Sound, Note[]> = {
  marks: knock(300, 900),
  stones: knock(430, 2100),
  discs: knock(210, 1100),
  marbles: knock(880, 3100),
  flip: [[620, 0.24, 0.04, 0.05]],
  win: chime(523, 659, 784, 1047),
  loss: chime(440, 349, 294),
  draw: chime(440, 440),
  right: chime(659, 988),
  wrong: [[165, 0, 0.2, 0.12]],
  notice: chime(784, 587),
};

let context: AudioContext | undefined;

/** Plays a synthesized sound, unless sounds are off or the browser does not allow them yet. */
export function playSound(sound: Sound): void {
  if (!settings.value.sound || !navigator.userActivation.hasBeenActive) return;
  // Opening the audio device is slow, so it must not come between a click and its picture.
  requestAnimationFrame(() =>
    setTimeout(() => {
      context ??= new AudioContext();
      for (const note of scores[sound]) playNote(context, note);
    }),
  );
}

function playNote(audio: AudioContext, [pitch, delay, seconds, gain]: Note): void {
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { frequency: pitch });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(gain, start + 0.003);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  tone.connect(envelope).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}
