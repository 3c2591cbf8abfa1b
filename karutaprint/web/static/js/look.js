/** The Look screen. Every choice is the deck's own card, drawn as it would be with that choice. */

import { quietly } from "./lib/api.js";
import { attempt, problemList } from "./lib/dialog.js";
import { fill, h, icon, inTurn, redraw, select, tick } from "./lib/dom.js";
import { BACKS, FRONTS, pixels, showFaces, sideName, whenSeen } from "./lib/faces.js";
import { msg, words } from "./lib/words.js";
import { plain } from "./cards/ruby.js";
import { linkTo } from "./project/header.js";

/** @import {Project} from "./project/project.js" */
/** @import {Change, Proof, Side} from "./types.js" */

/** @typedef {{label: string, about: string, change: Change, isChosen: boolean}} Tile */
/** @typedef {{aspects: Record<string, Tile[]>, colours: string[], paintsFaces: boolean}} Looks */

/**
 * @param {Project} project
 * @param {AbortSignal} signal
 */
export function lookScreen(project, signal) {
  const { cards } = project.state;
  if (!cards.length)
    return noCards(
      project,
      msg("Once there is a card, you can try styles, colours and typefaces on it here."),
    );
  let card = (
    cards.find(({ cells }) => cells.yomifuda && cells.art) ??
    cards.find(({ cells }) => cells.yomifuda) ??
    cards[0]
  ).id;
  const [choices, problems, size] = [
    h("div", { class: "scroller" }),
    h("div"),
    h("p", { class: "caption" }),
  ];
  const [fronts, backs] = [h("div", { class: "pair" }), h("div", { class: "pair backs" })];
  /** @type {Map<string, HTMLElement>} The tiles' pictures stay until their new ones come. */
  const holders = new Map();
  /** @type {(() => Promise<unknown>)[]} */
  let queue = [];
  let [drawn, round] = ["", 0];
  const drawTiles = inTurn(async () => {
    while (queue.length && !signal.aborted) await queue.shift()?.();
  });
  const fonts = project.ask("fonts").catch(quietly);

  /**
   * @param {Side[]} sides
   * @param {number} height
   * @param {Change[]} trying
   * @returns {Promise<Proof | null>}
   */
  const faces = (sides, height, trying = []) =>
    project.ask("faces", { card, sides, pixels: pixels(height), trying }).catch(quietly);

  /**
   * @param {string} aspect
   * @param {Side[]} sides
   * @param {Tile} tile
   */
  function tileOf(aspect, sides, { label, about, change, isChosen }) {
    const [key, own] = [`${aspect} ${label}`, round];
    const [holder, note] = [holders.get(key) ?? h("span", { class: "pair" }), h("small")];
    holders.set(key, holder);
    const draw = async () => {
      const proof = await faces(sides, 120, [change]);
      if (!proof) return;
      showFaces(holder, proof);
      if (aspect !== "size") return;
      holder.style.setProperty("--scale", String(Math.min(1, Math.sqrt(proof.size[1] / 200))));
      note.textContent = `${proof.size[0]} × ${proof.size[1]} mm`;
    };
    whenSeen(holder, () => own === round && (queue.push(draw), drawTiles()));
    const choose = () =>
      change.op === "option" ? project.choose(change.name, change.value) : project.change(change);
    const element = tick(
      [holder, h("b", {}, label), aspect === "font" ? h("small", {}, about) : note],
      isChosen,
      choose,
      { name: aspect, class: "tile", key },
    );
    element.title = about;
    return element;
  }

  /** @param {Looks} looks */
  function ownColours({ colours }) {
    const inputs = colours.map((value, n) =>
      h("input", { type: "color", value, "data-key": `colour ${n}`, onchange: () => paint() }),
    );
    /** @type {() => void} */
    const paint = () =>
      project.change({ op: "paint", colours: inputs.map((input) => input.value) });
    return h(
      "div",
      { class: "ticks" },
      h("span", {}, msg("Or colours of your own")),
      inputs.map((input, n) => h("label", { class: "tick" }, input, sideName(FRONTS[n]))),
    );
  }

  /** @param {[string, string][]} families */
  function ownFont(families) {
    const label = msg("Or a typeface on this computer");
    const font = project.state.options.font ?? "";
    const value = families.some(([name]) => name === font) ? font : "";
    const choose = select([["", "—"], ...families], value, (name) => project.choose("font", name), {
      "data-key": "family",
    });
    return families.length > 0 && h("label", { class: "field" }, label, choose);
  }

  const show = inTurn(async () => {
    const key = `${project.saved.revision} ${card}`;
    if (!project.isSaved || key === drawn) return;
    [drawn, queue] = [key, []];
    round++;
    const proof = await faces([...FRONTS, ...BACKS], 280);
    if (proof) {
      showFaces(fronts, { ...proof, faces: proof.faces.slice(0, 2) }, FRONTS.map(sideName));
      showFaces(backs, { ...proof, faces: proof.faces.slice(2) }, BACKS.map(sideName));
      size.textContent = `${proof.size[0]} × ${proof.size[1]} mm`;
      const errors = (proof.problems ?? []).filter(
        (p) => (p.card ?? card) === card && (!p.warning || p.code === "font-lacks-characters"),
      );
      fill(
        problems,
        problemList(errors, (id) => linkTo(project, "cards", id)),
      );
    }
    /** @type {Looks | undefined} */
    const looks = await attempt(() => project.ask("look"));
    if (!looks) return;
    const families = await fonts;
    /** @type {[string, string, Side[], Node | false][]} */
    const sections = [
      ["style", words.controls.style.label, FRONTS, false],
      [
        "colours",
        msg("Colours"),
        looks.paintsFaces ? [FRONTS[0], BACKS[1]] : BACKS,
        ownColours(looks),
      ],
      ["font", words.controls.font.label, [FRONTS[0]], ownFont(families ?? [])],
      ["backs", msg("Backs"), BACKS, false],
      ["initials", words.controls.initials.label, [FRONTS[1]], false],
      ["size", words.controls["card-size"].label, [FRONTS[1]], false],
    ];
    const groups = sections.map(([aspect, title, sides, extra]) =>
      h(
        "fieldset",
        { class: `look-${aspect}` },
        h("legend", {}, title),
        h(
          "div",
          { class: "tiles" },
          looks.aspects[aspect].map((tile) => tileOf(aspect, sides, tile)),
        ),
        extra,
      ),
    );
    redraw(choices, groups);
  });

  /** @type {[string, string][]} */
  const names = cards.map(({ id, cells }) => [
    id,
    `${id}  ${plain(cells.yomifuda ?? "").slice(0, 14)}`,
  ]);
  const which = select(names, card, (id) => ((card = id), show()), {
    "aria-label": msg("The card to try them on"),
  });
  const next = h(
    "a",
    { class: "button primary", href: linkTo(project, "print") },
    msg("Next: printing"),
    icon("next"),
  );
  project.addEventListener("change", show, { signal });
  show();
  return h(
    "main",
    { class: "split look-screen" },
    h("section", { class: "sheet" }, h("h1", { class: "unseen" }, msg("Look")), choices),
    h(
      "aside",
      {},
      h(
        "section",
        { class: "mat", "aria-label": msg("Preview") },
        h("header", {}, size, which),
        fronts,
        backs,
      ),
      problems,
      h("footer", {}, next),
    ),
  );
}

/**
 * @param {Project} project
 * @param {string} text
 */
export function noCards(project, text) {
  return h(
    "main",
    { class: "empty" },
    h("img", { src: "/static/icon.svg", alt: "" }),
    h("h1", {}, msg("There are no cards yet")),
    h("p", {}, text),
    h("a", { class: "button primary", href: linkTo(project, "cards") }, msg("Type the first card")),
  );
}
