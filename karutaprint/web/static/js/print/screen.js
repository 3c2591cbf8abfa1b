/** The Print screen: a few questions, and the sheets that the answers make. */

import { button, h, redraw, tick } from "../lib/dom.js";
import { msg, words } from "../lib/words.js";
import { plain } from "../cards/ruby.js";
import { noCards } from "../look.js";
import { aboutBox } from "../project/header.js";
import { extras, worksheets } from "./extras.js";
import { makeAndShow } from "./made.js";
import { chosen, control, tiles } from "./options.js";
import { sheets } from "./sheets.js";

/** @import {Project} from "../project/project.js" */

const FOLDED = [
  "paper",
  "lang",
  "flip",
  "back-offset",
  "bleed",
  "gutter",
  "seal",
  "pouch",
  "thickness",
];
const FOLDED_SWITCHES = ["booklet", "tell-apart", "cut-files"];

/**
 * @param {Project} project
 * @param {AbortSignal} signal
 */
export function printScreen(project, signal) {
  if (!project.state.cards.length) {
    const empty = noCards(
      project,
      msg("Once there is a card, its sheets appear here. A class can start from worksheets."),
    );
    empty.append(button(msg("Print worksheets"), () => worksheets(project), { icon: "print" }));
    return empty;
  }
  const [questions, more] = [h("div"), h("div")];
  const maker =
    project.state.deck?.isEditable &&
    h(
      "label",
      { class: "field" },
      msg("Made by (in the rulebook and on the box)"),
      aboutBox(project, "maker", signal),
    );
  const go = button(msg("Make the PDFs"), () => makeAndShow(project, "build", {}), {
    look: "primary",
    icon: "print",
  });
  let shown = "";

  function show() {
    if (shown === (shown = JSON.stringify([project.state.options, project.state.deck?.groups])))
      return;
    /** @param {string} name */
    const of = (name) => control(project, name);
    redraw(
      questions,
      tiles(project, "sheet", msg("Where will you print?")),
      tiles(project, "lamination", msg("Will you laminate?")),
      tiles(project, "backs", msg("How will the backs be printed?")),
      groups(project),
      h(
        "fieldset",
        {},
        h("legend", {}, msg("What goes with the cards?")),
        h("div", { class: "fields" }, ["manual", "leaflet", "box", "copies"].map(of)),
      ),
    );
    redraw(
      more,
      h("div", { class: "fields" }, FOLDED.map(of)),
      h("div", { class: "ticks" }, FOLDED_SWITCHES.map(of)),
    );
  }

  // Not at once: a box that has just been left by Tab must first pass the focus on.
  project.addEventListener("change", () => setTimeout(show), { signal });
  show();
  const folded = h("details", {}, h("summary", {}, msg("More settings")), more, maker);
  return h(
    "main",
    { class: "split print-screen" },
    h(
      "section",
      { class: "sheet" },
      h("h1", { class: "unseen" }, msg("Print")),
      h("div", { class: "scroller" }, questions, folded, extras(project)),
    ),
    h(
      "aside",
      {},
      sheets(project, signal, (canPrint) => (go.disabled = !canPrint)),
      h("footer", {}, go),
    ),
  );
}

/**
 * The deck's groups, as values with labels.
 * @param {Project} project
 * @returns {[string, string][]}
 */
export function groupsOf({ state }) {
  const ids = new Set(state.cards.map(({ cells }) => cells.group ?? "1"));
  return [...ids].map((id) => [id, `${id} ${plain(state.deck?.groups[id] ?? "")}`.trim()]);
}

/** @param {Project} project */
function groups(project) {
  const [every, wanted] = [groupsOf(project), chosen(project, "groups").split(/\s*,\s*/)];
  const taken = every
    .map(([id]) => id)
    .filter((id) => ["", "all", id.toLowerCase()].some((name) => wanted.includes(name)));
  const ticks = every.map(([id, label]) => {
    const choose = () => {
      const ids = every
        .map(([each]) => each)
        .filter((each) => taken.includes(each) !== (each === id));
      project.choose("groups", ids.length === every.length ? "" : ids.join(","));
    };
    const element = tick(label, taken.includes(id), choose, { key: `group ${id}` });
    if (taken.join() === id && project.state.options.groups === id)
      element.querySelector("input")?.setAttribute("disabled", "");
    return element;
  });
  return (
    (every.length > 1 || !taken.length) &&
    h(
      "fieldset",
      {},
      h("legend", {}, words.controls.groups.label),
      h("div", { class: "ticks" }, ticks),
    )
  );
}
