// Practice alone: the efuda are on the screen, and the clock runs.

import { deck, numbersIn, prefixed, shuffled } from "./deck.js";
import { caption, ending, h, onward, t, tappable, tool } from "./dom.js";
import { changed, interrupt, save, state } from "./state.js";
import { say, strike } from "./voice.js";

const PENALTY_SECONDS = 3;
/** When the time was last counted, or `null` while the clock stands. @type {number | null} */
let counted = null;
let ticker = 0;

export function newPractice() {
  const laid = shuffled(numbersIn(state.groups)).slice(0, state.laid);
  const game = { laid, order: shuffled(laid), at: 0, misses: 0, elapsed: 0, isRecord: false };
  return (state.practice = game);
}

/** @param {import("./state.js").Practice} game */
function secondsOf(game) {
  return game.elapsed + game.misses * PENALTY_SECONDS;
}

/** @param {import("./state.js").Practice} game */
function clockFace(game) {
  return t("seconds", { seconds: secondsOf(game).toFixed(1) });
}

function tick() {
  if (counted === null || !state.practice) return;
  const now = performance.now();
  state.practice.elapsed += (now - counted) / 1000;
  counted = now;
  document.getElementById("clock")?.replaceChildren(clockFace(state.practice));
}

export function stopClock() {
  tick();
  clearInterval(ticker);
  counted = null;
  save();
}

/** @param {import("./state.js").Practice} game */
function startClock(game) {
  counted = performance.now();
  ticker = setInterval(tick, 100);
  changed();
  say(game.order[game.at], interrupt(), false);
}

/** @param {import("./state.js").Practice} game */
function recordKey(game) {
  return JSON.stringify([game.laid.length, ...state.groups]);
}

/** @param {number} number */
function soundOf(number) {
  const card = deck.cards[number];
  return JSON.stringify([prefixed(card, state.groups)?.prefix, card.sound]);
}

/**
 * @param {import("./state.js").Practice} game
 * @param {number} number
 */
function touch(game, number) {
  const { order, at } = game;
  if (soundOf(number) !== soundOf(order[at])) {
    game.misses += 1;
    strike(160, 0.35);
    changed();
    document.getElementById(`card-${number}`)?.classList.add("wrong");
    return;
  }
  // Of two cards that are called alike, either is right.
  order[order.indexOf(number)] = order[at];
  order[at] = number;
  game.at += 1;
  strike(1047, 0.2);
  strike(1568, 0.3, 0.07);
  const signal = interrupt();
  if (game.at < order.length) {
    say(order[game.at], signal, false);
  } else {
    stopClock();
    game.isRecord = secondsOf(game) < (state.best[recordKey(game)] ?? Infinity);
    if (game.isRecord) state.best[recordKey(game)] = secondsOf(game);
  }
  changed();
}

/**
 * Cards in the rows and columns that make them largest.
 * @param {HTMLElement[]} cards
 */
function field(cards) {
  const grid = h("div", "laid", ...cards);
  const room = h("div", "field", grid);
  const watcher = new ResizeObserver(([{ contentRect }]) => {
    if (!room.isConnected) return watcher.disconnect();
    const widths = cards.map((_, index) => {
      const rows = Math.ceil(cards.length / (index + 1));
      return Math.min(contentRect.width / (index + 1), (contentRect.height / rows) * deck.aspect);
    });
    const widest = Math.max(...widths);
    const rows = Math.ceil(cards.length / (widths.indexOf(widest) + 1));
    const width = Math.floor(Math.min(widest, 260));
    grid.style.setProperty("--width", `${width}px`);
    grid.style.width = `${Math.ceil(cards.length / rows) * width}px`;
  });
  watcher.observe(room);
  return room;
}

/** @returns {import("./dom.js").View} */
export function practiceView() {
  const game = state.practice ?? newPractice();
  const { laid, order, at } = game;
  if (at === order.length) {
    const best = t("best", { seconds: state.best[recordKey(game)].toFixed(1) });
    const lines = [
      h("p", game.isRecord ? "record" : "", game.isRecord ? t("new-best") : best),
      h("h2", "", clockFace(game)),
      h("p", "", t("misses", { count: game.misses })),
    ];
    return {
      progress: 1,
      body: [ending(order, ...lines)],
      controls: [onward(t("replay"), () => (newPractice(), changed()))],
    };
  }
  const running = counted !== null;
  const cards = laid.map((number) =>
    tappable(number, {
      disabled: order.indexOf(number) < at,
      onclick: () => counted !== null && touch(game, number),
    }),
  );
  const ask = h("p", "ask", t("practice-ready", { seconds: PENALTY_SECONDS }));
  return {
    status: h("span", { id: "clock" }, clockFace(game)),
    progress: at / order.length,
    body: [h("div", "strip", running ? caption(order[at]) : ask), field(cards)],
    controls: [
      running
        ? tool("again", () => say(order[at], interrupt(), false), { className: "tool alone" })
        : onward(t(game.elapsed ? "continue" : "start"), () => startClock(game)),
    ],
  };
}
