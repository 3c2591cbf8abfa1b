/** When another tab or program has changed the very thing that was changed here. */

import { confirmed } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { msg } from "../lib/words.js";
import { rubied } from "../cards/ruby.js";

/** @import {Change, State} from "../types.js" */
/** @import {Project} from "./project.js" */

/**
 * Resolves to the changes to make in its place.
 * @param {Project} project
 * @param {Change} change
 * @param {string | null} theirs Null if the card is gone.
 * @param {State} saved
 * @returns {Promise<Change[]>}
 */
export async function settle(project, change, theirs, saved) {
  if (change.op === "move") return [];
  if (change.op === "add") {
    // Both have added a card under one id, and both are wanted.
    for (const card of project.freshIds(change.cells.group)) {
      if (!saved.cards.some(({ id }) => id === card)) return [{ ...change, card }];
    }
  }
  const removed = msg("(removed)");
  const value = "value" in change ? change.value : removed;
  const mine = typeof value === "string" ? value : Object.values(value).join(" ");
  const versions = h(
    "dl",
    { class: "versions" },
    h("dt", {}, msg("Theirs")),
    h("dd", {}, rubied(theirs ?? removed)),
    h("dt", {}, msg("Mine")),
    h("dd", {}, rubied(mine)),
  );
  const about = h("p", {}, msg("Another tab or program has changed this too. Which should stay?"));
  const options = { no: msg("Keep theirs") };
  if (!(await confirmed(msg("Changed elsewhere"), [about, versions], msg("Use mine"), options)))
    return [];
  if (change.op === "remove") {
    return [{ ...change, was: saved.cards.find(({ id }) => id === change.card)?.cells ?? {} }];
  }
  if (change.op === "set" && theirs === null) {
    return [{ op: "add", card: change.card, cells: project.card(change.card)?.cells ?? {} }];
  }
  return [/** @type {Change} */ ({ ...change, was: null })];
}
