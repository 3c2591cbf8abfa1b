/** Making elements. Text always goes in as text. */

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Props */

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Props} [props] Attributes, and listeners under names such as `onclick`.
 * @param {...(Child | Child[])} children
 */
export function h(tag, props = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, String(value));
  }
  return fill(element, ...children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...present.map((c) => (c instanceof Node ? c : String(c))));
  return element;
}

const ICONS = {
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "m15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
  again: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 3.5v5h-5",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  next: "M5 12h14M13 6l6 6-6 6",
  remove: "M4 7h16M10 7V4h4v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  table: "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9h.01",
  folder: "M3 6h6l2 2h10v11H3z",
  add: "M12 5v14M5 12h14",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  check: "m5 13 4 4L19 7",
  parcel: "m4 8 8-4 8 4v9l-8 4-8-4zM4 8l8 4 8-4M12 12v9M8 6l8 4",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const space = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(space, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(space, "path")).setAttribute("d", ICONS[name]);
  return svg;
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {{icon?: keyof typeof ICONS, look?: "primary" | "quiet" | "bare"}} [options]
 *   A bare one shows only its icon.
 */
export function button(label, onclick, options = {}) {
  const isBare = options.look === "bare";
  return h(
    "button",
    {
      type: "button",
      class: options.look,
      onclick: () => onclick(),
      title: isBare && label,
      "aria-label": isBare && label,
    },
    options.icon && icon(options.icon),
    !isBare && label,
  );
}

/**
 * @param {[string, string][]} choices Values with their labels.
 * @param {string} value
 * @param {(value: string) => unknown} onchange
 * @param {Props} [props]
 */
export function select(choices, value, onchange, props = {}) {
  const options = choices.map(([each, label]) => h("option", { value: each }, label));
  const element = h("select", props, options);
  element.value = value;
  element.addEventListener("change", () => onchange(element.value));
  return element;
}

/**
 * A checkbox, or with a `name` a radio button, inside its label.
 * @param {Child | Child[]} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onchange
 * @param {{name?: string, class?: string, key?: string}} [options]
 */
export function tick(label, checked, onchange, options = {}) {
  const type = options.name ? "radio" : "checkbox";
  const input = h("input", { type, name: options.name, checked, "data-key": options.key });
  input.addEventListener("change", () => onchange(input.checked));
  return h("label", { class: options.class ?? "tick" }, input, label);
}

/**
 * Fill `element` afresh, and give the focus back to whatever has the `data-key` that had it.
 * @param {HTMLElement} element
 * @param {...(Child | Child[])} children
 */
export function redraw(element, ...children) {
  const focused = document.activeElement;
  const key = element.contains(focused) && focused?.getAttribute("data-key");
  fill(element, ...children);
  const again = key && element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/**
 * Whether a key belongs to an input method. Safari ends the composition before it sends the Enter
 * that ended it, and only the old key code tells.
 * @param {KeyboardEvent} event
 */
export function isConverting(event) {
  return event.isComposing || event.keyCode === 229;
}

/**
 * Call `save` whenever `input` changes, but not while an input method is still converting.
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {() => unknown} save
 */
export function onTyped(input, save) {
  input.addEventListener(
    "input",
    (event) => /** @type {InputEvent} */ (event).isComposing || save(),
  );
  input.addEventListener("compositionend", () => save());
}

/**
 * `work` runs once at a time. Calls that come meanwhile make it run once more.
 * @param {() => Promise<unknown>} work
 */
export function inTurn(work) {
  let [isRunning, isWanted] = [false, false];
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isWanted) {
        isWanted = false;
        await work();
      }
    } finally {
      isRunning = false;
    }
  };
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
