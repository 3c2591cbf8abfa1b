/** One cell of the table. It shows its furigana, and is plain text while it is typed in. */

import { fill, h, onTyped } from "../lib/dom.js";
import { edited, plain, rubied } from "./ruby.js";

/** @import {Problem} from "../types.js" */

let count = 0;

export class Cell {
  /** The value that this cell last showed or gave. */
  #known = "";
  #isConverting = false;
  #shown = h("div", { class: "shown", "aria-hidden": "true" }, "\u200b");
  #notes = h("div", { id: `notes-${++count}` });
  #problems = "[]";

  /**
   * @param {string} field
   * @param {string} label
   * @param {boolean} isEditable
   * @param {(value: string, was: string) => unknown} save
   */
  constructor(field, label, isEditable, save) {
    const input = h("textarea", {
      rows: 1,
      readonly: !isEditable,
      spellcheck: "false",
      "aria-label": label,
      "aria-describedby": this.#notes.id,
      "data-field": field,
    });
    this.input = input;
    this.element = h(
      "td",
      { class: field },
      h("div", { class: "cell" }, this.#shown, input),
      this.#notes,
    );
    this.element.addEventListener(
      "click",
      ({ target }) => target === this.element && input.focus(),
    );
    const give = () => {
      const was = this.#known;
      this.#known = edited(was, input.value);
      if (this.#known !== was) save(this.#known, was);
    };
    // A card goes to its group's place in the table, which must wait until the name is whole.
    if (field === "group") input.addEventListener("change", give);
    else onTyped(input, give);
    input.addEventListener("input", () =>
      fill(this.#shown, rubied(edited(this.#known, input.value)), "\u200b"),
    );
    input.addEventListener("compositionstart", () => (this.#isConverting = true));
    input.addEventListener("compositionend", () => (this.#isConverting = false));
    input.addEventListener("blur", () => this.#display());
  }

  /**
   * What is being typed is left alone, unless the value comes from somewhere else.
   * @param {string} value
   * @param {boolean} isNews
   */
  show(value, isNews) {
    if (value === this.#known || this.#isConverting) return;
    if (document.activeElement === this.input && (!isNews || value === this.#known.trim())) return;
    this.#known = value;
    this.#display();
  }

  /** @param {Problem[]} problems */
  showProblems(problems) {
    if (this.#problems === (this.#problems = JSON.stringify(problems))) return;
    const isWrong = problems.some((problem) => !problem.warning);
    this.input.ariaInvalid = isWrong ? "true" : null;
    const notes = problems.map(({ warning, what, advice }) =>
      h("p", { class: `note ${warning ? "warning" : "error"}` }, h("b", {}, what), " ", advice),
    );
    fill(this.#notes, notes);
  }

  #display() {
    if (this.input.value !== plain(this.#known)) this.input.value = plain(this.#known);
    fill(this.#shown, rubied(this.#known), "\u200b");
  }
}
