// The game in which only a card on the table is called. Each round, the card called is discarded.

import { deck, numbersIn, shuffled } from "./deck.js";
import { ending, face, h, onward, pair, t, tappable, tool } from "./dom.js";
import { changed, interrupt, pause, state } from "./state.js";
import { say } from "./voice.js";

const FEWEST_PLAYERS = 2;
/** The wait for a call. It is over once it is interrupted. @type {AbortSignal | null} */
let waiting = null;

export function newTable() {
  /** @type {import("./state.js").Table} */
  const game = { gone: [], up: [], called: null, answered: false, over: false };
  return (state.table = game);
}

/**
 * @param {import("./state.js").Table} game
 * @param {Partial<import("./state.js").Table>} to
 */
function turn(game, to) {
  interrupt();
  Object.assign(game, to);
  changed();
}

/** @param {import("./state.js").Table} game */
async function callOne(game) {
  const signal = (waiting = interrupt());
  changed();
  // Long enough for whoever tapped to get ready, and uneven so that no one can time it.
  await pause(2 + Math.random(), signal);
  const [called] = shuffled(game.up);
  turn(game, { called, answered: false });
  say(called, interrupt(), false);
}

/** @returns {import("./dom.js").View} */
export function tableView() {
  const game = state.table ?? newTable();
  const { gone, up, called } = game;
  const all = numbersIn(state.groups);
  const left = all.filter((number) => !gone.includes(number));
  const head = { status: t("left", { count: left.length }), progress: gone.length / all.length };
  const undo = () => turn(game, { gone: gone.slice(0, -1), up: [], called: gone.at(-1) });

  if (called !== null) {
    const answer = () => {
      game.answered = !game.answered;
      changed();
    };
    return {
      ...head,
      body: pair(called, game.answered, answer),
      controls: [
        tool("back", () => turn(game, { called: null })),
        tool("again", () => say(called, interrupt(), false)),
        tool("answer", answer, { ariaPressed: String(game.answered) }),
        onward(t("taken"), () => turn(game, { gone: [...gone, called], up: [], called: null })),
      ],
    };
  }
  if (game.over || left.length < FEWEST_PLAYERS) {
    return {
      progress: 1,
      body: [ending(gone, h("h2", "", t("end")), h("p", "", t("end-table")))],
      controls: [
        tool("back", game.over ? () => turn(game, { over: false }) : undo, {
          disabled: !gone.length,
        }),
        onward(t("replay"), () => (newTable(), changed())),
      ],
    };
  }
  if (waiting && !waiting.aborted) {
    const cards = h("div", "turned-up", ...up.map((number) => face(number, "efuda")));
    return {
      ...head,
      body: [h("div", "ready", cards, h("p", "wait", t("wait")))],
      controls: [tool("back", () => turn(game, {})), onward(t("wait"), () => {}, true)],
    };
  }

  // A discarded card leaves its place empty, so that the others are always where they were.
  const choice = (/** @type {number} */ number) =>
    tappable(number, {
      disabled: gone.includes(number),
      ariaPressed: String(up.includes(number)),
      onclick: () =>
        turn(game, { up: up.includes(number) ? up.filter((n) => n !== number) : [...up, number] }),
    });
  const rows = deck.groups
    .filter((group) => state.groups.includes(group.id))
    .map((group) => h("div", "choices", ...numbersIn([group.id]).map(choice)));
  const enough = up.length >= FEWEST_PLAYERS;
  return {
    ...head,
    body: [h("p", "ask", t("pick")), h("div", rows.length > 1 ? "scroll" : "scroll few", ...rows)],
    controls: [
      tool("back", undo, { disabled: !gone.length }),
      tool("finish", () => turn(game, { over: true }), { disabled: !gone.length }),
      onward(t(enough ? "call" : "call-more", { count: up.length }), () => callOne(game), !enough),
    ],
  };
}
