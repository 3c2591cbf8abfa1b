/** What only a person can say of an order: what a product is, and a gift's words. */

import { confirmed } from "../lib/dialog.js";
import { button, h, select, tick } from "../lib/dom.js";
import { listed, msg, plural, words } from "../lib/words.js";
import { groupsOf } from "../print/screen.js";

/** @import {Project} from "../project/project.js" */
/** @import {Order, Unknown} from "./screen.js" */

/**
 * @param {Project} project
 * @param {Unknown} unknown
 */
export function productQuestion(project, { label, product, variation, groups }) {
  const every = groupsOf(project);
  const ids = new Set(
    every.map(([id]) => id).filter((id) => groups.includes(id) || groups.includes("all")),
  );
  /** @param {string[]} answer */
  const say = (answer) => project.change({ op: "product", product, variation, groups: answer });
  const accept = button(
    msg("It is these groups"),
    () => say(every.map(([id]) => id).filter((id) => ids.has(id))),
    { look: "primary" },
  );
  accept.disabled = !ids.size;
  const ticks = every.map(([id, name]) =>
    tick(
      name,
      ids.has(id),
      (is) => (is ? ids.add(id) : ids.delete(id), (accept.disabled = !ids.size)),
    ),
  );
  return h(
    "fieldset",
    { class: "unknown" },
    h("legend", {}, msg("Which groups are in “{product}”?", { product: label })),
    h(
      "div",
      { class: "ticks" },
      ticks,
      h("span", { class: "spacer" }),
      button(msg("It is not printed"), () => say([])),
      accept,
    ),
  );
}

/**
 * What a product was said to be, with a way to be asked again.
 * @param {Project} project
 * @param {Omit<Unknown, "label">} known
 */
export function productAnswer(project, { product, variation, groups }) {
  const name = `${product} ${variation}`.trim();
  const answer = groups.length
    ? plural("Group {ids}", "Groups {ids}", groups.length, { ids: listed(groups) })
    : msg("It is not printed");
  const forget = () => project.change({ op: "product", product, variation, groups: null });
  return h(
    "li",
    {},
    h("b", {}, name),
    answer,
    button(msg("Choose again for {product}", { product: name }), forget, {
      icon: "again",
      look: "bare",
    }),
  );
}

/**
 * Resolves to whether a name or message was taken away.
 * @param {Project} project
 * @param {Order} order
 */
export async function askGift(project, { key, number, gift }) {
  const was = gift ?? { name: "", message: "", lang: "" };
  const name = h("input", { type: "text", value: was.name, maxlength: 60 });
  const message = h("textarea", { rows: 4, maxlength: 400 }, was.message);
  const { label, choices } = words.controls.lang;
  const lang = select(
    [["", "—"], ...choices.map((c) => /** @type {[string, string]} */ ([c.value, c.label]))],
    was.lang,
    () => {},
  );
  const content = [
    h("p", {}, msg("These are printed in the rulebook. The parcel's address does not change.")),
    h("label", { class: "field" }, msg("For whom"), name),
    h("label", { class: "field" }, msg("Message"), message),
    h("label", { class: "field" }, label, lang),
  ];
  if (
    !(await confirmed(msg("A gift message for order {number}", { number }), content, msg("Save")))
  )
    return false;
  /** @type {Record<string, string>} */
  const value = { name: name.value.trim(), message: message.value.trim(), lang: lang.value };
  project.change({ op: "gift", order: key, value, was });
  return Object.keys(value).some((field) => was[field] && !value[field]);
}
