/** The sheets as they will print, with what they take. */

import { address, Gone, Refusal } from "../lib/api.js";
import { problemList, tell } from "../lib/dialog.js";
import { fill, h, pause } from "../lib/dom.js";
import { pixels } from "../lib/faces.js";
import { follow } from "../lib/task.js";
import { msg, plural } from "../lib/words.js";
import { linkTo } from "../project/header.js";

/** @import {Project} from "../project/project.js" */
/** @import {Pair, Problem} from "../types.js" */

/**
 * @typedef {object} Checked
 * @property {string} id
 * @property {{name: string, label: string, pages: Pair[]}[]} files
 * @property {number} cards
 * @property {number} sheets
 * @property {string} paper
 * @property {string} cost
 * @property {[string, string][]} materials
 * @property {Problem[]} problems
 * @property {string[]} notes
 */

const HEIGHT = 200;
const MOST_PAGES = 40;
const REST = 150;

/**
 * @param {Project} project
 * @param {AbortSignal} signal
 * @param {(canPrint: boolean) => void} found
 */
export function sheets(project, signal, found) {
  const [pages, details] = [
    h("div", { class: "pages", tabindex: 0, role: "group", "aria-label": msg("The sheets") }),
    h("div", { class: "scroller needs" }),
  ];
  const caption = h("p", { class: "caption", role: "status" });
  const mat = h(
    "section",
    { class: "mat", "aria-label": msg("Preview") },
    h("header", {}, caption),
    pages,
  );
  let [revision, stopping] = ["", new AbortController()];
  /** @param {string} card */
  const link = (card) => linkTo(project, "cards", card);

  async function check() {
    if (!project.isSaved || revision === project.saved.revision) return;
    revision = project.saved.revision;
    stopping.abort();
    const own = AbortSignal.any([signal, (stopping = new AbortController()).signal]);
    mat.ariaBusy = details.ariaBusy = "true";
    caption.textContent = msg("Laying out the sheets");
    await pause(REST);
    try {
      /** @type {Checked | null} */
      const checked = own.aborted ? null : await follow(project.ask("check", {}), own);
      if (!checked) return;
      show(checked);
    } catch (failure) {
      if (failure instanceof Gone) revision = "";
      else if (!(failure instanceof Refusal)) throw failure;
      if (own.aborted || !(failure instanceof Refusal)) return;
      caption.textContent = msg("Fix these before you print.");
      fill(pages);
      fill(details, problemList(failure.problems, link));
      found(false);
    }
    mat.ariaBusy = details.ariaBusy = null;
  }

  /** @param {Checked} checked */
  function show(checked) {
    const { cards, sheets: count, paper, cost } = checked;
    const totals = [
      plural("{count} card", "{count} cards", cards),
      count > 0 && plural("{count} {paper} sheet", "{count} {paper} sheets", count, { paper }),
      count > 0 && msg("about {yen} in all", { yen: cost }),
    ];
    fill(
      caption,
      totals.map((total) => total && h("b", {}, total)),
    );
    fill(
      pages,
      checked.files.flatMap((file) =>
        file.pages.slice(0, MOST_PAGES).map((_, index) => page(checked.id, file, index)),
      ),
    );
    const rows = checked.materials.flatMap(([label, text]) => [
      h("dt", {}, label),
      h("dd", {}, text),
    ]);
    fill(
      details,
      problemList(checked.problems, link),
      h("dl", {}, rows),
      checked.notes.map((note) => h("p", {}, note)),
    );
    found(true);
  }

  project.addEventListener("change", check, { signal });
  check();
  return [mat, details];
}

/**
 * @param {string} task
 * @param {Checked["files"][number]} file
 * @param {number} index
 */
function page(task, { name, label, pages }, index) {
  const [width, height] = pages[index];
  const title = msg("{file}, page {page} of {pages}", {
    file: label,
    page: index + 1,
    pages: pages.length,
  });
  /** @param {number} tall */
  const source = (tall) =>
    address(
      `tasks/${task}/page/${index}/${Math.max(10, Math.min(200, Math.round((pixels(tall) * 72) / height)))}`,
      { file: name },
    );
  const small = h("img", {
    loading: "lazy",
    src: source(HEIGHT * 1.5),
    alt: "",
    width: Math.round((HEIGHT * width) / height),
    height: HEIGHT,
  });
  const enlarge = () =>
    tell(title, [h("img", { class: "page", src: source(1200), alt: title })], { wide: true });
  return h(
    "button",
    { type: "button", onclick: enlarge, tabindex: index ? -1 : 0, "aria-label": title },
    small,
    h("small", {}, `${label} ${index + 1}/${pages.length}`),
  );
}
