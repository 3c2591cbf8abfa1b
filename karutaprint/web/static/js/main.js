/** The page: which project and screen its address names. */

import { cardsScreen } from "./cards/screen.js";
import { ask, quietly } from "./lib/api.js";
import { attempt, problemList } from "./lib/dialog.js";
import { button, fill, h, inTurn } from "./lib/dom.js";
import { msg, words } from "./lib/words.js";
import { lookScreen } from "./look.js";
import { ordersScreen } from "./orders/screen.js";
import { printScreen } from "./print/screen.js";
import { header } from "./project/header.js";
import { Project } from "./project/project.js";
import { startScreen } from "./start.js";

/** @type {Record<string, (project: Project, signal: AbortSignal, card: string | null) => HTMLElement>} */
const SCREENS = { cards: cardsScreen, look: lookScreen, print: printScreen, orders: ordersScreen };

/** @type {Project | null} */
let project = null;
let leaving = new AbortController();
let shelf = "";

const show = inTurn(async () => {
  const wanted = new URLSearchParams(location.hash.slice(1));
  const [name, screen] = [wanted.get("project"), wanted.get("screen") ?? ""];
  if (project?.name !== name) {
    project?.close();
    project = (name && (await attempt(() => Project.open(shelf, name)))) || null;
  }
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const main = project ? screenOf(project, screen, signal, wanted.get("card")) : startScreen();
  if (!project) document.title = "karutaprint";
  fill(document.body, header(project, screen, signal), main);
  const first = main.querySelector("[data-first]") ?? Object.assign(main, { tabIndex: -1 });
  if (first instanceof HTMLElement) first.focus();
});

/**
 * @param {Project} opened
 * @param {string} screen
 * @param {AbortSignal} signal
 * @param {string | null} card
 */
function screenOf(opened, screen, signal, card) {
  const kind = () => JSON.stringify([opened.state.deck?.isEditable, opened.state.problems]);
  const shown = kind();
  opened.addEventListener("change", () => kind() !== shown && show(), { signal });
  if (opened.state.deck) return (SCREENS[screen] ?? cardsScreen)(opened, signal, card);
  return h(
    "main",
    { class: "empty" },
    h("h1", {}, msg("This karuta's files cannot be read")),
    h("p", {}, msg("Mend the file in an editor and save it. This page will notice.")),
    problemList(opened.state.problems),
    button(msg("Open the folder"), () => attempt(() => opened.ask("reveal", {})), {
      icon: "folder",
    }),
  );
}

async function speak() {
  const answer = await ask("words", { lang: localStorage.getItem("lang") ?? "" }).catch(quietly);
  if (!answer) return;
  Object.assign(words, answer);
  shelf = answer.folder;
  document.documentElement.lang = words.lang;
  await project?.whenSaved();
  project?.close();
  project = null;
  await show();
}

history.replaceState(null, "", `/${location.hash}`); // The token has gone into a cookie.
addEventListener("hashchange", show);
addEventListener("languagechange", speak);
addEventListener("beforeunload", (event) => project && !project.isSaved && event.preventDefault());
// A file that is dropped beside its target would otherwise replace the page.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => {
    if (/** @type {DragEvent} */ (event).dataTransfer?.types.includes("Files"))
      event.preventDefault();
  });
}
addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.isComposing || !["z", "y"].includes(key)) return;
  if (!project || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  project.step(key === "y" || event.shiftKey ? "redo" : "undo");
});
speak();
