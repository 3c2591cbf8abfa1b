// Saying a card: by its recording if it has one, or else by one of the device's voices.

import { deck, prefixed } from "./deck.js";
import { changes, pause, state } from "./state.js";

/** @type {SpeechSynthesis | undefined} */
const synthesis = window.speechSynthesis;
/** Voices and recordings that failed the last time that they were tried. */
const failed = new Set();
/** @type {AudioContext | undefined} */
let sounds;
/** One for all recordings, as a phone lets only an element that a tap has started play again. */
const player = new Audio();

const showAgain = () => changes.dispatchEvent(new Event("change"));
synthesis?.addEventListener?.("voiceschanged", showAgain);

/**
 * Names are localised, so a voice is chosen by its language: ja-JP, or ja_JP on Android.
 * One that is on the device comes first, as it works offline and sends the text nowhere.
 * @param {string} lang
 */
function voiceFor(lang) {
  const parts = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/);
  const [language, region = "us"] = parts(lang);
  const merit = (/** @type {SpeechSynthesisVoice} */ voice) =>
    (failed.has(voice.name) ? 0 : 8) +
    (voice.localService ? 4 : 0) +
    (parts(voice.lang)[1] === region ? 2 : 0) +
    (voice.default ? 1 : 0);
  const voices = synthesis?.getVoices().filter((voice) => parts(voice.lang)[0] === language);
  return voices?.sort((one, other) => merit(other) - merit(one))[0];
}

/** @param {import("./deck.js").Sayable & {english?: import("./deck.js").Speech | null}} what */
function wayToSay(what) {
  const ways = state.english && what.english ? [what.english, ...what.speech] : what.speech;
  return ways.map((way) => ({ ...way, voice: voiceFor(way.lang) })).find((way) => way.voice);
}

/** @param {number} number */
function partsOf(number) {
  const card = deck.cards[number];
  const group = prefixed(card, state.groups);
  return group ? [group, card] : [card];
}

/** @param {number} number */
export function canSay(number) {
  return partsOf(number).every((part) => {
    const voice = wayToSay(part)?.voice;
    return (part.recording && !failed.has(part.recording)) || (voice && !failed.has(voice.name));
  });
}

/**
 * Resolves when the card has been said, and never if it is interrupted.
 * @param {number} number
 * @param {AbortSignal} signal
 */
export async function say(number, signal, withCue = state.cue) {
  signal.addEventListener("abort", () => {
    synthesis?.cancel();
    player.pause();
  });
  if (withCue) clap();
  await pause(withCue ? 0.6 : 0.1, signal); // Speech straight after `cancel` can be lost.
  const could = canSay(number);
  const parts = partsOf(number);
  const ways = parts.map(wayToSay);
  if (parts.every((part, n) => !part.recording && ways[n]?.voice?.name === ways[0]?.voice?.name)) {
    // In one breath, or there would be a gap after the prefix.
    const text = ways.map((way) => way?.text).join(ways[0]?.lang.startsWith("ja") ? "" : " ");
    if (ways[0]) await speak({ ...ways[0], text }, signal);
  } else {
    for (const [n, part] of parts.entries()) {
      const way = ways[n];
      if (!(part.recording && (await play(part.recording, signal))) && way)
        await speak(way, signal);
    }
  }
  if (could !== canSay(number)) showAgain();
}

/**
 * @param {NonNullable<ReturnType<typeof wayToSay>>} way
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
function speak({ text, lang, voice }, signal) {
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, {
    voice,
    lang: voice?.lang.replace("_", "-") ?? lang,
    rate: state.speed,
  });
  return new Promise((resolve) => {
    const end = (/** @type {boolean} */ worked) => {
      if (signal.aborted) return;
      failed[worked ? "delete" : "add"](voice?.name);
      resolve();
    };
    utterance.onend = () => end(true);
    utterance.onerror = () => end(false);
    pause((3 + 0.4 * text.length) / state.speed, signal).then(resolve); // `end` can fail to come.
    synthesis?.speak(utterance);
  });
}

/**
 * @param {string} recording
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} Whether it could be played.
 */
function play(recording, signal) {
  return new Promise((resolve) => {
    const end = (/** @type {boolean} */ worked) => {
      if (signal.aborted) return;
      failed[worked ? "delete" : "add"](recording);
      resolve(worked);
    };
    player.src = recording;
    player.playbackRate = state.speed;
    player.onended = () => end(true);
    player.onerror = () => end(false);
    player.play().catch(() => end(false));
  });
}

/**
 * A note that dies away.
 * @param {number} pitch
 * @param {number} seconds
 */
export function strike(pitch, seconds, after = 0) {
  if (!state.cue) return;
  sounds ??= new AudioContext();
  const start = sounds.currentTime + after;
  const tone = new OscillatorNode(sounds, { type: "triangle", frequency: pitch });
  const level = new GainNode(sounds);
  level.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(level).connect(sounds.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

/** Wooden clappers. */
function clap() {
  strike(1250, 0.16);
  strike(2050, 0.07);
}
