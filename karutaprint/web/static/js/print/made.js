/** Making files, and handing them over with what to do next. */

import { address } from "../lib/api.js";
import { attempt, problemList, tell } from "../lib/dialog.js";
import { button, h, icon } from "../lib/dom.js";
import { follow, withProgress } from "../lib/task.js";
import { msg } from "../lib/words.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Project} from "../project/project.js" */
/** @import {Made} from "../types.js" */

/**
 * Resolves to what was made, or to nothing if it was cancelled or refused.
 * @param {Project} project
 * @param {string} route
 * @param {object} run
 */
export function make(project, route, run) {
  return attempt(() =>
    withProgress(msg("Making the files"), async (signal, report) => {
      await project.whenSaved();
      return signal.aborted ? null : follow(project.ask(route, run), signal, report);
    }),
  );
}

/**
 * @param {Project} project
 * @param {string} job
 * @param {object} run
 * @param {Child[]} [advice]
 */
export async function makeAndShow(project, job, run, advice = []) {
  /** @type {Made | null | undefined} */
  const made = await make(project, `make/${job}`, run);
  if (!made) return;
  const steps =
    made.steps &&
    h(
      "section",
      {},
      h("h3", {}, msg("How to make them")),
      h(
        "ol",
        { class: "steps" },
        made.steps.map((step) => h("li", {}, step)),
      ),
    );
  const notes = [...(made.notes ?? []).map((note) => h("p", {}, note)), ...advice];
  const files = h(
    "section",
    {},
    steps && h("h3", {}, msg("Open each file, and print it")),
    fileList(project, made),
    notes,
    problemList(made.problems),
  );
  await tell(
    steps ? msg("Ready to print") : msg("The files are ready"),
    [h("div", { class: "made" }, files, steps)],
    { wide: Boolean(steps) },
  );
}

/**
 * @param {Project} project
 * @param {{name: string, path: string}} file
 */
export function fileAddress(project, { name, path }) {
  return address(`file/${encodeURIComponent(name)}`, { project: project.name, path });
}

/**
 * @param {Project} project
 * @param {Made} made
 */
export function fileList(project, { files, folder }) {
  const items = files.map(({ name, path, label, how }) => {
    const href = fileAddress(project, { name, path });
    const open = h(
      "a",
      {
        class: "button primary",
        href,
        target: "_blank",
        "aria-label": msg("Open {file}", { file: name }),
      },
      msg("Open"),
    );
    const save = h(
      "a",
      {
        class: "button",
        href: `${href}&save=1`,
        download: name,
        "aria-label": msg("Save {file}", { file: name }),
      },
      icon("save"),
      msg("Save"),
    );
    return h(
      "li",
      {},
      h("span", {}, h("b", {}, label), label !== name && h("code", {}, name)),
      name.endsWith(".pdf") && open,
      save,
      how && h("small", {}, how),
    );
  });
  const reveal = button(
    msg("Open the folder"),
    () => attempt(() => project.ask("reveal", {}, { path: folder })),
    { icon: "folder", look: "quiet" },
  );
  return h("div", {}, h("ul", { class: "files" }, items), reveal);
}
