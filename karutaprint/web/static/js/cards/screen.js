/** The Cards screen: a table beside a live preview. */

import { quietly } from "../lib/api.js";
import { problemList } from "../lib/dialog.js";
import { button, fill, h, icon, inTurn, pause, select } from "../lib/dom.js";
import { isAmong, onDrop, pickFiles, PICTURES, TABLES } from "../lib/files.js";
import { msg, plural } from "../lib/words.js";
import { linkTo } from "../project/header.js";
import { Furigana } from "./furigana.js";
import { importTable } from "./importing.js";
import { addPictures } from "./pictures.js";
import { Preview } from "./preview.js";
import { Table } from "./table.js";

/** @import {Project} from "../project/project.js" */
/** @import {Problem} from "../types.js" */

const REST = 500; // The whole deck is checked once the typing has stopped for this long.

/**
 * @param {Project} project
 * @param {AbortSignal} signal
 * @param {string | null} card The card to start at.
 */
export function cardsScreen(project, signal, card) {
  const isEditable = Boolean(project.state.deck?.isEditable);
  const [table, preview] = [new Table(project), new Preview(project)];
  const furigana = new Furigana(project, table);
  const [count, remarks, more] = [h("h1"), h("div", { class: "remarks" }), h("span")];
  const help = isEditable && emptyState();
  const tools = [
    button(msg("Move up"), () => table.move(-1), { icon: "up", look: "bare" }),
    button(msg("Move down"), () => table.move(1), { icon: "down", look: "bare" }),
    button(msg("Remove this card"), () => table.remove(), { icon: "remove", look: "bare" }),
  ];
  ["Alt+↑", "Alt+↓", "Alt+Delete"].forEach((keys, index) => (tools[index].title += ` (${keys})`));
  /** @type {{revision: string, problems: Problem[]}} */
  let checked = { revision: "", problems: [] };
  /** @type {Map<string, Problem[]>} */
  let byCard = new Map();

  const check = inTurn(async () => {
    const { revision } = project.saved;
    if (revision === checked.revision) return;
    await pause(REST);
    if (signal.aborted || !project.isSaved || revision !== project.saved.revision) return;
    const found = await project.ask("problems").catch(quietly);
    if (!found) return;
    checked = { revision, problems: found.problems };
    byCard = new Map();
    for (const problem of checked.problems)
      byCard.set(problem.card ?? "", [...(byCard.get(problem.card ?? "") ?? []), problem]);
    const general = (byCard.get("") ?? []).filter(({ code }) => code !== "empty-deck");
    fill(
      remarks,
      problemList(general),
      found.notes.map((/** @type {string} */ note) => h("p", {}, note)),
    );
    showProblems();
  });

  function showProblems() {
    const { card: id, problems } = preview.found;
    if (id)
      byCard.set(
        id,
        problems.filter((problem) => problem.card === id),
      );
    table.showProblems((each) => byCard.get(each) ?? []);
  }

  function showSelected() {
    preview.card = table.selected;
    preview.draw();
    furigana.show();
    for (const tool of tools) tool.disabled = !project.card(table.selected);
  }

  function show() {
    const { cards } = project.state;
    table.show();
    count.textContent = plural("{count} pair", "{count} pairs", cards.length);
    if (help) help.hidden = cards.length > 0;
    const hidden = [...table.fields].filter(([field]) => !table.columns.has(field));
    if (more.dataset.fields !== (more.dataset.fields = hidden.join())) {
      const label = msg("Add a column");
      fill(
        more,
        hidden.length > 0 &&
          select([["", label], ...hidden], "", (field) => (table.open(field), show()), {
            "aria-label": label,
          }),
      );
    }
    showSelected();
    check();
  }

  /** @param {File} file */
  const fromTable = (file) => importTable(project, file, table);
  const bar = h(
    "div",
    { class: "toolbar" },
    count,
    isEditable
      ? [
          button(
            msg("Import a spreadsheet"),
            () =>
              pickFiles(TABLES, false, (files) =>
                isAmong(files[0], PICTURES) ? addPictures(project, files) : fromTable(files[0]),
              ),
            { icon: "table" },
          ),
          button(
            msg("Add pictures"),
            () => pickFiles(PICTURES, true, (files) => addPictures(project, files)),
            { icon: "picture" },
          ),
          more,
          h("span", { class: "spacer" }),
          ...tools,
        ]
      : readOnly(project),
  );
  const next = h(
    "a",
    { class: "button primary", href: linkTo(project, "look") },
    msg("Next: the look"),
    icon("next"),
  );
  const main = h(
    "main",
    { class: "split cards-screen" },
    h(
      "section",
      { class: "sheet" },
      bar,
      h("div", { class: "scroller" }, table.element, help, remarks),
    ),
    h("aside", {}, preview.element, isEditable && furigana.element, h("footer", {}, next)),
  );
  if (isEditable) onDrop(main, (files) => addPictures(project, files));
  project.addEventListener(
    "table",
    (event) => fromTable(/** @type {CustomEvent} */ (event).detail),
    { signal },
  );
  project.addEventListener("change", show, { signal });
  table.addEventListener("select", showSelected);
  table.addEventListener("leave", () =>
    main.querySelector("aside input")?.closest("label")?.control?.focus(),
  );
  preview.addEventListener("drawn", showProblems);
  table.selected = card ?? "";
  // The server draws the first preview while the rows of a long deck are made.
  preview.card = (project.card(table.selected) ?? project.state.cards[0])?.id ?? "";
  preview.draw();
  show();
  table.input(table.selected)?.setAttribute("data-first", "");
  return main;
}

function emptyState() {
  /** @type {["add" | "table" | "picture", string, string][]} */
  const ways = [
    [
      "add",
      msg("Type"),
      msg(
        "One row is one pair. A space starts a new line on the card, and Enter goes to the next row.",
      ),
    ],
    [
      "table",
      msg("Paste or drop a spreadsheet"),
      msg("Copy cells in Excel and paste them into the row above, or drop the file here."),
    ],
    [
      "picture",
      msg("Drop pictures"),
      msg("Photos, drawings or scanned worksheets, one or many. Cards without a picture work too."),
    ],
  ];
  return h(
    "ul",
    { class: "ways" },
    ways.map(([name, title, text]) =>
      h("li", {}, icon(name), h("b", {}, title), h("small", {}, text)),
    ),
  );
}

/** @param {Project} project */
function readOnly(project) {
  const { isBundled, file } = project.state.deck ?? {};
  if (!isBundled && /\.ya?ml$/i.test(file ?? "")) {
    const why = msg(
      "{file} has a mistake, or cards that share their text by an alias. Change it in an editor.",
      { file: file ?? "" },
    );
    return [h("p", { class: "spacer" }, why)];
  }
  const why = isBundled
    ? msg("This is the set that comes with karutaprint.")
    : msg("These cards come from {file}, which karutaprint never changes.", { file: file ?? "" });
  const copy = button(msg("Make a copy to edit"), () => project.change({ op: "adopt" }));
  return [h("p", { class: "spacer" }, why), copy];
}
