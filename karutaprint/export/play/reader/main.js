// The menu, the settings, and the frame round each game.

import { deck, numbersIn, plain } from "./deck.js";
import { face, fan, fitCaption, h, icon, t, tool, withRuby } from "./dom.js";
import { newOrdinary, ordinaryView, stopAutomatic } from "./ordinary.js";
import { newPractice, practiceView, stopClock } from "./practice.js";
import { changed, changes, choose, interrupt, save, state } from "./state.js";
import { newTable, tableView } from "./table.js";
import { canSay } from "./voice.js";

const GAMES = {
  ordinary: { icon: "again", begin: newOrdinary, view: ordinaryView },
  table: { icon: "table", begin: newTable, view: tableView },
  practice: { icon: "clock", begin: newPractice, view: practiceView },
};
/** @type {Record<string, string>} */
const KEYS = { ArrowRight: "next", " ": "next", ArrowLeft: "back", r: "again", a: "answer" };
const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const logo = /** @type {HTMLTemplateElement} */ (document.getElementById("logo")).content
  .firstChild;

function halt() {
  interrupt();
  stopAutomatic();
  stopClock();
  changed();
}

/** @param {import("./state.js").Screen} screen */
function go(screen) {
  state.screen = screen;
  halt();
  scrollTo(0, 0);
}

/** @param {keyof typeof GAMES} name */
function isUnderWay(name) {
  const { ordinary, table, practice } = state;
  return {
    ordinary: ordinary && ordinary.at >= 0 && ordinary.at < ordinary.order.length,
    table:
      table?.gone.length && !table.over && table.gone.length < numbersIn(state.groups).length - 1,
    practice: practice && practice.at > 0 && practice.at < practice.order.length,
  }[name];
}

/** @param {keyof typeof GAMES} name */
function gameChoice(name) {
  const afresh = () => (GAMES[name].begin(), go(name));
  const underWay = Boolean(isUnderWay(name));
  const about = h("small", "", t(underWay ? "continue" : `${name}-about`));
  return h(
    "li",
    name,
    h(
      "button",
      { id: name, className: "game", onclick: underWay ? () => go(name) : afresh },
      h("span", "badge", icon(GAMES[name].icon)),
      h("span", "", h("strong", "", t(name)), about),
    ),
    underWay &&
      h("button", { id: `restart-${name}`, className: "pill", onclick: afresh }, t("restart")),
  );
}

/** @param {import("./deck.js").Group} group */
function groupChoice(group) {
  const chosen = state.groups.includes(group.id);
  const onclick = () => {
    const ids = deck.groups.map(({ id }) => id);
    const groups = ids.filter((id) => state.groups.includes(id) !== (id === group.id));
    if (groups.length) choose(groups);
  };
  const name = group.name[state.lang];
  return h(
    "button",
    { id: `group-${group.id}`, className: "tap group", ariaPressed: String(chosen), onclick },
    h("span", { ariaHidden: "true" }, face(numbersIn([group.id])[0], "efuda")),
    h("span", "name", ...(name.length ? withRuby(name) : [t("group", { id: group.id })])),
  );
}

function notice() {
  return h("p", { id: "no-voice", className: "notice", role: "status" }, t("no-voice"));
}

function home() {
  const [title, numbers] = [deck.title[state.lang], numbersIn(state.groups)];
  const other = Object.keys(deck.words).find((lang) => lang !== state.lang) ?? state.lang;
  const translate = () => ((state.lang = other), changed());
  const written = h(
    "span",
    logo && plain(title) === deck.logoSays ? "unseen" : "",
    ...withRuby(title),
  );
  const names = /** @type {(keyof typeof GAMES)[]} */ (Object.keys(GAMES));
  const count = h("span", "", t("count", { count: numbers.length }));
  return h(
    "div",
    "home",
    h(
      "button",
      { id: "language", className: "pill", lang: other, onclick: translate },
      deck.words[other].language,
    ),
    h("header", "hero", h("h1", "", logo, written), fan(numbers, 5)),
    h(
      "main",
      "menu",
      h(
        "ul",
        "games",
        ...names.filter((n) => n !== "table" || deck.callsFromTable).map(gameChoice),
      ),
      deck.groups.length > 1 && h("h2", "", t("groups"), count),
      deck.groups.length > 1 && h("div", "groups", ...deck.groups.map(groupChoice)),
      !numbers.every(canSay) && notice(),
      h(
        "footer",
        "",
        tool("settings", openSettings, { className: "pill" }),
        h("small", "", ...withRuby(deck.maker[state.lang])),
      ),
    ),
  );
}

/** @param {keyof typeof GAMES} name */
function playing(name) {
  const { status, progress = 0, body, controls = [] } = GAMES[name].view();
  const silent = !numbersIn(state.groups).every(canSay);
  return h(
    "div",
    `play ${name} ${silent ? "silent" : ""}`,
    h(
      "header",
      "",
      tool("home", () => go("home")),
      h("p", { id: "status" }, status),
      tool("settings", openSettings),
    ),
    h("progress", { value: progress, ariaLabel: t(name) }),
    silent && status && notice(),
    h("main", "", ...body),
    h("nav", "", ...controls),
  );
}

/**
 * @param {"speed" | "gap" | "laid"} key
 * @param {number[]} range The least, the most and the step.
 * @param {(value: number) => string} shown
 */
function slider(key, range, shown) {
  const [min, max, step] = range.map(String);
  const output = h("output", "", shown(state[key]));
  const input = h("input", { id: key, type: "range", min, max, step, value: String(state[key]) });
  input.oninput = () => {
    state[key] = input.valueAsNumber;
    output.value = shown(state[key]);
    if (key === "laid") state.practice = null;
    save();
  };
  return h("label", { className: "slider", htmlFor: key }, h("span", "", t(key)), output, input);
}

/** @param {"cue" | "english"} key */
function tickBox(key) {
  const onchange = () => ((state[key] = !state[key]), save());
  return h(
    "label",
    "",
    t(key),
    h("input", { id: key, type: "checkbox", checked: state[key], onchange }),
  );
}

function openSettings() {
  halt();
  const dialog = h(
    "dialog",
    { ariaLabel: t("settings"), onclose: () => (dialog.remove(), changed()) },
    h("h2", { tabIndex: -1, autofocus: true }, t("settings")),
    slider("speed", [0.5, 1.5, 0.1], (value) => `× ${value.toFixed(1)}`),
    slider("gap", [1, 20, 1], (seconds) => t("seconds", { seconds })),
    slider("laid", [4, 24, 2], (count) => t("count", { count })),
    tickBox("cue"),
    deck.cards.some((card) => card.english) && tickBox("english"),
    h("p", "keys", t("keys")),
    h("button", { id: "close", className: "onward", onclick: () => dialog.close() }, t("close")),
  );
  document.body.append(dialog);
  dialog.showModal();
}

/** @type {Promise<WakeLockSentinel | void> | undefined} */
let awake;

/** A phone must not go dark in the middle of a game. It may refuse. */
function stayAwake() {
  if (state.screen !== "home" && !document.hidden) {
    awake ??= navigator.wakeLock?.request().catch(() => {});
  } else {
    awake?.then((lock) => lock?.release());
    awake = undefined;
  }
}

/** Draws the whole screen afresh, and keeps the focus and the scrolling where they were. */
function show() {
  const focused = document.activeElement?.id ?? "";
  const scrolled = page.querySelector(".scroll")?.scrollTop ?? 0;
  const wereOut = new Set([...page.querySelectorAll("img")].map((image) => image.src));
  document.documentElement.lang = state.lang;
  document.title = plain(deck.title[state.lang]);
  page.replaceChildren(state.screen === "home" ? home() : playing(state.screen));
  for (const image of page.querySelectorAll("img")) {
    image.classList.toggle("dealt", !wereOut.has(image.src));
  }
  page.querySelector(".scroll:not(#end)")?.scrollTo(0, scrolled);
  document.getElementById(focused)?.focus({ preventScroll: true });
  fitCaption();
  stayAwake();
}

changes.addEventListener("change", show);
addEventListener("resize", fitCaption);
document.addEventListener("visibilitychange", halt);
document.addEventListener("keydown", (event) => {
  const pressesAButton = event.key === " " && event.target instanceof HTMLButtonElement;
  const chord = event.ctrlKey || event.metaKey || event.altKey;
  if (pressesAButton || chord || event.repeat || document.querySelector("dialog")) return;
  document.getElementById(KEYS[event.key] ?? KEYS[event.key.toLowerCase()])?.click();
});
show();
