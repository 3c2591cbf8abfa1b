/** The Orders screen: from the shops' exports to what is still to print. */

import { quietly } from "../lib/api.js";
import { attempt, problemList, tell } from "../lib/dialog.js";
import { button, fill, h, icon, inTurn, redraw } from "../lib/dom.js";
import { onDrop, pickFiles, sendAll, TABLES } from "../lib/files.js";
import { withProgress } from "../lib/task.js";
import { listed, msg, plural, words } from "../lib/words.js";
import { fileAddress, fileList, make } from "../print/made.js";
import { chosen } from "../print/options.js";
import { linkTo } from "../project/header.js";
import { productAnswer, productQuestion } from "./forms.js";
import { orderTable } from "./table.js";

/** @import {Project} from "../project/project.js" */
/** @import {Cells, Made, MadeFile, Problem} from "../types.js" */

/**
 * @typedef {{key: string, number: string, shop: string, date: string | null, recipient: string,
 *   remarks: string, goods: string[], dedication: string[], hasRulebook: boolean,
 *   gift: Cells | null, isDone: boolean, isUnknown: boolean}} Order
 * @typedef {{label: string, product: string, variation: string, groups: string[]}} Unknown
 * @typedef {{files: string[], orders: Order[], unknown: Unknown[], problems: Problem[],
 *   products: Unknown[], skipped: {number: string, shop: string, status: string}[]}} Desk
 * @typedef {Made & {orders: string[], papers: [string, MadeFile[]][],
 *   totals: Record<string, number>}} Batch
 */

/**
 * @param {Project} project
 * @param {AbortSignal} signal
 */
export function ordersScreen(project, signal) {
  const [count, list, side] = [
    h("h1"),
    h("div", { class: "scroller" }),
    h("div", { class: "scroller batch" }),
  ];
  const go = button(msg("Make the PDFs"), () => makeBatch(), { look: "primary", icon: "print" });
  const pick = () => pickFiles(TABLES, true, add);
  let revision = "";
  /** @type {Record<string, number>} */
  const wasDone = {};
  /** @type {Desk | null} */
  let desk = null;
  /** @type {{batch: Batch, revision: string} | null} */
  let made = null;

  /** @param {File[]} files */
  async function add(files) {
    const sent = await attempt(() =>
      withProgress(msg("Reading"), (stop, report) =>
        sendAll(project, "orders/files", files, stop, report),
      ),
    );
    await project.refresh().catch(quietly);
    if (sent?.problems.length)
      await tell(msg("Some files could not be used"), [problemList(sent.problems)]);
  }

  /** @param {string} [only] */
  async function makeBatch(only) {
    /** @type {Batch | null | undefined} */
    const batch = await make(project, "orders/make", { only });
    made = batch ? { batch, revision: project.saved.revision } : null;
    showSide();
  }

  const show = inTurn(async () => {
    if (!project.isSaved || revision === project.saved.revision) return;
    const wanted = project.saved.revision;
    desk = await project.ask("orders").catch(quietly);
    if (!desk) return;
    revision = wanted;
    count.textContent = plural("{count} order", "{count} orders", desk.orders.length);
    const { files, unknown, problems, orders, skipped } = desk;
    // Those that were done when they first showed come last. None moves when it is ticked.
    for (const { key, isDone } of orders) wasDone[key] ??= Number(isDone);
    const table = orderTable(
      project,
      [...orders].sort((a, b) => wasDone[a.key] - wasDone[b.key]),
      makeBatch,
    );
    const others = skipped.map(({ number, shop, status }) =>
      h("li", {}, h("b", {}, number), ` ${shop} `, h("span", {}, status)),
    );
    const sources = files.map((file) =>
      h(
        "li",
        {},
        file.replace(/\.[0-9a-f]{8}(?=\.\w+$)/, ""),
        button(msg("Remove {file}", { file }), () => project.change({ op: "forget", file }), {
          icon: "remove",
          look: "bare",
        }),
      ),
    );
    redraw(
      list,
      !files.length && emptyState(pick),
      unknown.map((product) => productQuestion(project, product)),
      problemList(problems),
      orders.length > 0 && table,
      others.length > 0 &&
        h("section", {}, h("h2", {}, msg("Not to be made")), h("ul", { class: "chips" }, others)),
      desk.products.length > 0 &&
        h(
          "section",
          {},
          h("h2", {}, msg("Products")),
          h(
            "ul",
            { class: "chips" },
            desk.products.map((known) => productAnswer(project, known)),
          ),
        ),
      sources.length > 0 &&
        h("section", {}, h("h2", {}, msg("Read from")), h("ul", { class: "chips" }, sources)),
    );
    showSide();
  });

  function showSide() {
    const waiting = desk?.orders.filter((order) => !order.isDone).length ?? 0;
    const isHeld = Boolean(
      desk?.unknown.length || desk?.problems.some((problem) => !problem.warning),
    );
    const batch = made?.revision === revision ? made.batch : null;
    go.disabled = !waiting || isHeld;
    go.className = batch ? "" : "primary";
    const route = ["sheet", "lamination", "backs"].map(
      (name) =>
        words.controls[name].choices.find((c) => c.value === chosen(project, name))?.label ??
        chosen(project, name),
    );
    const markAll = () => batch && project.change({ op: "mark", orders: batch.orders, done: true });
    const { cards = 0, sheets = 0, pouches = 0 } = batch?.totals ?? {};
    const totals = [
      plural("{count} card", "{count} cards", cards),
      plural("{count} sheet", "{count} sheets", sheets),
      plural("{count} pouch", "{count} pouches", pouches),
    ];
    fill(
      side,
      h(
        "section",
        { class: "mat" },
        h("h2", {}, msg("Still to print")),
        h("p", { class: "figure" }, plural("{count} order", "{count} orders", waiting)),
        batch && h("p", {}, listed(totals)),
      ),
      isHeld && h("p", { class: "note error" }, msg("First settle what is asked on the left.")),
      !batch &&
        h("p", {}, listed(route), " ", h("a", { href: linkTo(project, "print") }, msg("Change"))),
      batch && [
        fileList(project, batch),
        papers(project, batch),
        problemList(batch.problems),
        button(msg("I have printed these"), markAll, { look: "primary", icon: "check" }),
      ],
    );
  }

  const bar = h(
    "div",
    { class: "toolbar" },
    count,
    button(msg("Add the shops' exports"), pick, { icon: "table" }),
  );
  const main = h(
    "main",
    { class: "split orders-screen" },
    h("section", { class: "sheet" }, bar, list),
    h("aside", {}, side, h("footer", {}, go)),
  );
  onDrop(main, add);
  project.addEventListener("change", show, { signal });
  showSide();
  show();
  return main;
}

/**
 * @param {Project} project
 * @param {Batch} batch
 */
function papers(project, batch) {
  const rows = batch.papers.map(([order, files]) => {
    const links = files.map((file) =>
      h("a", { href: fileAddress(project, file), target: "_blank", title: file.path }, file.label),
    );
    return h("li", {}, h("b", {}, order), links);
  });
  return h(
    "section",
    { class: "papers" },
    h("h2", {}, msg("Print these too, for each order")),
    h("ul", {}, rows),
  );
}

/** @param {() => void} pick */
function emptyState(pick) {
  return h(
    "div",
    { class: "empty" },
    icon("parcel"),
    h("h2", {}, msg("Drop the shops' exports here")),
    h(
      "p",
      {},
      msg(
        "Download the list of orders from BOOTH, BASE, minne, Creema or Etsy, and drop it as it is. A list of your own needs the columns 注文番号 and グループ.",
      ),
    ),
    button(msg("Choose files"), pick, { look: "primary" }),
    h("small", {}, msg("Names and addresses stay on this computer.")),
  );
}
