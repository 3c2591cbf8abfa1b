// The deck that is written into the page.

/**
 * @typedef {[string, string][]} Ruby Pieces of text, each with its reading or "".
 * @typedef {{lang: string, text: string}} Speech
 * @typedef {{speech: Speech[], recording: string | null}} Sayable
 * @typedef {Sayable & {id: string, name: Record<string, Ruby>, prefix: Ruby}} Group
 * @typedef {Sayable & {id: string, group: string, text: Ruby, reading: string, sound: string,
 *   answer: string, english: Speech | null, yomifuda: string, efuda: string}} Card Cards that read
 *   the same have one `sound`.
 */

/**
 * @type {{key: string, lang: string, title: Record<string, Ruby>, maker: Record<string, Ruby>,
 *   logoSays: string, aspect: number, callsFromTable: boolean, clashes: string[][],
 *   words: Record<string, Record<string, string>>, groups: Group[], cards: Card[]}}
 */
export const deck = JSON.parse(document.getElementById("deck")?.textContent ?? "");

/**
 * Games hold cards by their numbers in the deck.
 * @param {string[]} groups
 */
export function numbersIn(groups) {
  return deck.cards.flatMap((card, number) => (groups.includes(card.group) ? [number] : []));
}

/**
 * The card's group, if its prefix is said: only where the groups in play share a reading.
 * @param {Card} card
 * @param {string[]} groups
 */
export function prefixed(card, groups) {
  const clash = deck.clashes.some((ids) => ids.filter((id) => groups.includes(id)).length > 1);
  return deck.groups.find((group) => clash && group.id === card.group && group.prefix.length);
}

/** @param {Ruby} text */
export function plain(text) {
  return text.map(([base]) => base).join("");
}

/** @param {number[]} numbers */
export function shuffled(numbers) {
  const left = [...numbers];
  return numbers.map(() => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}
