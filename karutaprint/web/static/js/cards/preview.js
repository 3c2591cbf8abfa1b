/** The chosen pair as it will print. It says `drawn` when `problems` is fresh. */

import { ask, quietly } from "../lib/api.js";
import { fill, h, inTurn, tick } from "../lib/dom.js";
import { BACKS, FRONTS, pixels, showFaces, sideName } from "../lib/faces.js";
import { msg } from "../lib/words.js";
import { Cropper } from "./crop.js";

/** @import {Project} from "../project/project.js" */
/** @import {Problem, Proof} from "../types.js" */

export class Preview extends EventTarget {
  #project;
  #faces = h("div", { class: "pair" });
  #caption = h("p", { class: "caption" });
  #cropper;
  #sides = FRONTS;
  #drawn = "";
  card = "";
  /** @type {{card: string, problems: Problem[]}} */
  found = { card: "", problems: [] };

  /** @param {Project} project */
  constructor(project) {
    super();
    this.#project = project;
    this.#cropper = new Cropper(project, this.#faces);
    const turn = [FRONTS, BACKS].map((sides) =>
      tick(
        sides === FRONTS ? msg("Front") : msg("Back"),
        sides === FRONTS,
        () => this.#turn(sides),
        { name: "side" },
      ),
    );
    this.element = h(
      "section",
      { class: "mat", "aria-label": msg("Preview") },
      h("header", {}, this.#caption, h("div", { class: "segments" }, turn)),
      this.#faces,
      this.#cropper.element,
    );
  }

  draw = inTurn(async () => {
    const project = this.#project;
    const [card, sides] = [project.card(this.card), this.#sides];
    const isEmpty = !project.state.cards.length;
    const key = JSON.stringify([card ?? isEmpty, sides, project.epoch], (_, v) =>
      v?.trim ? v.trim() || undefined : v,
    );
    if (key === this.#drawn) return;
    const saved = project.saved.cards.find(({ id }) => id === card?.id)?.cells ?? {};
    const cleared = Object.fromEntries(Object.keys(saved).map((field) => [field, ""]));
    const wanted = {
      card: card?.id,
      sides,
      pixels: pixels(300),
      typed: project.isSaved ? {} : { ...cleared, ...card?.cells },
    };
    const asking = card
      ? project.ask("faces", wanted)
      : isEmpty && ask("sample", { style: project.state.deck?.style ?? "" });
    /** @type {Proof | null | false} */
    const proof = await (project.first = asking ? asking.catch(quietly) : Promise.resolve(false));
    if (proof === null && card) return;
    this.#drawn = key;
    if (proof && proof.faces.length) showFaces(this.#faces, proof, sides.map(sideName));
    else
      fill(
        this.#faces,
        sides.map((side) => h("div", { class: "card blank" }, sideName(side))),
      );
    this.#faces.classList.toggle("sample", !card);
    const size =
      proof && card && proof.faces.length > 0 && `${proof.size[0]} × ${proof.size[1]} mm`;
    fill(
      this.#caption,
      h("b", {}, card ? card.id : isEmpty ? msg("A sample") : msg("A new card")),
      size,
    );
    this.#cropper.show(
      card,
      (sides === FRONTS && proof && proof.window) || null,
      proof ? proof.size : [1, 1],
    );
    this.found = { card: card?.id ?? "", problems: (proof && proof.problems) || [] };
    this.dispatchEvent(new Event("drawn"));
  });

  /** @param {typeof FRONTS} sides */
  #turn(sides) {
    this.#sides = sides;
    this.draw();
  }
}
