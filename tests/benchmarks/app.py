"""Times the app in Chromium, and watches its memory: python -m tests.benchmarks.app"""

import os
import shutil
import tempfile
import time
from contextlib import chdir
from statistics import median, quantiles

import psutil
from playwright.sync_api import sync_playwright

from tests.support.app import Running, cell, saved
from tests.support.browser import FLAGS
from tests.support.running import run, write

EDITS = 1000
# From a keystroke to the frame that shows its card.
EDIT = """async (input, text) => {
    const image = document.querySelector(".mat img");
    const drawn = new Promise((resolve) => image.addEventListener("load", resolve, {once: true}));
    const started = performance.now();
    input.value = text;
    input.dispatchEvent(new InputEvent("input"));
    await drawn;
    await new Promise(requestAnimationFrame);
    return performance.now() - started;
}"""


def word(number):
    return "".join(chr(0x3042 + number // 80**place % 80) for place in range(3))


def deck(name, pairs):
    rows = (
        f"  - yomifuda: {word(n)}の ｜歌《うた》を よみあげる\n    efuda: {word(n)}\n"
        for n in range(pairs)
    )
    write(f"shelf/{name}/deck.yaml", "title: かるた\ncards:\n" + "".join(rows))


def opened(page, app, project):
    page.goto("about:blank")
    started = time.perf_counter()
    page.goto(f"{app.address}#project={project}&screen=cards")
    page.locator(".mat img").first.wait_for()
    return time.perf_counter() - started


def edits(page, app, project, count):
    """Each is saved before the next, as at an ordinary pace of typing."""
    opened(page, app, project)
    box, process = cell(page, "1-01"), psutil.Process(app.process.pid)
    times, memory = [], []
    for number in range(1, count + 1):
        times.append(box.evaluate(EDIT, f"{word(number)}の ことば"))
        saved(page)
        if number % (count // 5) == 0:
            memory.append(f"{process.memory_info().rss / 1e6:.0f}")
    print(f"{project}: an edit shows in {median(times):.0f} ms (target 150),", end=" ")
    print(f"nine in ten within {quantiles(times, n=10)[-1]:.0f} ms")
    print(f"  the server after each {count // 5} edits: {', '.join(memory)} MB")


def main():
    run("init", "shelf/eto", "--from", "eto")
    deck("48-pairs", 48)
    deck("500-pairs", 500)
    app = Running("shelf")
    try:
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(
                executable_path=shutil.which("chromium"), args=FLAGS
            )
            page = browser.new_page(viewport={"width": 1280, "height": 720})
            times = [opened(page, app, "500-pairs") for _ in range(5)]
            print(f"500 pairs open in {median(times):.2f} s (target 2), at first {times[0]:.2f} s")
            edits(page, app, "eto", EDITS // 10)
            edits(page, app, "48-pairs", EDITS)
    finally:
        app.stop()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["KARUTAPRINT_CACHE"] = "cache"
        main()
