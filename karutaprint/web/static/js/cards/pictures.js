/** Pictures onto cards: one, many at once, or cut from scanned worksheets. */

import { attempt, confirmed, problemList, tell } from "../lib/dialog.js";
import { button, h, redraw, select, tick } from "../lib/dom.js";
import { isAmong, sendAll, TABLES } from "../lib/files.js";
import { follow, withProgress } from "../lib/task.js";
import { msg, plural } from "../lib/words.js";
import { filling } from "../project/changes.js";
import { plain } from "./ruby.js";

/** @import {Project} from "../project/project.js" */

const NEW = "\n";

/**
 * @param {Project} project
 * @param {string} id
 * @param {File} file
 */
export function setPicture(project, id, file) {
  return place(project, [[id, file]]);
}

/**
 * @param {Project} project
 * @param {File[]} files
 */
export async function addPictures(project, files) {
  const table = files.find((file) => isAmong(file, TABLES));
  if (table) project.dispatchEvent(new CustomEvent("table", { detail: table }));
  if (table) return;
  await project.whenSaved();
  /** @type {{order: number[], matches: Record<string, Record<string, string>>} | undefined} */
  const found = await attempt(() =>
    project.ask(
      "matches",
      files.map((file) => file.name),
    ),
  );
  if (!found) return;
  const ordered = found.order.map((index) => files[index]);
  /** @param {string} way */
  const proposal = (way) =>
    ordered.map((file) => found.matches[way][file.name] ?? (way === "order" ? NEW : ""));
  const named = Object.keys(found.matches.name).length > 0;
  let way = files.some((file) => isAmong(file, ".pdf")) ? "scan" : named ? "name" : "order";
  let targets = proposal(way === "name" ? way : "order");
  const form = h("div", { class: "matching" });
  const accept = button(msg("Put them on the cards"), () => {}, { look: "primary" });
  const views = ordered.map((file) => URL.createObjectURL(file));
  /** @type {[string, string][]} */
  const cards = project.state.cards.map(({ id, cells }) => [
    id,
    `${id}  ${plain(cells.yomifuda ?? "").slice(0, 24)}`,
  ]);

  /** @type {(index: number, id: string) => void} A card takes one picture. */
  const give = (index, id) => {
    targets = targets.map((other, n) =>
      n === index ? id : other === id && id !== NEW ? "" : other,
    );
    draw();
  };

  const draw = () => {
    const ways = {
      name: msg("By the files' names"),
      order: msg("In order"),
      scan: msg("They are scanned worksheets"),
    };
    const choose = Object.entries(ways).map(([each, label]) =>
      tick(
        label,
        each === way,
        () => ((way = each), (targets = each === "scan" ? [] : proposal(each)), draw()),
        { name: "way", key: each },
      ),
    );
    const items = ordered.map((file, index) =>
      h(
        "li",
        {},
        h("img", {
          src: views[index],
          alt: "",
          loading: "lazy",
          onerror: (event) => (event.target.style.visibility = "hidden"),
        }),
        h("small", {}, file.name),
        way !== "scan" &&
          select(
            [["", msg("Do not use")], [NEW, msg("A new card")], ...cards],
            targets[index],
            (id) => give(index, id),
            { "aria-label": file.name, "data-key": index },
          ),
      ),
    );
    const about =
      way === "scan" &&
      msg(
        "Each drawing is found by the codes round its frame, straightened, and put on its own card.",
      );
    redraw(
      form,
      h("div", { class: "ticks" }, choose),
      about && h("p", {}, about),
      h("ul", {}, items),
    );
  };

  draw();
  const isWanted = await confirmed(
    plural("{count} picture", "{count} pictures", files.length),
    [form],
    accept,
    { wide: true },
  );
  views.forEach((view) => URL.revokeObjectURL(view));
  if (!isWanted) return;
  if (way === "scan") return scan(project, ordered);
  const fresh = project.freshIds(project.state.cards.at(-1)?.cells.group);
  await place(
    project,
    ordered.flatMap((file, n) =>
      targets[n] ? [[targets[n] === NEW ? (fresh.next().value ?? "") : targets[n], file]] : [],
    ),
  );
}

/**
 * @param {Project} project
 * @param {[string, string][]} pairs Cards with their pictures' paths.
 */
function assign(project, pairs) {
  project.change(
    ...[...new Map(pairs)].flatMap(([id, art]) =>
      filling(project, id, { art, fit: "", focus: "" }),
    ),
  );
}

/**
 * @param {Project} project
 * @param {[string, File][]} pairs
 */
async function place(project, pairs) {
  const files = pairs.map(([, file]) => file);
  const sent = await attempt(() =>
    withProgress(msg("Adding pictures"), (signal, report) =>
      sendAll(project, "pictures", files, signal, report),
    ),
  );
  if (!sent) return;
  assign(
    project,
    pairs.flatMap(([id, file]) => (sent.paths.has(file) ? [[id, sent.paths.get(file) ?? ""]] : [])),
  );
  if (sent.problems.length)
    await tell(msg("Some pictures could not be used"), [problemList(sent.problems)]);
}

/**
 * @param {Project} project
 * @param {File[]} files
 */
async function scan(project, files) {
  const title = msg("Reading the worksheets");
  const found = await attempt(() =>
    withProgress(title, async (signal, report) => {
      const sent = await sendAll(project, "scans", files, signal, report);
      const read = sent?.paths.size
        ? await follow(project.ask("scan", [...sent.paths.values()]), signal, report)
        : { pictures: {}, problems: [], notes: [] };
      return sent && read && { ...read, problems: [...sent.problems, ...read.problems] };
    }),
  );
  if (!found) return;
  /** @type {[string, string][]} */
  const pairs = Object.entries(found.pictures);
  const replaced = pairs.filter(
    ([id, art]) => ![undefined, art].includes(project.card(id)?.cells.art),
  ).length;
  assign(project, pairs);
  await tell(title, [
    h(
      "p",
      {},
      plural(
        "{count} drawing is on its card.",
        "{count} drawings are on their cards.",
        pairs.length,
      ),
    ),
    replaced > 0 &&
      h(
        "p",
        {},
        plural(
          "{count} card had another picture, which Undo brings back.",
          "{count} cards had other pictures, which Undo brings back.",
          replaced,
        ),
      ),
    ...found.notes.map((/** @type {string} */ note) => h("p", {}, note)),
    problemList(found.problems),
  ]);
}
