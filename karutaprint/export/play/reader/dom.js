// The parts that screens are made of. The deck's text only ever becomes text nodes.

import { deck, plain, prefixed } from "./deck.js";
import { state } from "./state.js";

/**
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {{status?: Child, progress?: number, body: Child[], controls?: Child[]}} View A game that
 *   is over has no `status`.
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]> | string} properties Or just its classes.
 * @param {...Child} children
 */
export function h(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === "string" ? { className: properties } : properties);
  element.append(...children.flatMap((child) => (child ? [child] : [])));
  return element;
}

/**
 * A phrase of the page's language, with its blanks filled in.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  return deck.words[state.lang][key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {import("./deck.js").Ruby} text */
export function withRuby(text) {
  return text.map(([base, ruby]) => (ruby ? h("ruby", "", base, h("rt", "", ruby)) : base));
}

/** @param {string} name */
export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  use.setAttribute("href", `#i-${name}`);
  svg.ariaHidden = "true";
  svg.append(use);
  return svg;
}

/**
 * @param {string} id Also the name of its icon and of its phrase.
 * @param {() => void} onclick
 * @param {Partial<HTMLButtonElement>} [more]
 */
export function tool(id, onclick, more = {}) {
  return h("button", { id, className: "tool", onclick, ...more }, icon(id), h("span", "", t(id)));
}

/**
 * The large button that moves a game on.
 * @param {string} label
 * @param {() => void} onclick
 */
export function onward(label, onclick, disabled = false) {
  return h("button", { id: "next", className: "onward", onclick, disabled }, label, icon("next"));
}

/**
 * @param {number} number
 * @param {"yomifuda" | "efuda"} kind
 */
export function face(number, kind) {
  const card = deck.cards[number];
  const alt = kind === "efuda" ? card.answer : plain(card.text);
  return h("img", { className: `card ${kind}`, src: card[kind], alt, draggable: false });
}

/**
 * An efuda to tap.
 * @param {number} number
 * @param {Partial<HTMLButtonElement>} properties
 */
export function tappable(number, properties) {
  const all = { id: `card-${number}`, className: "tap", ...properties };
  return h("button", all, face(number, "efuda"));
}

/**
 * Up to `most` efuda from across these, spread like a hand.
 * @param {number[]} numbers
 * @param {number} most
 */
export function fan(numbers, most) {
  const count = Math.min(most, numbers.length);
  const cards = Array.from({ length: count }, (_, index) => {
    const card = face(numbers[Math.floor(((index + 0.3) * numbers.length) / count)], "efuda");
    const turn = index - (count - 1) / 2;
    card.style.setProperty("--turn", String(turn));
    card.style.zIndex = String(Math.round(most - Math.abs(turn)));
    return card;
  });
  return h("div", { className: "fan", ariaHidden: "true" }, ...cards);
}

/**
 * What is called, as text.
 * @param {number} number
 */
export function caption(number) {
  const card = deck.cards[number];
  const prefix = prefixed(card, state.groups)?.prefix ?? [];
  const text = h(
    "p",
    { id: "call", className: "call", lang: card.speech[0].lang },
    prefix.length > 0 && h("span", "prefix", ...withRuby(prefix)),
    h("span", "", ...withRuby(card.text)),
    card.reading !== plain(card.text) && card.reading && h("small", "", card.reading),
  );
  text.style.setProperty("--letters", String(plain([...prefix, ...card.text]).length));
  return text;
}

/** Shrinks the caption until all of it shows, or it is as small as can be read. */
export function fitCaption() {
  const text = document.getElementById("call");
  if (!text) return;
  text.style.fontSize = "";
  let size = parseFloat(getComputedStyle(text).fontSize);
  while (size > 13 && text.scrollHeight > text.clientHeight + 1) {
    text.style.fontSize = `${(size *= 0.92)}px`;
  }
}

/**
 * A yomifuda, and its efuda face down until it is `answered`.
 * @param {number} number
 * @param {boolean} answered
 * @param {() => void} onclick
 */
export function pair(number, answered, onclick) {
  const hidden = h("button", { className: "card down", ariaLabel: t("answer"), onclick }, "?");
  const cards = h(
    "div",
    "pair",
    face(number, "yomifuda"),
    answered ? face(number, "efuda") : hidden,
  );
  cards.classList.toggle("answered", answered);
  return [h("div", "stage", cards), caption(number)];
}

/**
 * The end of a game, with the cards that were read, in their order.
 * @param {number[]} numbers
 * @param {...Child} lines
 */
export function ending(numbers, ...lines) {
  const read = numbers.map((number) => h("li", "", face(number, "efuda")));
  return h(
    "div",
    { id: "end", className: "scroll" },
    h("div", "banner", ...lines),
    h("ol", "read", ...read),
  );
}
