/** Changes: making them, and showing them while they wait to be saved. */

/** @import {Card, Cells, Change, State} from "../types.js" */
/** @import {Project} from "./project.js" */

/**
 * @param {State} state
 * @param {Change[]} changes
 * @returns {State}
 */
export function withChanges(state, changes) {
  const cards = state.cards.slice();
  const [about, options] = [{ ...state.about }, { ...state.options }];
  /** @param {string} id */
  const at = (id) => cards.findIndex((card) => card.id === id);
  /** @param {Card} card */
  const append = (card) => {
    const groups = cards.map((other) => other.cells.group);
    cards.splice(groups.lastIndexOf(card.cells.group) + 1 || cards.length, 0, card);
  };
  for (const change of changes) {
    const index = "card" in change ? at(change.card) : -1;
    const card = cards[index];
    if (change.op === "about") about[change.field] = change.value;
    else if (change.op === "option") options[change.name] = change.value;
    else if (change.op === "add" && !card) append({ id: change.card, cells: change.cells });
    else if (change.op === "remove" && card) cards.splice(index, 1);
    else if (change.op === "set" && card) {
      cards[index] = { id: card.id, cells: { ...card.cells, [change.field]: change.value } };
    } else if (change.op === "move" && card && at(change.to) >= 0) {
      const { group } = cards[at(change.to)].cells;
      const isLater = group !== card.cells.group && index < at(change.to);
      const moved = { id: card.id, cells: group ? { ...card.cells, group } : card.cells };
      cards.splice(at(change.to) - Number(isLater), 0, (cards.splice(index, 1), moved));
    }
  }
  return { ...state, cards, about, options };
}

/**
 * Fold more typing into the change that is waiting, if it is in the same place.
 * @param {Change[]} waiting
 * @param {Change[]} batch
 */
export function absorb(waiting, batch) {
  if (waiting.length !== 1 || batch.length !== 1) return false;
  const [[last], [next]] = [waiting, batch];
  if (last.op === "add" && next.op === "set" && last.card === next.card) {
    last.cells = { ...last.cells, [next.field]: next.value };
  } else if (
    last.op === "set" &&
    next.op === "set" &&
    last.card === next.card &&
    last.field === next.field
  ) {
    last.value = next.value;
  } else if (last.op === "about" && next.op === "about" && last.field === next.field) {
    last.value = next.value;
  } else return false;
  return true;
}

/**
 * Whether it changes nothing but what one card says or shows.
 * @param {Change} change
 */
export function isTyping(change) {
  return change.op === "add" || (change.op === "set" && change.field !== "group");
}

/**
 * The changes that give a card these fields, making the card if there is none.
 * @param {Project} project
 * @param {string} id
 * @param {Cells} cells
 * @param {Cells} [seen] What was shown, if that may not be what the project has now.
 * @returns {Change[]}
 */
export function filling(project, id, cells, seen = {}) {
  const card = project.card(id);
  if (!card) {
    const group = project.state.cards.at(-1)?.cells.group;
    return [{ op: "add", card: id, cells: group ? { group, ...cells } : cells }];
  }
  return Object.entries(cells)
    .map(([field, value]) => ({
      card: id,
      field,
      value,
      was: seen[field] ?? card.cells[field] ?? "",
    }))
    .filter(({ value, was }) => value !== was)
    .map((change) => ({ op: "set", ...change }));
}

/**
 * @param {Change[]} changes
 * @param {string} old
 * @param {string} id
 */
export function rename(changes, old, id) {
  for (const change of changes) {
    if ("card" in change && change.card === old) change.card = id;
    if (change.op === "move" && change.to === old) change.to = id;
  }
}
