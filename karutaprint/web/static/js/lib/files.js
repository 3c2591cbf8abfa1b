/** Files that are chosen or dropped. */

import { Refusal } from "./api.js";
import { h } from "./dom.js";

/** @import {Project} from "../project/project.js" */
/** @import {Problem} from "../types.js" */
/** @import {Report} from "./task.js" */

export const TABLES = ".xlsx,.xls,.ods,.csv,.tsv,.txt,.json,.yaml,.yml";
export const PICTURES = ".jpg,.jpeg,.jfif,.png,.webp,.tif,.tiff,.svg,.heic,.heif,.pdf";

/**
 * @param {File} file
 * @param {string} suffixes
 */
export function isAmong(file, suffixes) {
  return suffixes.split(",").some((suffix) => file.name.toLowerCase().endsWith(suffix));
}

/**
 * @param {string} accept
 * @param {boolean} multiple
 * @param {(files: File[]) => unknown} take
 */
export function pickFiles(accept, multiple, take) {
  const input = h("input", { type: "file", accept, multiple });
  input.addEventListener("change", () => input.files?.length && take([...input.files]));
  input.click();
}

/**
 * Files, or folders of them, dropped on `element`. It has the class `dropping` while they are over it.
 * @param {HTMLElement} element
 * @param {(files: File[]) => unknown} take
 */
export function onDrop(element, take) {
  const clear = () =>
    document.querySelectorAll(".dropping").forEach((e) => e.classList.remove("dropping"));
  element.addEventListener("dragleave", clear);
  element.addEventListener("dragover", (event) => {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    element.classList.add("dropping");
  });
  element.addEventListener("drop", async (event) => {
    if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    clear();
    const dropped = [...event.dataTransfer.items].map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry?.isDirectory ? filesIn(/** @type {any} */ (entry)) : file ? [file] : [];
    });
    const files = (await Promise.all(dropped)).flat();
    if (files.length) take(files);
  });
}

/** @param {FileSystemDirectoryEntry} folder */
async function filesIn(folder) {
  const reader = folder.createReader();
  /** @type {Promise<File>[]} */
  const files = [];
  for (;;) {
    /** @type {any[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!entries.length) return Promise.all(files);
    const wanted = entries.filter(
      (entry) => entry.isFile && !/^[.~]|\.(db|ini)$/i.test(entry.name),
    );
    files.push(
      ...wanted.map((entry) => new Promise((resolve, reject) => entry.file(resolve, reject))),
    );
  }
}

/**
 * Send files one by one. One that is refused is noted in `problems`, and the rest go on.
 * @param {Project} project
 * @param {string} route
 * @param {File[]} files
 * @param {AbortSignal} signal
 * @param {Report} report
 */
export async function sendAll(project, route, files, signal, report) {
  /** @type {Map<File, string>} */
  const paths = new Map();
  /** @type {Problem[]} */
  const problems = [];
  for (const [index, file] of files.entries()) {
    if (signal.aborted) break;
    report(file.name, index, files.length);
    try {
      paths.set(
        file,
        (await project.ask(route, file, { name: file.name, modified: file.lastModified })).path,
      );
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      problems.push(...failure.problems.map((problem) => ({ ...problem, place: file.name })));
    }
  }
  return signal.aborted ? null : { paths, problems };
}
