/** The page's language. Its messages are in the same catalogue as the command's. */

/** @import {Control} from "../types.js" */

export const words = {
  lang: "",
  /** @type {Record<string, string>} */
  messages: {},
  /** @type {Record<string, Control>} */
  controls: {},
  /** @type {Record<string, string>} */
  fields: {},
  uploadLimit: 0,
  hasDictionary: false,
};

/**
 * @param {string} english A whole sentence, with `{blanks}`.
 * @param {Record<string, string | number>} [blanks]
 */
export function msg(english, blanks = {}) {
  return filled(words.messages[english] ?? english, blanks);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Record<string, string | number>} [blanks]
 */
export function plural(one, many, count, blanks = {}) {
  return filled(words.messages[one] ?? (count === 1 ? one : many), { count, ...blanks });
}

/** @param {string[]} items */
export function listed(items) {
  return items.join(msg(", "));
}

/**
 * @param {string} template
 * @param {Record<string, string | number>} blanks
 */
function filled(template, blanks) {
  return template.replace(/\{(\w+)\}/g, (_, name) => String(blanks[name]));
}
