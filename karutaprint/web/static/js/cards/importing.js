/** Cards from a spreadsheet or from pasted rows, once a person has said which column is which. */

import { attempt, confirmed, problemList } from "../lib/dialog.js";
import { button, h, redraw, select, tick } from "../lib/dom.js";
import { msg, plural, words } from "../lib/words.js";
import { filling } from "../project/changes.js";
import { rubied } from "./ruby.js";

/** @import {Project} from "../project/project.js" */
/** @import {Cells, Change, Problem} from "../types.js" */
/** @import {Table} from "./table.js" */

/**
 * @typedef {object} Sheet
 * @property {string} name
 * @property {number | null} header
 * @property {string[]} fields For each column, or "" for one that is not used.
 * @property {string[][]} rows
 * @property {string[][] | null} ruby The same with the furigana that Excel stored, where it did.
 * @property {Record<string, Problem>} faults By column.
 */

const SHOWN_ROWS = 5;

/**
 * @param {Project} project
 * @param {File} file
 * @param {Table} table
 * @param {{card: string, field: string}} [at] The cell that it was pasted into.
 */
export async function importTable(project, file, table, at) {
  /** @type {Sheet[] | undefined} */
  const sheets = await attempt(() =>
    project.ask("table", file, { name: file.name, ...(at && { pasted: 1 }) }),
  );
  if (!sheets) return;
  const fields = new Map([...table.fields, ["id", words.fields.id]]);
  const inOrder = [...table.columns.keys()];
  for (const sheet of sheets)
    guess(sheet, fields, inOrder.slice(Math.max(0, inOrder.indexOf(at?.field ?? ""))));
  const over = at && project.card(at.card) ? at.card : "";
  const chosen = { sheet: sheets[0], hasRuby: false, how: over ? "over" : "after" };
  const form = h("div", { class: "import" });
  const accept = button("", () => {}, { look: "primary" });

  const draw = () => {
    const { sheet } = chosen;
    const cards = cardsIn(sheet, chosen.hasRuby);
    const lacksVerse = chosen.how !== "over" && !sheet.fields.includes("yomifuda");
    accept.textContent = plural("Take {count} card", "Take {count} cards", cards.length);
    accept.disabled = lacksVerse || !cards.length;
    /** @type {[string, string][]} */
    const ways = [
      ["after", msg("Add them at the end")],
      ["instead", msg("Replace all the cards")],
    ];
    if (over) ways.unshift(["over", msg("Write over the rows from {id}", { id: over })]);
    /** @param {object} change */
    const set = (change) => (Object.assign(chosen, change), draw());
    /** @type {[string, string][]} */
    const names = sheets.map(({ name }, index) => [`${index}`, name]);
    redraw(
      form,
      h(
        "p",
        {},
        msg("Over each column, choose what it holds. Columns with the same choice are joined."),
      ),
      sheets.length > 1 &&
        h(
          "label",
          { class: "field" },
          msg("Sheet"),
          select(names, `${sheets.indexOf(sheet)}`, (n) => set({ sheet: sheets[Number(n)] }), {
            "data-key": "sheet",
          }),
        ),
      h("div", { class: "scroller" }, sample(sheet, fields, chosen.hasRuby, draw)),
      lacksVerse &&
        h(
          "p",
          { class: "note error" },
          msg("Choose the column that has the {field}.", { field: fields.get("yomifuda") ?? "" }),
        ),
      problemList(
        Object.entries(sheet.faults).flatMap(([column, fault]) =>
          sheet.fields[Number(column)] ? [fault] : [],
        ),
      ),
      h(
        "div",
        { class: "ticks" },
        tick(
          msg("The first row is headers"),
          sheet.header !== null,
          (is) => ((sheet.header = is ? 0 : null), draw()),
          { key: "header" },
        ),
        sheet.ruby &&
          tick(
            msg("Use the furigana that Excel stored"),
            chosen.hasRuby,
            (hasRuby) => set({ hasRuby }),
            { key: "ruby" },
          ),
      ),
      project.state.cards.length > 0 &&
        h(
          "div",
          { class: "ticks" },
          ways.map(([how, label]) =>
            tick(label, how === chosen.how, () => set({ how }), { name: "how", key: how }),
          ),
        ),
    );
  };

  draw();
  if (!(await confirmed(at ? msg("Paste cards") : file.name, [form], accept, { wide: true })))
    return;
  const cards = cardsIn(chosen.sheet, chosen.hasRuby);
  const changes = changesFor(project, cards, chosen.how, over);
  project.change(...changes);
  const first = changes.find((change) => change.op !== "remove");
  if (first && "card" in first) table.focus(first.card, at?.field);
}

/**
 * Where the headers say nothing, the columns are taken to be in the table's order.
 * @param {Sheet} sheet
 * @param {Map<string, string>} known
 * @param {string[]} inOrder
 */
function guess(sheet, known, inOrder) {
  sheet.fields = sheet.fields.map((field) => (known.has(field) ? field : ""));
  if (sheet.fields.some(Boolean)) return;
  const isNumbered =
    sheet.fields.length > 1 && sheet.rows.slice(1).every(([first]) => /^[\d-]+$/.test(first));
  sheet.fields = sheet.fields.map((_, column) => inOrder[column - Number(isNumbered)] ?? "");
}

/**
 * @param {Sheet} sheet
 * @param {boolean} hasRuby
 */
function rowsOf({ rows, ruby, header }, hasRuby) {
  const shown = rows.map((row, n) =>
    row.map((text, column) => (hasRuby && ruby?.[n][column]) || text),
  );
  return shown.slice(header === null ? 0 : header + 1);
}

/**
 * @param {Sheet} sheet
 * @param {boolean} hasRuby
 */
function cardsIn(sheet, hasRuby) {
  const used = [...new Set(sheet.fields.filter(Boolean))];
  const cards = rowsOf(sheet, hasRuby).map((row) => {
    /** @param {string} field */
    const joined = (field) =>
      row.filter((text, n) => text && sheet.fields[n] === field).join(field === "id" ? "-" : " ");
    return Object.fromEntries(used.map((field) => [field, joined(field)]));
  });
  return cards.filter((cells) =>
    Object.entries(cells).some(([field, text]) => text && field !== "id"),
  );
}

/**
 * @param {Sheet} sheet
 * @param {Map<string, string>} fields
 * @param {boolean} hasRuby
 * @param {() => void} changed
 */
function sample(sheet, fields, hasRuby, changed) {
  /** @type {[string, string][]} */
  const choices = [["", msg("Do not use")], ...fields];
  const headers = sheet.fields.map((field, column) => {
    const name =
      (sheet.header !== null && sheet.rows[sheet.header][column]) ||
      msg("Column {number}", { number: column + 1 });
    const choose = select(choices, field, (value) => ((sheet.fields[column] = value), changed()), {
      "aria-label": name,
      "data-key": column,
    });
    return h("th", { class: !field && "unused" }, choose, h("small", {}, name));
  });
  const rows = rowsOf(sheet, hasRuby).slice(0, SHOWN_ROWS);
  const lines = rows.map((row) =>
    h(
      "tr",
      {},
      row.map((text, n) => h("td", { class: !sheet.fields[n] && "unused" }, rubied(text))),
    ),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, headers)), h("tbody", {}, lines));
}

/**
 * @param {Project} project
 * @param {Cells[]} cards
 * @param {string} how
 * @param {string} over
 */
function changesFor(project, cards, how, over) {
  const old = project.state.cards;
  const targets = how === "over" ? old.slice(old.findIndex(({ id }) => id === over)) : [];
  const taken = new Set(how === "instead" ? [] : old.map(({ id }) => id.toLowerCase()));
  const lastGroup = how === "instead" ? undefined : old.at(-1)?.cells.group;
  /** @type {Map<string | undefined, Generator<string>>} */
  const fresh = new Map();
  /** @type {Change[]} */
  const changes =
    how === "instead" ? old.map(({ id, cells }) => ({ op: "remove", card: id, was: cells })) : [];
  cards.forEach(({ id, ...cells }, index) => {
    if (targets[index]) return changes.push(...filling(project, targets[index].id, cells));
    const group = cells.group || lastGroup;
    const ids = fresh.get(group) ?? project.freshIds(group, how === "instead");
    fresh.set(group, ids);
    let card = id;
    while (!card || taken.has(card.toLowerCase())) card = ids.next().value;
    taken.add(card.toLowerCase());
    return changes.push({ op: "add", card, cells: group ? { ...cells, group } : cells });
  });
  return changes;
}
