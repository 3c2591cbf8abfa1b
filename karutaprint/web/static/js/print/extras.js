/** Everything else that can be made from the cards. */

import { confirmed } from "../lib/dialog.js";
import { button, h, select, tick } from "../lib/dom.js";
import { msg, plural, words } from "../lib/words.js";
import { plain } from "../cards/ruby.js";
import { makeAndShow } from "./made.js";
import { control } from "./options.js";

/** @import {Project} from "../project/project.js" */

/** @param {Project} project */
export function extras(project) {
  /** @type {(kind: string, advice: string) => () => unknown} */
  const exporting = (kind, advice) => () =>
    makeAndShow(project, "export", { kind }, [h("p", {}, advice)]);
  const online = msg("The text file says how to load them.");
  /** @type {[string, string, () => unknown][]} */
  const things = [
    [words.controls.cards.label, msg("For a card that is lost or spoilt."), () => reprint(project)],
    [
      msg("Alignment test"),
      msg("One sheet, to line the backs up with the fronts."),
      () => calibrate(project),
    ],
    [
      msg("Worksheets"),
      msg("For children to draw on. Scan them back in."),
      () => worksheets(project),
    ],
    [
      msg("The rulebook alone"),
      words.controls.manual.about,
      () => makeAndShow(project, "manual", {}),
    ],
    [
      msg("Reader"),
      msg("A page that reads the cards aloud."),
      exporting("reader", msg("Save it, and open it on a computer or a phone. It works offline.")),
    ],
    [
      msg("Pictures for a shop"),
      msg("The cards, laid out for a shop's page."),
      exporting("pictures", ""),
    ],
    ["Udonarium", msg("Piles for playing online."), exporting("udonarium", online)],
    ["Tabletop Simulator", msg("Piles for playing online."), exporting("tabletop", online)],
  ];
  const buttons = things.map(([label, about, onclick]) =>
    h(
      "button",
      { type: "button", class: "thing", onclick, "data-key": label },
      h("b", {}, label),
      h("small", {}, about),
    ),
  );
  return h(
    "section",
    {},
    h("h2", {}, msg("Other things to make")),
    h("div", { class: "things" }, buttons),
  );
}

/** @param {Project} project */
async function reprint(project) {
  const { side, copies, cards } = words.controls;
  const choices = { side: "both", copies: "1" };
  /** @type {Set<string>} */
  const ids = new Set();
  const accept = button("", () => {}, { look: "primary" });
  const count = () =>
    Object.assign(accept, {
      disabled: !ids.size,
      textContent: plural("Reprint {count} pair", "Reprint {count} pairs", ids.size),
    });
  const ticks = project.state.cards.map(({ id, cells }) =>
    tick(
      [h("b", {}, id), h("span", {}, plain(cells.yomifuda ?? ""))],
      false,
      (is) => (is ? ids.add(id) : ids.delete(id), count()),
    ),
  );
  const fields = h(
    "div",
    { class: "fields" },
    h(
      "label",
      { class: "field" },
      side.label,
      select(
        side.choices.map((c) => [c.value, c.label]),
        choices.side,
        (value) => (choices.side = value),
      ),
    ),
    h(
      "label",
      { class: "field" },
      copies.label,
      h("input", {
        type: "number",
        min: 1,
        value: 1,
        onchange: (event) => (choices.copies = event.target.value),
      }),
    ),
  );
  const all = button(
    msg("Choose all"),
    () => ticks.forEach((label) => label.querySelector("input")?.checked || label.click()),
    { look: "quiet" },
  );
  count();
  if (
    !(await confirmed(
      cards.label,
      [h("div", { class: "choose-cards" }, ticks), h("div", { class: "ticks" }, fields, all)],
      accept,
      { wide: true },
    ))
  )
    return;
  const inOrder = project.state.cards.map(({ id }) => id).filter((id) => ids.has(id));
  await makeAndShow(project, "build", { choices: { ...choices, cards: inOrder.join(",") } });
}

/** @param {Project} project */
function calibrate(project) {
  const advice = h(
    "p",
    {},
    msg(
      "Print it two-sided at actual size, and hold it up to the light. Type here the numbers that you read.",
    ),
  );
  return makeAndShow(project, "calibrate", {}, [advice, control(project, "back-offset")]);
}

/** @param {Project} project */
export async function worksheets(project) {
  const pairs = project.state.cards.length;
  let isBlank = !pairs;
  const count = h("input", {
    type: "number",
    min: 1,
    value: 44,
    "aria-label": words.controls.count.label,
  });
  const content = [
    h(
      "p",
      {},
      msg(
        "Each child draws in the frame. Scan the sheets or photograph them, and drop the files on the Cards screen.",
      ),
    ),
    pairs > 0 &&
      tick(
        plural("One for the {count} card", "One for each of the {count} cards", pairs),
        true,
        () => (isBlank = false),
        { name: "sheets" },
      ),
    h(
      "div",
      { class: "ticks" },
      tick(msg("For cards with no words yet, in kana order"), isBlank, () => (isBlank = true), {
        name: "sheets",
      }),
      count,
    ),
  ];
  if (!(await confirmed(msg("Worksheets"), content, msg("Make them")))) return;
  const run = isBlank ? { count: Math.round(count.valueAsNumber) || 0 } : {};
  await makeAndShow(project, "worksheets", run, [
    h("p", {}, msg("Print them one-sided, on plain paper.")),
  ]);
}
