/** Cards as the server draws them. */

import { fill, h } from "./dom.js";
import { msg } from "./words.js";

/** @import {Proof, Side} from "../types.js" */

/** @type {Side[]} */
export const FRONTS = [
  ["yomifuda", false],
  ["efuda", false],
];
/** @type {Side[]} */
export const BACKS = [
  ["yomifuda", true],
  ["efuda", true],
];

/** @param {Side} side */
export function sideName([kind, isBack]) {
  if (kind === "yomifuda") return isBack ? msg("Back of the yomifuda") : msg("Yomifuda");
  return isBack ? msg("Back of the efuda") : msg("Efuda");
}

/** @param {number} cssPixels */
export function pixels(cssPixels) {
  return Math.min(2000, Math.round(cssPixels * Math.max(1, devicePixelRatio)));
}

/**
 * Put the faces of `proof` in `holder`, keeping the images that are there so that nothing flickers.
 * @param {HTMLElement} holder
 * @param {Proof} proof
 * @param {string[]} [names] Their alternative texts. Without them they are decoration.
 */
export function showFaces(holder, proof, names = []) {
  if (holder.querySelectorAll("img").length !== proof.faces.length) {
    fill(
      holder,
      proof.faces.map(() => h("img", { class: "card", draggable: "false" })),
    );
  }
  const [width, height] = proof.size;
  holder.style.setProperty("--shape", `${width} / ${height}`);
  holder.style.setProperty("--corner", `${300 / width}% / ${300 / height}%`);
  holder.querySelectorAll("img").forEach((image, index) => {
    image.src = proof.faces[index];
    image.alt = names[index] ?? "";
  });
}

/**
 * Call `draw` when `element` first comes into view.
 * @param {HTMLElement} element
 * @param {() => unknown} draw
 */
export function whenSeen(element, draw) {
  const watcher = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    watcher.disconnect();
    draw();
  });
  watcher.observe(element);
}
