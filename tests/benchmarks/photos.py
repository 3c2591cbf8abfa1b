"""A deck of 46 phone photos: the size of its PDFs, the memory to make them, and a preview."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from contextlib import chdir, suppress
from pathlib import Path
from statistics import median

import numpy as np
import psutil
from PIL import Image, ImageDraw, ImageFilter

from karutaprint.jobs.preview import preview
from karutaprint.jobs.session import Session
from karutaprint.workspace.workspace import Workspace

WIDTH, HEIGHT = 4032, 3024
COUNT = 46


def photo(seed):
    """Overlapping discs of every size (the "dead leaves" model, which has the statistics of a
    natural scene), with texture at every scale, a lens's blur and a sensor's noise."""
    random = np.random.default_rng(seed)
    image = Image.fromarray(random.integers(40, 230, (3, 4, 3), "uint8")).resize((WIDTH, HEIGHT))
    draw = ImageDraw.Draw(image)
    for radius in np.sort(random.uniform(1200**-2, 14**-2, 2500) ** -0.5)[::-1]:
        x, y = random.uniform(0, WIDTH), random.uniform(0, HEIGHT)
        colour = (random.uniform(0, 240) + random.normal(0, 22, 3)).clip(0, 255).astype(int)
        draw.ellipse((x - radius, y - radius, x + radius, y + radius), tuple(colour))
    texture = Image.new("F", (4, 3))
    for step in (512, 128, 32, 8, 3):
        size = WIDTH // step, HEIGHT // step
        grain = random.normal(0, 16 if step > 100 else 7, size[::-1]).astype("float32")
        texture = Image.fromarray(np.asarray(texture.resize(size)) + grain)
    light = np.asarray(texture.resize(image.size)) + random.normal(0, 3, (HEIGHT, WIDTH))
    pixels = np.asarray(image.filter(ImageFilter.BoxBlur(1))) + light.astype("int16")[..., None]
    return Image.fromarray(pixels.clip(0, 255).astype("uint8"))


def make_deck():
    """Half are upright, which a phone records in the EXIF data."""
    Path("photos").mkdir()
    for number in range(COUNT):
        if number % 12 == 0:
            scene = np.asarray(photo(number))
        exif = Image.Exif()
        exif[0x0112] = 6 if number % 2 else 1
        moved = Image.fromarray(np.roll(scene, (number * 211, number * 307), (0, 1)))
        moved.save(f"photos/IMG_{number}.jpg", quality=92, exif=exif)
    rows = (f'{n}ばんめの しゃしん,photos/IMG_{n}.jpg,"50,50"\n' for n in range(COUNT))
    Path("deck.csv").write_text("yomifuda,art,focus\n" + "".join(rows), "utf-8")


def build(arguments, cache):
    """Seconds, and the peak of the resident memory of it and its workers together."""
    command = [sys.executable, "-m", "karutaprint", "build", "--deck", "deck.csv", *arguments]
    environment = {**os.environ, "KARUTAPRINT_CACHE": cache}
    started, peak = time.perf_counter(), 0
    with psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                if all(member.cmdline() != command for member in family[1:]):  # Not in mid-fork.
                    peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(0.01)
    if process.returncode:
        sys.exit(f"failed: {command}")
    return time.perf_counter() - started, peak / 1e6


def builds():
    for name, arguments, most_file, most_memory in (
        ("at home", [], 25, 250),
        ("for a shop", ["--sheet", "shop"], 60, 400),
    ):
        with tempfile.TemporaryDirectory() as cache:
            for run in ("empty cache", "run again"):
                seconds, memory = build(arguments, cache)
                size = Path("build/cards.pdf").stat().st_size / 1e6
                verdict = "" if size < most_file and memory < most_memory else "  MISSED"
                print(
                    f"{f'{name}, {run}':<28}{seconds:6.1f} s  cards.pdf {size:5.1f} MB",
                    f"(target {most_file})  memory {memory:4.0f} MB",
                    f"(target {most_memory}){verdict}",
                )


def previews():
    """As the app makes them: one session, and a deck that is not yet saved."""
    session, choices = Session(Workspace(Path())), {"deck": "one.csv", "side": "efuda"}
    for name, row in {
        "preview while typing": 'しゃしん{n},photos/IMG_0.jpg,"50,50"',
        "preview while cropping": 'しゃしん,photos/IMG_0.jpg,"{n},50"',
    }.items():
        clock, processor = [], []
        for n in range(30, 70):
            table = "yomifuda,art,focus\n" + row.format(n=n)
            edited = session.on(Workspace(Path(), {Path("one.csv"): table.encode()}))
            started = time.perf_counter(), time.process_time()
            preview(edited, choices, "1-01")
            clock.append(1000 * (time.perf_counter() - started[0]))
            processor.append(1000 * (time.process_time() - started[1]))
        print(
            f"{name:<28}{median(clock):6.0f} ms ({median(processor):.0f} ms of a processor)",
            f"(target 100){'' if median(clock) < 100 else '  MISSED'}",
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="a folder that keeps the photos between runs")
    kept = parser.parse_args().keep
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["KARUTAPRINT_CACHE"] = str(Path(scratch, "cache"))
        (folder := kept or Path(scratch)).mkdir(exist_ok=True)
        with chdir(folder):
            if not Path("deck.csv").exists():
                make_deck()
            weight = sum(path.stat().st_size for path in Path("photos").iterdir()) / COUNT / 1e6
            print(f"{COUNT} photos of 12 megapixels, {weight:.1f} MB each")
            builds()
            previews()
