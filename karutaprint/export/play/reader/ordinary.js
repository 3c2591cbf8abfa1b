// Ordinary karuta: every card once, in a shuffled order.

import { numbersIn, shuffled } from "./deck.js";
import { ending, fan, h, onward, pair, t, tool } from "./dom.js";
import { changed, interrupt, pause, state } from "./state.js";
import { say } from "./voice.js";

const ANSWER_SECONDS = 2.5;
/** Not stored: a page may not speak until it is tapped, so a reload must stop it. */
let automatic = false;

export function stopAutomatic() {
  automatic = false;
}

export function newOrdinary() {
  return (state.ordinary = { order: shuffled(numbersIn(state.groups)), at: -1, answered: false });
}

/**
 * @param {import("./state.js").Ordinary} game
 * @param {number} by 0 to read the same card again.
 */
async function readOn(game, by) {
  const signal = interrupt();
  game.at += by;
  game.answered &&= !by;
  automatic &&= game.at < game.order.length;
  changed();
  if (game.at === game.order.length) return;
  await say(game.order[game.at], signal, state.cue && by > 0);
  if (!automatic) return;
  await pause(game.answered ? 0 : state.gap, signal);
  game.answered = true;
  changed();
  await pause(ANSWER_SECONDS, signal);
  readOn(game, 1);
}

/** @returns {import("./dom.js").View} */
export function ordinaryView() {
  const game = state.ordinary ?? newOrdinary();
  const { order, at } = game;
  const back = tool("back", () => readOn(game, -1), { disabled: at < 1 });
  if (at === order.length) {
    return {
      progress: 1,
      body: [ending(order, h("h2", "", t("end")), h("p", "", t("end-ordinary")))],
      controls: [back, onward(t("replay"), () => (newOrdinary(), changed()))],
    };
  }
  const answer = () => {
    game.answered = !game.answered;
    changed();
  };
  const toggle = () => {
    automatic = !automatic;
    if (automatic) readOn(game, at < 0 ? 1 : 0);
    else (interrupt(), changed());
  };
  return {
    status: `${at + 1} / ${order.length}`,
    progress: (at + 1) / order.length,
    body:
      at < 0
        ? [h("div", "ready", fan(numbersIn(state.groups), 5), h("p", "", t("ready")))]
        : pair(order[at], game.answered, answer),
    controls: [
      back,
      tool("again", () => readOn(game, 0), { disabled: at < 0 }),
      tool("answer", answer, { disabled: at < 0, ariaPressed: String(game.answered) }),
      tool("auto", toggle, { ariaPressed: String(automatic) }),
      onward(t(at < 0 ? "start" : at + 1 < order.length ? "next" : "finish"), () =>
        readOn(game, 1),
      ),
    ],
  };
}
