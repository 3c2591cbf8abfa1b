/** The first screen. */

import { ask, quietly } from "./lib/api.js";
import { attempt } from "./lib/dialog.js";
import { button, fill, h, icon } from "./lib/dom.js";
import { FRONTS, pixels, showFaces, whenSeen } from "./lib/faces.js";
import { msg, plural, words } from "./lib/words.js";

/** @typedef {{name: string, title: string, modified: number, pairs: number, isEto: boolean, hasOrders: boolean}} Earlier */
/** @typedef {{folder: string, projects: Earlier[], styles: {name: string, label: string, about: string}[]}} Shelf */

export function startScreen() {
  const main = h("main", { class: "start" });
  attempt(async () => {
    /** @type {Shelf} */
    const shelf = await ask("shelf");
    fill(main, h("div", { class: "offers" }, eto(shelf), gallery(shelf)), earlier(shelf));
  });
  return main;
}

/**
 * @param {string} project
 * @param {string} screen
 */
function link(project, screen) {
  return `#${new URLSearchParams({ project, screen })}`;
}

/**
 * @param {string} style
 * @param {string} screen
 * @param {Earlier} [existing]
 */
function begin(style, screen, existing) {
  return attempt(async () => {
    const { name } = existing ?? (await ask("projects", {}, { style }));
    location.hash = link(name, screen);
  });
}

/**
 * @param {Record<string, string>} query
 */
function sample(query) {
  const holder = h("span", { class: "pair" });
  ask("sample", query).then((proof) => showFaces(holder, proof), quietly);
  return holder;
}

/** @param {Shelf} shelf */
function eto({ projects }) {
  const own = projects.find((project) => project.isEto);
  const desk = projects.find((project) => project.hasOrders) ?? own;
  return h(
    "section",
    { class: "hero" },
    h(
      "div",
      {},
      h("h1", {}, msg("Eto Karuta")),
      h(
        "p",
        {},
        msg("The twelve animals in four looks: 48 pairs with a rulebook, ready to print."),
      ),
      h(
        "p",
        { class: "buttons" },
        button(msg("Make Eto Karuta"), () => begin("eto", "print", own), {
          look: "primary",
          icon: "print",
        }),
        button(msg("Go to the orders"), () => begin("eto", "orders", desk), { icon: "parcel" }),
      ),
    ),
    h(
      "div",
      { class: "fan" },
      ["1-03", "2-04", "3-07", "4-11"].map((card) => sample({ style: "eto", card })),
    ),
  );
}

/** @param {Shelf} shelf */
function gallery({ styles }) {
  const tiles = styles.map(({ name, label, about }) =>
    h(
      "button",
      { type: "button", class: "style", onclick: () => begin(name, "cards") },
      sample({ style: name }),
      h("b", {}, label),
      h("small", {}, about),
    ),
  );
  return h(
    "section",
    {},
    h("h2", {}, msg("Start a karuta of your own")),
    h("div", { class: "gallery" }, tiles),
  );
}

/** @param {Shelf} shelf */
function earlier({ projects, folder }) {
  const dates = new Intl.DateTimeFormat(words.lang, { dateStyle: "medium" });
  const items = projects.map(({ name, title, pairs, modified, isEto }) => {
    const holder = h("span", { class: "pair" });
    const wanted = { sides: FRONTS, pixels: pixels(64) };
    whenSeen(holder, () =>
      ask("faces", { project: name }, wanted).then((p) => showFaces(holder, p), quietly),
    );
    const size = plural("{count} pair", "{count} pairs", pairs);
    const details = h("small", {}, size, " · ", dates.format(modified * 1000));
    const href = link(name, isEto ? "print" : "cards");
    return h(
      "li",
      {},
      h("a", { href }, holder, h("span", {}, h("b", {}, title), details), icon("next")),
    );
  });
  const reveal = button(msg("Open the folder"), () => attempt(() => ask("reveal", {}, {})), {
    icon: "folder",
    look: "quiet",
  });
  return h(
    "section",
    { class: "earlier" },
    h("h2", {}, msg("Your karuta")),
    items.length
      ? h("ul", {}, items)
      : h(
          "p",
          { class: "nothing" },
          msg("None yet. Whatever you start is saved as you go, and waits for you here."),
        ),
    h("footer", {}, items.length > 0 && reveal, h("small", {}, folder)),
  );
}
