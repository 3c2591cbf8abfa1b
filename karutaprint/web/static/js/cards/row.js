/** One pair in the table. The last row is empty, and becomes a card when something goes into it. */

import { address } from "../lib/api.js";
import { fill, h, icon } from "../lib/dom.js";
import { isAmong, onDrop, pickFiles, PICTURES } from "../lib/files.js";
import { msg } from "../lib/words.js";
import { filling } from "../project/changes.js";
import { Cell } from "./cell.js";
import { addPictures, setPicture } from "./pictures.js";

/** @import {Project} from "../project/project.js" */
/** @import {Cells, Problem} from "../types.js" */

export class Row {
  #project;
  #picture;
  #pictureShown = "?";
  /** @type {Map<string, Cell>} */
  cells = new Map();

  /**
   * @param {Project} project
   * @param {string} id
   * @param {Map<string, string>} columns Fields with their labels.
   */
  constructor(project, id, columns) {
    const isEditable = Boolean(project.state.deck?.isEditable);
    this.#project = project;
    this.id = id;
    for (const [field, name] of columns) {
      const label = msg("{field}, card {id}", { field: name, id });
      /** @type {(value: string, was: string) => void} */
      const save = (value, was) =>
        project.change(...filling(project, id, { [field]: value }, { [field]: was }));
      this.cells.set(field, new Cell(field, label, isEditable, save));
    }
    const choose = () => pickFiles(PICTURES, false, ([file]) => setPicture(project, id, file));
    const label = msg("Choose a picture for card {id}", { id });
    this.#picture = h("button", {
      type: "button",
      onclick: choose,
      disabled: !isEditable,
      "aria-label": label,
      title: label,
    });
    this.element = h(
      "tr",
      { "data-card": id },
      h(
        "th",
        {
          scope: "row",
          draggable: isEditable && "true",
          title: isEditable && msg("Drag to reorder"),
        },
        id,
      ),
      h("td", { class: "art" }, this.#picture),
      [...this.cells.values()].map((cell) => cell.element),
    );
    if (isEditable) onDrop(this.element, (files) => this.#dropped(files));
  }

  /**
   * @param {Cells | undefined} cells None for the empty row.
   * @param {boolean} isNews
   */
  show(cells, isNews) {
    this.element.classList.toggle("blank", !cells);
    for (const [field, cell] of this.cells) cell.show(cells?.[field] ?? "", isNews);
    const path = cells?.art ?? "";
    if (this.#pictureShown === (this.#pictureShown = path)) return;
    const src = address("picture", { project: this.#project.name, path });
    const lost = () => fill(this.#picture, "?");
    fill(
      this.#picture,
      path ? h("img", { loading: "lazy", src, alt: "", onerror: lost }) : icon("picture"),
    );
  }

  /**
   * Each goes under its field, or under the first if its field has no column.
   * @param {Problem[]} problems
   */
  showProblems(problems) {
    const [first] = this.cells.keys();
    /** @param {Problem} problem */
    const place = ({ field }) => (field && this.cells.has(field) ? field : first);
    for (const [field, cell] of this.cells)
      cell.showProblems(problems.filter((p) => place(p) === field));
  }

  /** @param {File[]} files */
  #dropped(files) {
    const [file] = files;
    const isOne = files.length === 1 && isAmong(file, PICTURES) && !isAmong(file, ".pdf");
    return isOne ? setPicture(this.#project, this.id, file) : addPictures(this.#project, files);
  }
}
