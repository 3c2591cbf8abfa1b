/**
 * An open project: what the server has saved, and what is still on its way there.
 *
 * It says `change` whenever `state` may differ. `epoch` counts the changes that were not typed on
 * this page, after which whatever is drawn from the files must be drawn again.
 */

import { ask, Gone, quietly, Refusal } from "../lib/api.js";
import { attempt, problemList, tell } from "../lib/dialog.js";
import { inTurn, pause } from "../lib/dom.js";
import { msg } from "../lib/words.js";
import { absorb, isTyping, rename, withChanges } from "./changes.js";
import { settle } from "./conflict.js";

/** @import {Query} from "../lib/api.js" */
/** @import {Change, Problem, State} from "../types.js" */

const WATCH_EVERY = 1500;
const LONGEST_HOLD = 200;

export class Project extends EventTarget {
  /** @type {Change[][]} */
  #waiting = [];
  /** @type {WeakSet<Change[]>} Those that may have been saved, though no answer came. */
  #sent = new WeakSet();
  /** @type {Set<string>} Every id that has been seen, since its card may have been printed. */
  #used = new Set();
  #drawer;
  #isOpen = true;
  epoch = 0;
  /** @type {Problem[]} Why what is waiting cannot be saved. */
  stuck = [];
  /** @type {Promise<unknown> | null} What the server should do before it saves: the preview. */
  first = null;

  /**
   * @param {string} shelf
   * @param {string} name
   */
  static async open(shelf, name) {
    const saved = await ask("project", { project: name });
    // A tab holds a lock on its drawer for as long as it is open, so any other drawer was left.
    const prefix = `unsaved ${shelf}/${name}/`;
    const { held = [] } = await navigator.locks.query();
    const left = Object.keys(localStorage).filter(
      (key) => key.startsWith(prefix) && !held.some((lock) => lock.name === key),
    );
    return new Project(prefix + crypto.randomUUID(), left, name, saved);
  }

  /**
   * @param {string} drawer The key under which the browser keeps what is not saved yet.
   * @param {string[]} left Others' keys, whose changes it takes over.
   * @param {string} name
   * @param {State} saved
   */
  constructor(drawer, left, name, saved) {
    super();
    this.name = name;
    this.state = this.saved = saved;
    this.#drawer = drawer;
    for (const key of left) {
      this.#waiting.push(...JSON.parse(localStorage.getItem(key) ?? "[]"));
      localStorage.removeItem(key);
    }
    for (const batch of this.#waiting) this.#sent.add(batch);
    this.#changed();
    navigator.locks.request(drawer, () => this.#watch());
  }

  get isSaved() {
    return !this.#waiting.length;
  }

  /**
   * @param {string} path
   * @param {unknown} [body]
   * @param {Query} [query]
   */
  ask(path, body, query = {}) {
    return ask(path, { project: this.name, ...query }, body);
  }

  /** @param {string} id */
  card(id) {
    return this.state.cards.find((card) => card.id === id);
  }

  /**
   * Ids that no card has had, one after another.
   * @param {string} [group]
   * @param {boolean} [isNewDeck] Whether every card is going, so that their ids may come again.
   */
  *freshIds(group = "1", isNewDeck = false) {
    const taken = [...(isNewDeck ? [] : this.#used), ...(this.state.deck?.pictured ?? [])];
    const numbers = taken.map(
      (id) => (id.startsWith(`${group}-`) && Number(id.slice(group.length + 1))) || 0,
    );
    for (let number = Math.max(0, ...numbers) + 1; ; number++) {
      yield `${group}-${String(Math.floor(number)).padStart(2, "0")}`;
    }
  }

  /**
   * The changes of one call are saved together, and undone together.
   * @param {...Change} batch
   */
  change(...batch) {
    const last = this.#waiting.at(-1);
    if (!batch.length) return;
    if (!last || this.#sent.has(last) || !absorb(last, batch)) this.#waiting.push(batch);
    this.#changed();
    this.#send();
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  choose(name, value) {
    this.change({ op: "option", name, value, was: this.state.options[name] ?? "" });
  }

  /** Resolves once all that was typed is in the files. */
  async whenSaved() {
    while (!this.isSaved)
      await new Promise((resolve) => this.addEventListener("change", resolve, { once: true }));
  }

  /** @param {"undo" | "redo"} way */
  async step(way) {
    if (this.stuck.length) return;
    await this.whenSaved();
    await attempt(async () => this.#take(await this.ask(way, {}), true));
  }

  /** Give up what cannot be saved. */
  discard() {
    this.#waiting = [];
    this.stuck = [];
    this.#take(this.saved, true);
  }

  /** Look for changes that others have made. */
  async refresh() {
    const seen = this.saved;
    if (!this.isSaved || (await this.ask("revision")) === seen.revision) return;
    const saved = await this.ask("project");
    if (this.saved === seen && this.isSaved) this.#take(saved, true);
  }

  close() {
    this.#isOpen = false;
  }

  async #watch() {
    while (this.#isOpen || !this.isSaved) {
      await this.#send();
      if (!document.hidden) await this.refresh().catch(quietly);
      await pause(WATCH_EVERY);
    }
  }

  #send = inTurn(async () => {
    while (this.#waiting.length) {
      await Promise.race([this.first, pause(LONGEST_HOLD)]);
      const [batch] = this.#waiting;
      try {
        if (!batch) return;
        this.#sent.add(batch);
        const saved = await this.ask("changes", batch);
        this.#waiting = this.#waiting.filter((each) => each !== batch);
        this.stuck = [];
        this.#take(
          saved,
          batch.length > 1 || !isTyping(batch[0]) || this.#hasOthersWork(saved, batch),
        );
      } catch (failure) {
        if (failure instanceof Gone) return;
        if (!(failure instanceof Refusal)) throw failure;
        if (!(await this.#refused(batch, failure))) return;
      }
    }
  });

  /**
   * Resolves to whether saving can go on.
   * @param {Change[]} batch
   * @param {Refusal} failure
   */
  async #refused(batch, { answer, problems }) {
    if (answer.conflict) {
      const { index, theirs } = answer.conflict;
      const instead = await settle(this, batch[index], theirs, answer.project);
      const [[old], [fresh]] = [batch.splice(index, 1, ...instead), instead];
      if (old.op === "add" && fresh?.op === "add")
        rename(this.#waiting.flat(), old.card, fresh.card);
      if (!batch.length) this.#waiting.shift();
      this.#take(answer.project, true);
    } else if (batch.some((change) => isTyping(change) || change.op === "about")) {
      this.#sent.delete(batch);
      this.stuck = problems;
      this.#changed();
      return false;
    } else {
      this.#waiting.shift();
      this.#take(this.saved, true);
      await tell(msg("That did not work"), [problemList(problems)]);
    }
    return true;
  }

  /**
   * @param {State} saved
   * @param {Change[]} batch
   */
  #hasOthersWork(saved, [change]) {
    const id = "card" in change && change.card;
    /** @param {State} state */
    const rest = (state) =>
      JSON.stringify([state.options, state.about, state.cards.filter((c) => c.id !== id)]);
    return rest(saved) !== rest(this.saved);
  }

  /**
   * @param {State} saved
   * @param {boolean} isNews
   */
  #take(saved, isNews) {
    this.saved = saved;
    if (isNews) this.epoch++;
    this.#changed();
  }

  #changed() {
    this.state = withChanges(this.saved, this.#waiting.flat());
    for (const card of this.state.cards) this.#used.add(card.id);
    try {
      if (this.isSaved) localStorage.removeItem(this.#drawer);
      else localStorage.setItem(this.#drawer, JSON.stringify(this.#waiting));
    } catch {
      // The browser's store is full. What is waiting is still in memory, and leaving the page asks.
    }
    this.dispatchEvent(new Event("change"));
  }
}
