/** The table of cards. It says `select` when another row is chosen, and `leave` on Escape. */

import { fill, h, isConverting } from "../lib/dom.js";
import { msg, words } from "../lib/words.js";
import { importTable } from "./importing.js";
import { setPicture } from "./pictures.js";
import { Row } from "./row.js";

/** @import {Project} from "../project/project.js" */
/** @import {Problem} from "../types.js" */

const ROW = "application/x-karutaprint-card";
const NOT_TYPED = ["id", "art", "fit", "focus", "romaji", "about", "note"];

export class Table extends EventTarget {
  #project;
  #head = h("tr");
  #body = h("tbody");
  #epoch = -1;
  /** @type {Map<string, Row>} */
  #rows = new Map();
  /** @type {Map<string, string>} Fields with their labels. */
  columns = new Map();
  /** @type {Set<string>} Fields that have a column though nothing may be in it. */
  #opened = new Set();
  selected = "";
  /** @type {string | undefined} As in Excel, Enter after Tab goes back to the column where the Tabs began. */
  #tabbedFrom;

  /** @param {Project} project */
  constructor(project) {
    super();
    this.#project = project;
    this.element = h(
      "table",
      { class: "cards", "aria-label": msg("Cards") },
      h("thead", {}, this.#head),
      this.#body,
    );
    this.#body.addEventListener("keydown", (event) => this.#key(event));
    this.#body.addEventListener("pointerdown", () => (this.#tabbedFrom = undefined));
    this.#body.addEventListener("paste", (event) => this.#paste(event));
    for (const name of ["focusin", "click"]) {
      this.#body.addEventListener(name, (event) => this.select(idAt(event)));
    }
    this.#body.addEventListener("dragstart", (event) =>
      event.dataTransfer?.setData(ROW, idAt(event)),
    );
    this.#body.addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes(ROW) || !project.card(idAt(event))) return;
      event.preventDefault();
      this.#rows.get(idAt(event))?.element.classList.add("dropping");
    });
    this.#body.addEventListener("drop", (event) => {
      const [card, to] = [event.dataTransfer?.getData(ROW), idAt(event)];
      this.#rows.get(to)?.element.classList.remove("dropping");
      if (card && card !== to && project.card(to)) project.change({ op: "move", card, to });
    });
  }

  /** Every field that a card here could have, with its label: the style's own first. */
  get fields() {
    const { deck, cards } = this.#project.state;
    const own = deck?.columns ?? {};
    const filled = cards.flatMap((card) => Object.keys(card.cells));
    const names = new Set([
      ...Object.keys(own),
      ...(deck?.fields ?? []),
      ...filled,
      "reading",
      "initial",
      "group",
    ]);
    const typed = [...names].filter((name) => !NOT_TYPED.includes(name));
    return new Map(typed.map((name) => [name, own[name] || words.fields[name] || name]));
  }

  /** @param {string} field */
  open(field) {
    this.#opened.add(field);
    this.show();
    this.focus(this.selected, field);
  }

  show() {
    const { cards, deck } = this.#project.state;
    const isNews = this.#epoch !== this.#project.epoch;
    this.#epoch = this.#project.epoch;
    this.#showColumns();
    const [blank] = deck?.isEditable ? this.#project.freshIds(cards.at(-1)?.cells.group) : [];
    /** @type {Map<string, Record<string, string> | undefined>} */
    const wanted = new Map(cards.map((card) => [card.id, card.cells]));
    if (blank) wanted.set(blank, undefined);
    const [focused, place] = [
      document.activeElement,
      [...this.#rows.keys()].indexOf(this.selected),
    ];
    const hadFocus = this.#body.contains(focused);
    for (const [id, row] of this.#rows) if (!wanted.has(id)) row.element.remove();
    let next = this.#body.firstElementChild;
    this.#rows = new Map(
      [...wanted].map(([id, cells]) => {
        const row = this.#rows.get(id) ?? new Row(this.#project, id, this.columns);
        row.show(cells, isNews);
        if (row.element === next) next = next.nextElementSibling;
        else this.#body.insertBefore(row.element, next);
        return [id, row];
      }),
    );
    const [first] = this.#rows.values();
    const [prompt] = first?.cells.values() ?? [];
    if (prompt) prompt.input.placeholder = cards.length ? "" : msg("Type the first yomifuda here");
    const nearest = [...wanted.keys()][Math.min(Math.max(0, place), Math.max(0, cards.length - 1))];
    this.select(wanted.has(this.selected) ? this.selected : nearest);
    if (hadFocus && document.activeElement !== focused)
      this.focus(this.selected, focused?.getAttribute("data-field"));
  }

  /** @param {string} id */
  select(id) {
    const row = this.#rows.get(id);
    if (!row || row.element.classList.contains("selected")) return;
    this.#body.querySelector(".selected")?.classList.remove("selected");
    row.element.classList.add("selected");
    this.selected = id;
    this.dispatchEvent(new Event("select"));
  }

  /**
   * @param {string} id
   * @param {string | null} [field]
   */
  input(id, field) {
    const cells = this.#rows.get(id)?.cells;
    const [first] = cells?.values() ?? [];
    return (cells?.get(field ?? "") ?? first)?.input;
  }

  /**
   * @param {string} id
   * @param {string | null} [field]
   */
  focus(id, field) {
    const input = this.input(id, field);
    input?.focus();
    input?.setSelectionRange(input.value.length, input.value.length);
  }

  /** @param {(id: string) => Problem[]} problemsOf */
  showProblems(problemsOf) {
    for (const [id, row] of this.#rows) row.showProblems(problemsOf(id));
  }

  /** @param {number} step */
  move(step) {
    const to = this.#neighbour(step);
    const [card, other] = [this.#project.card(this.selected), this.#project.card(to)];
    if (!card || !other) return;
    this.#project.change({ op: "move", card: card.id, to });
    this.#rows.get(card.id)?.element.scrollIntoView({ block: "nearest" });
  }

  remove() {
    const card = this.#project.card(this.selected);
    if (card) this.#project.change({ op: "remove", card: card.id, was: card.cells });
  }

  #showColumns() {
    const { cards, deck } = this.#project.state;
    const shown = ["group", ...(deck?.fields ?? [])];
    for (const { cells } of cards) {
      for (const field in cells)
        if (cells[field] && (shown.includes(field) || !(field in words.fields)))
          this.#opened.add(field);
    }
    const columns = [...this.fields].filter(
      ([field]) => field in (deck?.columns ?? {}) || this.#opened.has(field),
    );
    if (JSON.stringify(columns) === JSON.stringify([...this.columns])) return;
    this.columns = new Map(columns);
    this.element.style.setProperty("--columns", String(columns.length));
    this.#rows.clear();
    fill(this.#body);
    const headers = [["id", words.fields.id], ["art", words.fields.art], ...columns];
    fill(
      this.#head,
      headers.map(([field, label]) =>
        h("th", { scope: "col", class: field in words.fields && field }, label),
      ),
    );
  }

  /** @param {number} step */
  #neighbour(step) {
    const ids = [...this.#rows.keys()];
    return ids[ids.indexOf(this.selected) + step] ?? "";
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const input = event.target;
    if (!(input instanceof HTMLTextAreaElement) || isConverting(event)) return;
    const arrow = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const field = (event.key === "Enter" && this.#tabbedFrom) || input.dataset.field;
    if (event.key === "Tab" && !event.shiftKey) this.#tabbedFrom ??= field;
    else if (arrow || ["Enter", "Tab"].includes(event.key)) this.#tabbedFrom = undefined;
    if (event.key === "Delete" && event.altKey && !input.readOnly) {
      this.remove();
    } else if (event.key === "Escape") {
      this.dispatchEvent(new Event("leave"));
    } else if (event.key === "Enter" && event.altKey && !input.readOnly) {
      input.setRangeText("\n", input.selectionStart, input.selectionEnd, "end");
      input.dispatchEvent(new InputEvent("input"));
    } else if (arrow && event.altKey && !input.readOnly) {
      this.move(arrow);
    } else if (event.key === "Enter" || (arrow && !event.shiftKey && !input.value.includes("\n"))) {
      this.focus(this.#neighbour(arrow ?? (event.shiftKey ? -1 : 1)), field);
    } else return;
    event.preventDefault();
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    const [input, data] = [event.target, event.clipboardData];
    if (!(input instanceof HTMLTextAreaElement) || input.readOnly || !data) return;
    const text = data.getData("text/plain").replace(/[\r\n]+$/, "");
    event.preventDefault();
    if (/[\t\n]/.test(text)) {
      const at = { card: this.selected, field: input.dataset.field ?? "" };
      importTable(this.#project, new File([text], "pasted.txt"), this, at);
    } else if (text) {
      input.setRangeText(text, input.selectionStart, input.selectionEnd, "end");
      input.dispatchEvent(new InputEvent("input"));
    } else if (data.files.length) {
      setPicture(this.#project, this.selected, data.files[0]);
    }
  }
}

/** @param {Event} event */
function idAt({ target }) {
  return (target instanceof Element && target.closest("tr")?.dataset.card) || "";
}
