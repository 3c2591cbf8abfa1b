/** The orders, a row each. */

import { button, h, tick } from "../lib/dom.js";
import { msg, words } from "../lib/words.js";
import { askGift } from "./forms.js";

/** @import {Project} from "../project/project.js" */
/** @import {Order} from "./screen.js" */

/**
 * @param {Project} project
 * @param {Order[]} orders
 * @param {(only: string) => unknown} remake
 */
export function orderTable(project, orders, remake) {
  const headers = [
    words.controls.undone.label,
    msg("Order"),
    msg("To"),
    msg("Contents"),
    msg("Gift message"),
    msg("Remake"),
  ];
  const head = h(
    "tr",
    {},
    headers.map((text) => h("th", { scope: "col" }, text)),
  );
  return h(
    "table",
    { class: "orders" },
    h("thead", {}, head),
    h(
      "tbody",
      {},
      orders.map((order) => row(project, order, remake)),
    ),
  );
}

/**
 * @param {Project} project
 * @param {Order} order
 * @param {(only: string) => unknown} remake
 */
function row(project, order, remake) {
  const { key, number, shop, date, isDone } = order;
  const label = h("span", { class: "unseen" }, msg("Order {number} is printed", { number }));
  const done = tick(
    label,
    isDone,
    (is) => project.change({ op: "mark", orders: [key], done: is }),
    { key },
  );
  // An order that was made with words keeps them, unless it is made again by name.
  const gift = button(
    order.gift || order.dedication.length ? msg("Change") : msg("Add"),
    async () => (await askGift(project, order)) && !isDone && remake(key),
    { look: "quiet" },
  );
  gift.dataset.key = `gift ${key}`;
  gift.ariaLabel = msg("A gift message for order {number}", { number });
  const again = button(words.controls.only.label, () => remake(key), {
    icon: "again",
    look: "bare",
  });
  return h(
    "tr",
    { class: isDone && "done" },
    h("td", {}, done),
    h("th", { scope: "row" }, number, h("small", {}, [shop, date].filter(Boolean).join(" "))),
    h("td", {}, order.recipient, order.remarks && h("small", {}, order.remarks)),
    h(
      "td",
      {},
      order.goods.map((line) => h("div", {}, line)),
      order.isUnknown && h("div", { class: "note error" }, msg("A product that is not known yet")),
    ),
    h(
      "td",
      {},
      h(
        "div",
        {},
        h(
          "span",
          {},
          order.dedication.map((line) => h("small", {}, line)),
        ),
        order.hasRulebook && gift,
      ),
    ),
    h("td", {}, !isDone && again),
  );
}
