/** Choosing what shows of a picture, by dragging it on the card itself or with the arrow keys. */

import { button, h, redraw, tick } from "../lib/dom.js";
import { pickFiles, PICTURES } from "../lib/files.js";
import { msg } from "../lib/words.js";
import { setPicture } from "./pictures.js";
import { filling } from "../project/changes.js";

/** @import {Project} from "../project/project.js" */
/** @import {Card, Cells, Pair, Window} from "../types.js" */

const KEY_STEP = 2; // millimetres

export class Cropper {
  #project;
  #faces;
  #card = "";
  /** @type {Window | null} */
  #window = null;
  /** @type {Pair} */
  #size = [1, 1];
  #tools = "";
  element = h("footer");

  /**
   * @param {Project} project
   * @param {HTMLElement} faces
   */
  constructor(project, faces) {
    this.#project = project;
    this.#faces = faces;
    faces.addEventListener("pointerdown", (event) => this.#drag(event));
    faces.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[
        event.key
      ];
      if (!step) return;
      event.preventDefault();
      this.#shift(
        this.#focus(),
        step.map((each) => each * KEY_STEP),
      );
    });
  }

  /**
   * @param {Card | undefined} card
   * @param {Window | null} window
   * @param {Pair} size
   */
  show(card, window, size) {
    const isEditable = Boolean(card && this.#project.state.deck?.isEditable);
    const hasSlack =
      window?.fit === "cover" && window.picture.some((side, axis) => side > window.box[axis] + 0.5);
    [this.#card, this.#window, this.#size] = [
      card?.id ?? "",
      isEditable && hasSlack ? window : null,
      size,
    ];
    this.#faces.querySelectorAll("img").forEach((image, index) => {
      const isMovable = this.#window?.kind === (index ? "efuda" : "yomifuda");
      image.classList.toggle("movable", isMovable);
      if (isMovable)
        Object.assign(image, {
          tabIndex: 0,
          title: msg("Drag the picture, or use the arrow keys, to choose what shows."),
        });
      else for (const name of ["tabindex", "title"]) image.removeAttribute(name);
    });
    if (
      this.#tools ===
      (this.#tools = JSON.stringify([isEditable, Boolean(card?.cells.art), window?.fit, hasSlack]))
    )
      return;
    const choose = () =>
      pickFiles(PICTURES, false, ([file]) => setPicture(this.#project, this.#card, file));
    const fits = Object.entries({
      cover: msg("Fill the card"),
      contain: msg("Show all of it"),
    }).map(([fit, label]) =>
      tick(label, window?.fit === fit, () => this.#set({ fit }), { name: "fit", key: fit }),
    );
    const tools = card?.cells.art
      ? [
          window && h("div", { class: "segments" }, fits),
          button(msg("Remove the picture"), () => this.#set({ art: "", fit: "", focus: "" }), {
            look: "quiet",
          }),
          hasSlack &&
            h("small", {}, msg("Drag the picture, or use the arrow keys, to choose what shows.")),
        ]
      : [button(msg("Choose a picture"), choose, { icon: "picture", look: "quiet" })];
    redraw(this.element, isEditable && tools);
  }

  /** @param {Cells} cells */
  #set(cells) {
    this.#project.change(...filling(this.#project, this.#card, cells));
  }

  #focus() {
    const typed = this.#project.card(this.#card)?.cells.focus?.match(/^(\d+),(\d+)$/);
    return this.#within(
      typed
        ? [Number(typed[1]) / 100, Number(typed[2]) / 100]
        : (this.#window?.focus ?? [0.5, 0.5]),
    );
  }

  /**
   * Past these limits the picture would not move any further.
   * @param {number[]} focus
   */
  #within(focus) {
    return focus.map((value, axis) => {
      const half = this.#window
        ? Math.min(0.5, this.#window.box[axis] / this.#window.picture[axis] / 2)
        : 0.5;
      return Math.min(1 - half, Math.max(half, value));
    });
  }

  /**
   * @param {number[]} from
   * @param {number[]} millimetres
   */
  #shift(from, millimetres) {
    const whole = this.#window?.picture;
    if (!whole) return;
    const focus = this.#within(from.map((value, axis) => value - millimetres[axis] / whole[axis]));
    this.#set({ focus: focus.map((value) => Math.round(value * 100)).join(",") });
  }

  /** @param {PointerEvent} start */
  #drag(start) {
    const image = start.target;
    if (!(image instanceof HTMLImageElement) || !image.classList.contains("movable")) return;
    const [from, scale] = [this.#focus(), this.#size[0] / image.clientWidth];
    /** @param {PointerEvent} event */
    const move = (event) =>
      this.#shift(from, [
        (event.clientX - start.clientX) * scale,
        (event.clientY - start.clientY) * scale,
      ]);
    image.setPointerCapture(start.pointerId);
    image.addEventListener("pointermove", move);
    image.addEventListener(
      "lostpointercapture",
      () => image.removeEventListener("pointermove", move),
      { once: true },
    );
  }
}
