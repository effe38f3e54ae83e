// The signals as sound, made in the browser. It is off until someone taps to turn it on.

import { signalBetween } from '../game/signals.js';

/** @import {Snapshot, Signal} from '../game/signals.js' */
/** @import {View} from '../game/types.js' */

const WHISTLE_HZ = 2700;
/** How fast the pitch wavers, which makes a tone sound like a referee's whistle. */
const TRILL_HZ = 38;
/** A page reaches a deadline just before the server announces it. The same signal within this time is played once. */
const DUPLICATE_MS = 2000;
const TOO_LATE_MS = 1500;

/**
 * Each note's length in seconds, and the pitch of those that are not whistles.
 * @type {Record<Signal['kind'], {notes: number[], pitch?: number}>}
 */
const SOUNDS = {
  start: { notes: [0.9] },
  minute: { notes: [0.25, 0.25], pitch: 880 },
  over: { notes: [1.8] },
  release: { notes: [0.45, 0.45, 0.45] },
  come_in: { notes: Array(8).fill(0.22) },
  attack: { notes: [0.35], pitch: 330 },
};

/** @type {AudioContext | null} */
let audio = null;
let madeAt = 0;
/** @type {Snapshot | null} */
let previous = null;
/** @type {(Signal & {at: number}) | null} */
let latest = null;

export const sound = {
  get on() {
    return audio !== null;
  },
  toggle() {
    // An iPhone's silent switch mutes a page's tones, unless they are played as media.
    const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
    if (audioSession) audioSession.type = audio ? 'auto' : 'playback';
    audio?.close();
    if (audio) audio = null;
    else openAudio();
    play('minute');
  },
};

/** An iPhone can leave a context unable to sound after it was locked. A tap is allowed to make a new one. */
addEventListener('click', () => {
  if (!audio || audio.state === 'running' || performance.now() - madeAt < TOO_LATE_MS) return;
  audio.close();
  openAudio();
});

function openAudio() {
  [audio, madeAt] = [new AudioContext(), performance.now()];
}

/**
 * A whistle that cannot sound now is dropped, because later it would mean something else.
 * @param {Signal['kind']} kind
 */
async function play(kind) {
  const [context, askedAt] = [audio, performance.now()];
  if (context && context.state !== 'running') await context.resume().catch(() => {});
  if (context?.state === 'running' && performance.now() - askedAt < TOO_LATE_MS) schedule(context, kind);
}

/**
 * @param {AudioContext} audio
 * @param {Signal['kind']} kind
 */
function schedule(audio, kind) {
  const { notes, pitch } = SOUNDS[kind];
  let from = audio.currentTime + 0.05;
  for (const length of notes) {
    const tone = new OscillatorNode(audio, { frequency: pitch ?? WHISTLE_HZ, type: pitch ? 'triangle' : 'sine' });
    const trill = new OscillatorNode(audio, { frequency: TRILL_HZ });
    const volume = new GainNode(audio, { gain: 0 });
    trill.connect(new GainNode(audio, { gain: pitch ? 0 : 160 })).connect(tone.frequency);
    tone.connect(volume).connect(audio.destination);
    volume.gain.setTargetAtTime(0.6, from, 0.01).setTargetAtTime(0, from + length - 0.06, 0.015);
    for (const source of [tone, trill]) {
      source.start(from);
      source.stop(from + length);
    }
    from += length + 0.14;
  }
  navigator.vibrate?.(notes.flatMap((length) => [length * 1000, 140]));
}

/**
 * Sounds the signal, if any, that the change since the last call brings.
 * @param {View} view
 * @param {boolean} inTouch
 */
export function playSignals(view, inTouch) {
  const now = { view, inTouch, at: Date.now() };
  const signal = signalBetween(previous, now);
  previous = now;
  const isDuplicate =
    latest &&
    latest.kind === signal?.kind &&
    String(latest.cards) === String(signal.cards) &&
    Math.abs(now.at - latest.at) < DUPLICATE_MS;
  if (signal && (!isDuplicate || signal.kind === 'attack')) {
    latest = { ...signal, at: now.at };
    play(signal.kind);
  }
}

/** The latest signal and its date, whether or not sound is on. */
export const latestSignal = () => latest;
