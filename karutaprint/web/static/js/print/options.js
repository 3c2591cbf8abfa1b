/** Controls for the standing choices. The server says what each is called, and what it takes. */

import { h, select, tick } from "../lib/dom.js";
import { words } from "../lib/words.js";

/** @import {Project} from "../project/project.js" */

/**
 * @param {Project} project
 * @param {string} name
 */
export function chosen(project, name) {
  const { usual, choices, isSwitch } = words.controls[name];
  const otherwise = isSwitch ? String(usual === "on") : choices.length ? usual : "";
  return (project.state.options[name] || otherwise).toLowerCase();
}

/**
 * A question, with each answer as a tile.
 * @param {Project} project
 * @param {string} name
 * @param {string} question
 */
export function tiles(project, name, question) {
  const answers = words.controls[name].choices.map(({ value, label, about }) => {
    const content = [
      h("img", { src: `/static/answers.svg#${name}-${value}`, alt: "" }),
      h("b", {}, label),
      h("small", {}, about),
    ];
    return tick(content, value === chosen(project, name), () => project.choose(name, value), {
      name,
      class: "tile",
      key: `${name} ${value}`,
    });
  });
  return h("fieldset", {}, h("legend", {}, question), h("div", { class: "answers" }, answers));
}

/**
 * A checkbox, a list or a box to type in, as the option needs.
 * @param {Project} project
 * @param {string} name
 */
export function control(project, name) {
  const { label, about, choices, isSwitch, usual } = words.controls[name];
  const value = chosen(project, name);
  if (isSwitch) {
    const text = h("span", {}, label, about && h("small", {}, about));
    return tick(text, value === "true", (is) => project.choose(name, String(is)), { key: name });
  }
  /** @type {[string, string][]} */
  const listed = choices.map((choice) => [choice.value, choice.label]);
  if (listed.length && !listed.some(([each]) => each === value)) listed.push([value, value]);
  const input = listed.length
    ? select(listed, value, (each) => project.choose(name, each), { "data-key": name })
    : h("input", {
        ...(name === "copies"
          ? { type: "number", min: 1, value: value || usual }
          : { type: "text", value, placeholder: usual }),
        "data-key": name,
        onchange: (event) => project.choose(name, event.target.value.trim()),
      });
  return h("label", { class: "field" }, label, input);
}
