"""The reader page in Chromium, on a stopped clock and with a stand-in for the voices."""

import json
import wave
from io import BytesIO
from pathlib import Path

from tests.support.running import ROOT, run, write

JAPANESE = {"name": "はるか", "lang": "ja-JP", "localService": True}
ENGLISH = {"name": "ザラ", "lang": "en-US", "localService": True}
_STAND_IN = (ROOT / "tests/support/voice.js").read_text("utf-8")
_SEEDED = "{ let n = 7; Math.random = () => (n = (n * 16807) % 2147483647) / 2147483647; }"


def export_reader(deck, *options):
    """Of a deck that is given as data."""
    write("deck.yaml", json.dumps({"format": 1, "title": "Test", **deck}, ensure_ascii=False))
    run("export", "reader", "--deck", "deck.yaml", *options)
    return Path("build/export/reader.html").resolve()


def silence(milliseconds):
    with wave.open(buffer := BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(16 * milliseconds))
    return buffer.getvalue()


class Reader:
    def __init__(self, page, path, voices):
        self.page, self.requests, self.complaints = page, [], []
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("console", lambda said: said.type == "error" and self.complaints.append(said.text))
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        page.add_init_script(f"{_STAND_IN}{_SEEDED} window.voices = {json.dumps(voices)};")
        page.goto(path.as_uri())

    def tap(self, *names):
        """By id, without Playwright's waits. A button must be enabled."""
        self.page.evaluate(
            """names => names.forEach(name => {
                const button = document.getElementById(name);
                if (!button || button.disabled) throw Error(`${name} cannot be tapped`);
                button.click();
            })""",
            names,
        )

    def wait(self, seconds):
        self.page.clock.run_for(round(seconds * 1000))

    def hear(self, *taps, seconds=1):
        """What is said after these."""
        before = len(self.said)
        self.tap(*taps)
        self.wait(seconds)
        return [each.get("text") for each in self.said[before:]]

    def until_said(self, count):
        """Recordings play in real time, which the stopped clock does not govern."""
        for _ in range(1500):
            if len(self.said) >= count:
                return
            self.page.wait_for_timeout(20)
        raise TimeoutError(self.said)

    def set(self, **sliders):
        self.tap("settings")
        for name, value in sliders.items():
            self.page.fill(f"#{name}", str(value))
        self.close()

    def close(self):
        self.tap("close")
        self.page.wait_for_selector("dialog", state="detached")

    @property
    def said(self):
        return self.page.evaluate("said")

    def text(self, selector):
        return self.page.text_content(selector)

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def alts(self, selector):
        return self.page.eval_on_selector_all(selector, "all => all.map(image => image.alt)")
