/** Dialogs, and problems as they are shown in them and elsewhere. */

import { Gone, Refusal } from "./api.js";
import { button, h } from "./dom.js";
import { msg } from "./words.js";

/** @import {Child} from "./dom.js" */
/** @import {Problem} from "../types.js" */

let count = 0;

/**
 * It shows at once, and is gone from the page when it closes.
 * @param {string} title
 * @param {Child[]} content
 * @param {Child[]} buttons
 * @param {{wide?: boolean}} [options]
 */
export function dialog(title, content, buttons, options = {}) {
  const id = `dialog-${++count}`;
  const element = h(
    "dialog",
    { "aria-labelledby": id, class: options.wide && "wide" },
    h("h2", { id }, title),
    h("div", { class: "content" }, content),
    h("footer", {}, buttons),
  );
  element.addEventListener("close", () => element.remove());
  document.body.append(element);
  element.showModal();
  return element;
}

/**
 * Resolves to whether `yes` was chosen.
 * @param {string} title
 * @param {Child[]} content
 * @param {string | HTMLButtonElement} yes
 * @param {{no?: string | null, wide?: boolean}} [options]
 * @returns {Promise<boolean>}
 */
export function confirmed(title, content, yes, options = {}) {
  const accept = typeof yes === "string" ? button(yes, () => {}, { look: "primary" }) : yes;
  const no = options.no === undefined ? msg("Cancel") : options.no;
  const shown = dialog(title, content, [no && button(no, () => shown.close()), accept], options);
  accept.addEventListener("click", () => shown.close("yes"));
  return new Promise((resolve) => {
    shown.addEventListener("close", () => resolve(shown.returnValue === "yes"));
  });
}

/**
 * @param {string} title
 * @param {Child[]} content
 * @param {{wide?: boolean}} [options]
 */
export function tell(title, content, options = {}) {
  return confirmed(title, content, msg("Close"), { no: null, ...options });
}

/**
 * @param {Problem[]} problems
 * @param {(card: string) => string} [link] The address at which a card can be mended.
 */
export function problemList(problems, link) {
  const items = problems.map(({ what, advice, card, place, warning }) => {
    const where = card ? msg("card {id}", { id: card }) : place;
    return h(
      "li",
      { class: warning ? "warning" : "error" },
      where && (card && link ? h("a", { href: link(card) }, where) : h("b", {}, where)),
      h("span", {}, what),
      h("small", {}, advice),
    );
  });
  return h("ul", { class: "problems" }, items);
}

/**
 * Do what a person asked for, and tell them if it cannot be done.
 * @template T
 * @param {() => Promise<T>} work
 */
export async function attempt(work) {
  try {
    return await work();
  } catch (failure) {
    if (failure instanceof Refusal)
      await tell(msg("That did not work"), [problemList(failure.problems)]);
    else if (!(failure instanceof Gone)) throw failure;
    return undefined;
  }
}
