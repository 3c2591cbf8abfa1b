// All that outlasts a reload, and the one way in which it changes.

import { deck } from "./deck.js";

/**
 * @typedef {"home" | "ordinary" | "table" | "practice"} Screen
 * @typedef {{order: number[], at: number, answered: boolean}} Ordinary `at` starts at -1.
 * @typedef {{gone: number[], up: number[], called: number | null, answered: boolean,
 *   over: boolean}} Table
 * @typedef {{laid: number[], order: number[], at: number, misses: number, elapsed: number,
 *   isRecord: boolean}} Practice
 * @typedef {{ordinary: Ordinary | null, table: Table | null, practice: Practice | null}} Games
 */

export const state = {
  lang: deck.lang,
  screen: /** @type {Screen} */ ("home"),
  groups: deck.groups.map((group) => group.id),
  speed: 1,
  gap: 5,
  laid: 12,
  cue: true,
  english: false,
  best: /** @type {Record<string, number>} */ ({}),
  ordinary: /** @type {Ordinary | null} */ (null),
  table: /** @type {Table | null} */ (null),
  practice: /** @type {Practice | null} */ (null),
  /** The games of other choices of groups. */
  shelved: /** @type {Record<string, Games>} */ ({}),
};

const STORED = `karutaprint-reader-1-${deck.key}`;
export const changes = new EventTarget();
let step = new AbortController();

try {
  Object.assign(state, JSON.parse(localStorage.getItem(STORED) ?? "{}"));
} catch {
  // A browser may refuse storage. The page then works, and forgets.
}

export function save() {
  try {
    localStorage.setItem(STORED, JSON.stringify(state));
  } catch {
    // As above.
  }
}

/** Keep the state, and show it. */
export function changed() {
  save();
  changes.dispatchEvent(new Event("change"));
}

/**
 * Play with these groups. The games of the others are kept, so that a stray tap loses nothing.
 * @param {string[]} groups
 */
export function choose(groups) {
  const { ordinary, table, practice, shelved } = state;
  shelved[JSON.stringify(state.groups)] = { ordinary, table, practice };
  const none = { ordinary: null, table: null, practice: null };
  Object.assign(state, { groups }, shelved[JSON.stringify(groups)] ?? none);
  changed();
}

/** Stop whatever is being said or waited for. The signal lasts until the next call. */
export function interrupt() {
  step.abort();
  step = new AbortController();
  return step.signal;
}

/**
 * Never resolves once it is interrupted, so that what was to follow does not happen.
 * @param {number} seconds
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export function pause(seconds, signal) {
  return new Promise((resolve) => setTimeout(() => signal.aborted || resolve(), seconds * 1000));
}
