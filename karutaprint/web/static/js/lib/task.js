/** Long work on the server, with its progress. */

import { ask, quietly, Refusal } from "./api.js";
import { dialog } from "./dialog.js";
import { button, h } from "./dom.js";
import { msg } from "./words.js";

/** @typedef {(label: string, done?: number, total?: number) => void} Report */

/**
 * Resolves to the task's result, or to null if it was cancelled. Throws `Refusal` or `Gone`.
 * @param {Promise<{id: string}>} starting
 * @param {AbortSignal} signal
 * @param {Report} [report]
 * @returns {Promise<any>}
 */
export async function follow(starting, signal, report) {
  const { id } = await starting;
  const cancel = () => ask(`tasks/${id}/cancel`, {}, {}).catch(quietly);
  signal.addEventListener("abort", cancel);
  try {
    if (signal.aborted) await cancel();
    while (!signal.aborted) {
      const task = await ask(`tasks/${id}`); // It waits a moment for the end.
      if (signal.aborted) break;
      if (task.problems.length) throw new Refusal(task);
      if (task.isFinished) return task.result;
      report?.(task.label, ...(task.progress ?? []));
    }
    return null;
  } finally {
    signal.removeEventListener("abort", cancel);
  }
}

/**
 * Run `work` behind a dialog with a progress bar and a way to cancel.
 * @template T
 * @param {string} title
 * @param {(signal: AbortSignal, report: Report) => Promise<T>} work
 */
export async function withProgress(title, work) {
  const stopping = new AbortController();
  const [bar, status] = [
    h("progress", { "aria-label": title }),
    h("p", { role: "status" }, "\u00a0"),
  ];
  const shown = dialog(title, [bar, status], [button(msg("Cancel"), () => shown.close())]);
  shown.addEventListener("close", () => stopping.abort());
  try {
    return await work(stopping.signal, (label, done, total) => {
      status.textContent = total
        ? msg("{doing} ({done} of {total})", { doing: label, done: done ?? 0, total })
        : label;
      if (total) Object.assign(bar, { max: total, value: done });
      else bar.removeAttribute("value");
    });
  } finally {
    shown.close();
  }
}
