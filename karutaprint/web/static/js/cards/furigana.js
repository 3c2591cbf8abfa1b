/** A box over each word in kanji of the chosen card, for its reading. */

import { attempt, confirmed } from "../lib/dialog.js";
import { button, h, onTyped, redraw, select } from "../lib/dom.js";
import { follow, withProgress } from "../lib/task.js";
import { msg, words } from "../lib/words.js";
import { filling } from "../project/changes.js";
import { candidates, parse, written } from "./ruby.js";

/** @import {Project} from "../project/project.js" */
/** @import {Gloss} from "./ruby.js" */
/** @import {Table} from "./table.js" */

const WITHOUT_RUBY = ["group", "initial", "reading", "kimariji"];

export class Furigana {
  #project;
  #table;
  #words = h("div", { class: "words" });
  #shown = "";
  #epoch = -1;
  /** @type {{card: string, field: string, text: string, gloss: Gloss} | null} Text that is selected in a cell. */
  #marked = null;

  /**
   * @param {Project} project
   * @param {Table} table
   */
  constructor(project, table) {
    this.#project = project;
    this.#table = table;
    const draft =
      words.hasDictionary &&
      button(msg("Fill in for all cards"), () => this.#draft(), { look: "quiet" });
    this.element = h(
      "section",
      { class: "furigana" },
      h("header", {}, h("h2", {}, msg("Furigana")), draft),
      this.#words,
    );
    table.element.addEventListener("select", ({ target }) => {
      if (!(target instanceof HTMLTextAreaElement) || document.activeElement !== target) return;
      const gloss = { start: target.selectionStart, end: target.selectionEnd, reading: "" };
      const isWord = /^[^\s｜《》]+$/.test(target.value.slice(gloss.start, gloss.end));
      if (isWord)
        this.#marked = {
          card: table.selected,
          field: target.dataset.field ?? "",
          text: target.value,
          gloss,
        };
      this.show();
    });
  }

  show() {
    const card = this.#project.card(this.#table.selected);
    const isNews = this.#epoch !== this.#project.epoch;
    this.#epoch = this.#project.epoch;
    if (this.#words.contains(document.activeElement) && !isNews) return;
    const found = this.#fields().map((field) => ({
      field,
      ...this.#candidates(field, card?.cells[field] ?? ""),
    }));
    if (this.#shown === (this.#shown = JSON.stringify([card?.id, found]))) return;
    const boxes = found.flatMap(({ field, text, glosses }) =>
      glosses.map((gloss) => this.#box(field, text, gloss)),
    );
    const hint = boxes.length
      ? msg("Type each reading over its word. For part of a word, select that part in the table.")
      : msg("Words in kanji appear here, each with a box for its reading.");
    redraw(this.#words, boxes, h("small", {}, hint));
  }

  #fields() {
    return [...this.#table.columns.keys()].filter((field) => !WITHOUT_RUBY.includes(field));
  }

  /**
   * @param {string} field
   * @param {string} source
   */
  #candidates(field, source) {
    const { text, glosses } = candidates(source);
    const marked = this.#marked;
    if (marked?.card !== this.#table.selected || marked.field !== field || marked.text !== text)
      return { text, glosses };
    const { start, end } = marked.gloss;
    if (glosses.some((gloss) => gloss.start === start && gloss.end === end))
      return { text, glosses };
    return {
      text,
      glosses: [...apart(glosses, marked.gloss), marked.gloss].sort((a, b) => a.start - b.start),
    };
  }

  /**
   * @param {string} field
   * @param {string} text
   * @param {Gloss} gloss
   */
  #box(field, text, gloss) {
    const [id, base] = [this.#table.selected, text.slice(gloss.start, gloss.end)];
    const label = msg("Furigana for {word}", { word: base });
    const input = h("input", {
      type: "text",
      value: gloss.reading,
      "aria-label": label,
      "data-key": `${field} ${gloss.start}`,
    });
    onTyped(input, () => {
      const now = parse(this.#project.card(id)?.cells[field] ?? "");
      if (now.text !== text) return;
      const value = written(text, [
        ...apart(now.glosses, gloss),
        { ...gloss, reading: input.value },
      ]);
      this.#project.change(...filling(this.#project, id, { [field]: value }));
    });
    input.style.width = `${Math.max(4, base.length * 2.5 + 1.5)}em`;
    return h("label", {}, input, h("span", {}, base));
  }

  async #draft() {
    let grade = "0";
    const grades = [1, 2, 3, 4, 5, 6].map(
      (n) =>
        /** @type {[string, string]} */ ([
          `${n}`,
          msg("Kanji not taught by year {year}", { year: n }),
        ]),
    );
    const content = [
      h(
        "label",
        { class: "field" },
        msg("Give furigana to"),
        select([["0", msg("All kanji")], ...grades], grade, (v) => (grade = v)),
      ),
      h(
        "p",
        {},
        msg(
          "The readings are a dictionary's guesses, so read them over. Those that you typed stay.",
        ),
      ),
    ];
    if (!(await confirmed(msg("Fill in for all cards"), content, msg("Fill in")))) return;
    const project = this.#project;
    const cells = project.state.cards.flatMap(({ id, cells }) =>
      this.#fields().flatMap((field) =>
        cells[field] ? [{ card: id, field, was: cells[field] }] : [],
      ),
    );
    const wanted = { grade: Number(grade), texts: cells.map((cell) => cell.was) };
    /** @type {string[] | null | undefined} */
    const texts = await attempt(() =>
      withProgress(msg("Furigana"), (signal, report) =>
        follow(project.ask("furigana", wanted), signal, report),
      ),
    );
    const changes = cells.map((cell, index) => ({
      op: /** @type {const} */ ("set"),
      ...cell,
      value: texts?.[index] ?? cell.was,
    }));
    project.change(...changes.filter(({ value, was }) => value !== was));
  }
}

/**
 * @param {Gloss[]} glosses
 * @param {Gloss} other
 */
function apart(glosses, other) {
  return glosses.filter(({ start, end }) => end <= other.start || start >= other.end);
}
