/** Furigana. Files hold it as ｜漢字《かんじ》, which nobody has to see or type here. */

import { h } from "../lib/dom.js";

/** @typedef {{start: number, end: number, reading: string}} Gloss Over part of the plain text. */

const KANJI = "[\\p{Script=Han}ヶ\\p{Variation_Selector}]+";
const NOTATION = new RegExp(`(?:[｜|]([^｜|《》\\n]+)|(${KANJI}))《([^｜|《》\\n]+)》`, "gu");

/** @param {string} source */
export function parse(source) {
  /** @type {Gloss[]} */
  const glosses = [];
  let dropped = 0;
  const text = source.replace(NOTATION, (whole, marked, kanji, reading, offset) => {
    const [base, start] = [marked ?? kanji, offset - dropped];
    glosses.push({ start, end: start + base.length, reading });
    dropped += whole.length - base.length;
    return base;
  });
  return { text, glosses };
}

/** @param {string} source */
export function plain(source) {
  return parse(source).text;
}

/**
 * @template T
 * @param {string} text
 * @param {Gloss[]} glosses
 * @param {(base: string, reading: string) => T} glossed
 */
function pieces(text, glosses, glossed) {
  let position = 0;
  const ordered = [...glosses].sort((a, b) => a.start - b.start);
  const parts = ordered.flatMap(({ start, end, reading }) => {
    const before = text.slice(position, start);
    position = end;
    return [before, glossed(text.slice(start, end), reading)];
  });
  return [...parts, text.slice(position)];
}

/**
 * @param {string} text
 * @param {Gloss[]} glosses
 */
export function written(text, glosses) {
  return pieces(text, glosses, (base, reading) => {
    const clean = reading.replace(/[｜|《》\n]/g, "").trim();
    return clean ? `｜${base}《${clean}》` : base;
  }).join("");
}

/** @param {string} source */
export function rubied(source) {
  const { text, glosses } = parse(source);
  return pieces(text, glosses, (base, reading) => h("ruby", {}, base, h("rt", {}, reading)));
}

/**
 * `source` with its plain text changed to `typed`. What the edit did not touch keeps its furigana.
 * @param {string} source
 * @param {string} typed
 */
export function edited(source, typed) {
  const { text, glosses } = parse(source);
  const most = Math.min(text.length, typed.length);
  let [head, tail] = [0, 0];
  while (head < most && text[head] === typed[head]) head++;
  while (head + tail < most && text.at(-1 - tail) === typed.at(-1 - tail)) tail++;
  const shift = typed.length - text.length;
  const before = glosses.filter(({ end }) => end <= head);
  const after = glosses
    .filter(({ start, end }) => end > head && start >= text.length - tail)
    .map(({ start, end, reading }) => ({ start: start + shift, end: end + shift, reading }));
  return written(typed, [...before, ...after]);
}

/**
 * The glosses that a text has, and an empty one for each run of kanji that has none.
 * @param {string} source
 */
export function candidates(source) {
  const { text, glosses } = parse(source);
  const bare = pieces(text, glosses, (base) => " ".repeat(base.length)).join("");
  const runs = [...bare.matchAll(new RegExp(KANJI, "gu"))].map((run) => ({
    start: run.index,
    end: run.index + run[0].length,
    reading: "",
  }));
  return { text, glosses: [...glosses, ...runs].sort((a, b) => a.start - b.start) };
}
