/**
 * What the server sends and takes.
 *
 * @typedef {Record<string, string>} Cells A card's filled fields.
 * @typedef {{id: string, cells: Cells}} Card
 * @typedef {{code: string, warning: boolean, what: string, advice: string,
 *   card: string | null, field: string | null, place: string}} Problem
 *
 * @typedef {object} Deck
 * @property {string} file
 * @property {boolean} isEditable
 * @property {boolean} isBundled
 * @property {string} style
 * @property {string[]} fields Those that its layouts show.
 * @property {Record<string, string>} columns Those to show from the start, with their labels.
 * @property {Record<string, string>} groups Their names, by id.
 * @property {string[]} pictured The ids that a picture in its folder is named by.
 *
 * @typedef {object} State
 * @property {string} revision
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {Record<string, string>} about
 * @property {Record<string, string>} options
 * @property {Card[]} cards
 * @property {Deck | null} deck Null if it cannot be read, and then `problems` says why.
 * @property {Problem[]} problems
 *
 * @typedef {{op: "set", card: string, field: string, value: string, was: string}
 *   | {op: "add", card: string, cells: Cells}
 *   | {op: "remove", card: string, was: Cells}
 *   | {op: "move", card: string, to: string}
 *   | {op: "about", field: string, value: string, was: string}
 *   | {op: "option", name: string, value: string, was?: string | null}
 *   | {op: "paint", colours: string[] | null}
 *   | {op: "pattern", name: string | null}
 *   | {op: "product", product: string, variation: string, groups: string[] | null}
 *   | {op: "gift", order: string, value: Cells, was: Cells | null}
 *   | {op: "mark", orders: string[], done: boolean}
 *   | {op: "forget", file: string}
 *   | {op: "adopt"}} Change
 *
 * @typedef {["yomifuda" | "efuda", boolean]} Side A card of the pair, and whether it is turned over.
 * @typedef {[number, number]} Pair
 * @typedef {{kind: string, fit: string, focus: Pair, box: Pair, picture: Pair}} Window
 * @typedef {{faces: string[], size: Pair, window?: Window | null, problems?: Problem[]}} Proof
 *
 * @typedef {{name: string, path: string, label: string, how?: string}} MadeFile
 * @typedef {{files: MadeFile[], folder: string, problems: Problem[], notes?: string[],
 *   steps?: string[]}} Made
 *
 * @typedef {{value: string, label: string, about: string}} Choice
 * @typedef {{label: string, about: string, isSwitch: boolean, usual: string,
 *   choices: Choice[]}} Control
 */

export {};
