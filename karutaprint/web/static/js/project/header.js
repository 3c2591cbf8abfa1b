/** The bar across the top, and the notices under it. */

import { server } from "../lib/api.js";
import { problemList } from "../lib/dialog.js";
import { button, fill, h, icon, onTyped } from "../lib/dom.js";
import { msg, words } from "../lib/words.js";
import { edited, plain } from "../cards/ruby.js";

/** @import {Project} from "./project.js" */

/**
 * @param {Project} project
 * @param {string} screen
 * @param {string} [card]
 */
export function linkTo(project, screen, card) {
  return `#${new URLSearchParams({ project: project.name, screen, ...(card ? { card } : {}) })}`;
}

/**
 * @param {Project | null} project
 * @param {string} screen
 * @param {AbortSignal} signal
 */
export function header(project, screen, signal) {
  const home = h(
    "a",
    { href: "#", class: "home", title: msg("Back to the start") },
    h("img", { src: "/static/icon.svg", alt: "" }),
    project ? msg("Home") : "karutaprint",
  );
  const other = words.lang === "ja" ? "en" : "ja";
  const language = button({ ja: "日本語", en: "English" }[other], () => {
    localStorage.setItem("lang", other);
    dispatchEvent(new Event("languagechange"));
  });
  Object.assign(language, { lang: other, className: "language" });
  return h(
    "header",
    {},
    h("div", { class: "bar" }, home, project && tools(project, screen, signal), language),
    notices(project, signal),
  );
}

/**
 * A box for the deck's title or maker.
 * @param {Project} project
 * @param {"title" | "maker"} field
 * @param {AbortSignal} signal
 */
export function aboutBox(project, field, signal) {
  const input = h("input", {
    type: "text",
    readonly: !project.state.deck?.isEditable,
    maxlength: 200,
  });
  let [known, epoch] = ["", -1];
  const show = () => {
    if (document.activeElement === input && epoch === project.epoch) return;
    [known, epoch] = [project.state.about[field], project.epoch];
    input.readOnly = !project.state.deck?.isEditable;
    if (input.value.trim() !== plain(known)) input.value = plain(known);
  };
  onTyped(input, () => {
    const was = known;
    known = edited(was, input.value);
    if (known !== was) project.change({ op: "about", field, value: known, was });
  });
  project.addEventListener("change", show, { signal });
  show();
  return input;
}

/**
 * @param {Project} project
 * @param {string} screen
 * @param {AbortSignal} signal
 */
function tools(project, screen, signal) {
  const title = aboutBox(project, "title", signal);
  Object.assign(title, { className: "title", ariaLabel: msg("Title"), placeholder: msg("Title") });
  const steps = {
    cards: msg("Cards"),
    look: msg("Look"),
    print: msg("Print"),
    orders: msg("Orders"),
  };
  const links = Object.entries(steps).map(([name, label], index) =>
    h(
      "a",
      { href: linkTo(project, name), "aria-current": name === screen && "page" },
      h(
        "span",
        { class: "circled", "aria-hidden": "true" },
        name === "orders" ? icon("parcel") : index + 1,
      ),
      label,
    ),
  );
  const undo = button(msg("Undo"), () => project.step("undo"), { icon: "undo", look: "bare" });
  const redo = button(msg("Redo"), () => project.step("redo"), { icon: "redo", look: "bare" });
  const status = h("span", { class: "saved" });
  const show = () => {
    undo.disabled = !project.state.canUndo && project.isSaved;
    redo.disabled = !project.state.canRedo;
    const isHeld = !server.isUp || project.stuck.length > 0;
    fill(
      status,
      project.isSaved
        ? [icon("check"), msg("Saved")]
        : isHeld
          ? msg("Not saved yet")
          : msg("Saving…"),
    );
    document.title = `${plain(project.state.about.title) || project.name} | karutaprint`;
  };
  project.addEventListener("change", show, { signal });
  server.addEventListener("change", show, { signal });
  show();
  return [title, h("nav", { "aria-label": msg("Steps") }, links), status, undo, redo];
}

/**
 * @param {Project | null} project
 * @param {AbortSignal} signal
 */
function notices(project, signal) {
  const holder = h("div", { role: "alert" });
  let shown = "";
  const show = () => {
    const stuck = project?.stuck ?? [];
    if (shown === (shown = JSON.stringify([server.isUp, stuck]))) return;
    const gone = [
      h("b", {}, msg("karutaprint has stopped.")),
      h(
        "span",
        {},
        msg(
          "What you type is kept in this browser. Start karutaprint again, and it will be saved.",
        ),
      ),
    ];
    const held = [
      h("b", {}, msg("Your last changes are not saved yet.")),
      problemList(stuck),
      button(msg("Discard them"), () => project?.discard()),
    ];
    fill(
      holder,
      (!server.isUp || stuck.length > 0) &&
        h("div", { class: "notice" }, server.isUp ? held : gone),
    );
  };
  project?.addEventListener("change", show, { signal });
  server.addEventListener("change", show, { signal });
  show();
  return holder;
}
