/** Asking the server. */

import { msg, words } from "./words.js";

/** @import {Problem} from "../types.js" */

/** The server answered, and said no. */
export class Refusal extends Error {
  /**
   * @param {{problems?: Problem[]} & Record<string, any>} answer
   */
  constructor(answer) {
    super(answer.problems?.[0]?.what);
    this.answer = answer;
    this.problems = answer.problems ?? [];
  }
}

/** The server has gone, or is another one than this page was opened from. */
export class Gone extends Error {}

/** Says `change` whenever `isUp` does. */
export const server = Object.assign(new EventTarget(), { isUp: true });

/** @typedef {Record<string, string | number>} Query */

/**
 * @param {string} path
 * @param {Query} [query]
 */
export function address(path, query = {}) {
  const pairs = Object.entries({ lang: words.lang, ...query });
  return `/api/${path}?${new URLSearchParams(pairs.map(([name, value]) => [name, String(value)]))}`;
}

/**
 * With a `body` it is a POST. Throws `Refusal` or `Gone`.
 * @param {string} path
 * @param {Query} [query]
 * @param {unknown} [body] A file, or what can be JSON.
 * @returns {Promise<any>}
 */
export async function ask(path, query = {}, body = undefined) {
  if (body instanceof Blob && body.size > words.uploadLimit) {
    const what = msg("The file is over the limit of {limit} MB.", {
      limit: words.uploadLimit / 1e6,
    });
    throw refusal(what, msg("Check that it is the right file, or save it smaller."), query.name);
  }
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const options = body === undefined ? {} : { method: "POST", body: sent };
  const response = await fetch(address(path, query), options).catch(() => null);
  const isUp = response !== null && response.status !== 403;
  if (isUp !== server.isUp) {
    server.isUp = isUp;
    server.dispatchEvent(new Event("change"));
  }
  if (!isUp) throw new Gone();
  const answer = await response.json().catch(() => null);
  if (answer === null) throw refusal(response.statusText, msg("Reload the page, and try again."));
  if (!response.ok) throw new Refusal(answer);
  return answer;
}

/**
 * For what is only shown: a failure is told elsewhere, and leaves the page as it was.
 * @param {unknown} failure
 */
export function quietly(failure) {
  if (failure instanceof Gone || failure instanceof Refusal) return null;
  throw failure;
}

/**
 * @param {string} what
 * @param {string} advice
 * @param {string | number} [place]
 */
function refusal(what, advice, place = "") {
  const rest = { code: "refused", warning: false, card: null, field: null };
  return new Refusal({ problems: [{ what, advice, place: String(place), ...rest }] });
}
