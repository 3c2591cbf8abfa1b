"""Worksheets that are drawn on, then scanned or photographed, in simulation."""

import json
from io import BytesIO
from pathlib import Path
from random import Random

import numpy as np
import openpyxl
import pypdfium2 as pdfium
from PIL import Image, ImageDraw, ImageFilter

SKY, GRASS, PALE = (135, 200, 240), (90, 170, 80), (255, 240, 170)
SPOTS = [(u, v) for u in (0.05, 0.5, 0.95) for v in (0.04, 0.5, 0.96)]
"""Where black spots are drawn, as shares of the frame, to measure the picture by."""
PLAIN = {"sky": (0.3, 0.3), "paper": (0.72, 0.62), "pale": (0.25, 0.65)}
_BITS = 9


class Sheet:
    """One printed page. Its colours are light, to be multiplied by crayon and by shade."""

    def __init__(self, folder, index, fineness=6):
        entry = json.loads((Path(folder) / "worksheets.json").read_bytes())["sheets"][index]
        self.id, self.frame, self.number = entry["id"], entry["frame_mm"], index + 1
        self.fineness = fineness
        with pdfium.PdfDocument((Path(folder) / "worksheets.pdf").read_bytes()) as pdf:
            self.image = pdf[entry["page"] - 1].render(fineness * 25.4 / 72).to_pil().convert("RGB")

    def at(self, u, v, right=0, down=0):
        """Shares of the frame, and millimetres more, as pixels."""
        x, y, width, height = self.frame
        return (x + u * width + right) * self.fineness, (y + v * height + down) * self.fineness

    def colour(self, paint):
        crayon = Image.new("RGB", self.image.size, "white")
        paint(ImageDraw.Draw(crayon))
        mixed = np.asarray(self.image, np.uint16) * np.asarray(crayon) // 255
        self.image = Image.fromarray(mixed.astype(np.uint8))
        return self

    def draw(self, spill=0):
        """A sky over half the frame, and `spill` mm past it; the spots; its number in binary."""

        def paint(draw):
            draw.rectangle([self.at(0, 0, -spill, -spill), self.at(1, 0.5, spill)], SKY)
            draw.rectangle([self.at(0.15, 0.58), self.at(0.35, 0.72)], PALE)
            draw.rectangle([self.at(0, 0.88, -1.5), self.at(1, 1, 1.5, 1.5)], GRASS)
            for spot in SPOTS:
                draw.circle(self.at(*spot), 1.5 * self.fineness, "black")
            for bit in range(_BITS):
                if self.number >> bit & 1:
                    draw.circle(self.at(0.1 + bit / 10, 0.8), 4 * self.fineness, (220, 40, 40))

        return self.colour(paint)

    def in_black(self):
        """As a school's one-colour printer prints it."""
        self.image = self.image.convert("L").point(lambda n: 255 * (n / 255) ** 2).convert("RGB")
        return self

    def cover(self, *corners):
        """Scribbles over these codes, counted clockwise from the top left."""

        def paint(draw):
            for corner in corners:
                u, v = ((0, 0), (1, 0), (1, 1), (0, 1))[corner]
                draw.circle(self.at(u, v, 7 - 14 * u, 35 * v - 17.5), 9 * self.fineness, "#402060")

        return self.colour(paint)

    def scanned(self, seed, one_bit=False):
        """Through a feeder: askew, any way up, on grey paper."""
        random = Random(seed)
        image = self.image.rotate(random.uniform(-2, 2), Image.BICUBIC, fillcolor="white")
        image = image.rotate(random.choice((0, 90, 180, 270)), expand=True)
        if one_bit:
            return image.convert("L").point(lambda shade: 255 * (shade > 140)).convert("1")
        tint = [random.uniform(0.86, 0.94) + warm for warm in (0.02, 0.01, -0.02)]
        return _exposed(image.filter(ImageFilter.GaussianBlur(0.6)), np.float32(tint), seed)

    def photographed(self, seed, curl=0, blur=0.8, size=(1500, 2000)):
        """On a desk, by a tilted phone, in uneven warm light. An edge lifts by `curl` mm."""
        random = Random(seed)
        paper = np.array(self.image.size) / self.fineness
        tilt = [np.radians(random.uniform(-18, 18)) for _ in range(2)]
        turn = _turn(0, tilt[0]) @ _turn(1, tilt[1]) @ _turn(2, random.uniform(-0.12, 0.12))
        way = np.array(random.choice(((1, 0), (0, 1), (0.7, 0.7), (0.7, -0.7))))
        way = way * random.choice((-1, 1))
        focal, distance = 0.8 * size[1], 330

        def on_paper(x, y):
            """Follows a pixel's ray down to the paper."""
            eye = turn @ (0, 0, -distance)
            ray, lift = turn @ (x - size[0] / 2, y - size[1] / 2, focal), 0
            for _ in range(5):
                point = (eye + ray * (-lift - eye[2]) / ray[2])[:2]
                lift = curl * np.clip(point @ way / (paper / 2 @ abs(way)), 0, 1.2) ** 2
            return (point + paper / 2) * self.fineness

        step = size[0] // 20
        grid = {
            (x, y): on_paper(x, y)
            for x in range(0, size[0] + step, step)
            for y in range(0, size[1] + step, step)
        }
        mesh = [
            (
                (x, y, x + step, y + step),
                [*grid[x, y], *grid[x, y + step], *grid[x + step, y + step], *grid[x + step, y]],
            )
            for x, y in grid
            if (x + step, y + step) in grid
        ]
        desk = Image.new("RGB", size, (150, 110, 70))
        seen = self.image.convert("RGBA").transform(size, Image.MESH, mesh, Image.BILINEAR)
        desk.paste(seen, mask=seen)
        x, y = (np.linspace(-1, 1, side, dtype=np.float32) for side in size)
        x, y = x[None, :], y[:, None]
        light = 0.8 + random.uniform(-0.1, 0.1) * x + random.uniform(-0.1, 0.1) * y
        light -= 0.06 * (x**2 + y**2)
        edge = random.uniform(-1, 1) * x + random.choice((-1, 1)) * y - 0.55
        light *= 1 - random.uniform(0, 0.3) / (1 + np.exp(-8 * edge))  # The teacher's own shadow.
        warm = np.float32((1, random.uniform(0.92, 1), random.uniform(0.78, 0.95)))
        photo = _exposed(desk.filter(ImageFilter.GaussianBlur(blur)), light[..., None] * warm, seed)
        return photo.rotate(random.choice((0, 90, 180, 270)), expand=True)


def _turn(axis, angle):
    matrix, (a, b) = np.eye(3), [n for n in range(3) if n != axis]
    matrix[a, a] = matrix[b, b] = np.cos(angle)
    matrix[a, b], matrix[b, a] = -np.sin(angle), np.sin(angle)
    return matrix


def _exposed(image, light, seed):
    grain = np.random.default_rng(seed).integers(-4, 5, (image.height, image.width, 1), np.int8)
    return Image.fromarray(np.clip(np.asarray(image) * light + grain, 0, 255).astype(np.uint8))


TRIALS = {
    "scan": lambda sheet, seed: sheet.draw().scanned(seed),
    "photo": lambda sheet, seed: sheet.draw().photographed(seed),
    "blurred": lambda sheet, seed: sheet.draw().photographed(seed, blur=1.4),
    "curled": lambda sheet, seed: sheet.draw().photographed(seed, curl=8),
    "covered": lambda sheet, seed: sheet.draw().cover(seed % 4).photographed(seed, curl=3),
    "spilled": lambda sheet, seed: sheet.draw(spill=7).photographed(seed),
    "printed in black": lambda sheet, seed: sheet.in_black().draw().photographed(seed),
    "covered scan": lambda sheet, seed: sheet.draw(spill=3).cover(seed % 4).scanned(seed),
}


def save_pdf(path, images, dpi=150):
    images[0].save(
        buffer := BytesIO(),
        "PDF",
        save_all=True,
        append_images=images[1:],
        resolution=dpi,
        quality=80,
    )
    Path(path).write_bytes(buffer.getvalue())


def hand_in(path):
    """The first of `build`'s worksheets is scanned to `path`, and its sentence alone is typed."""
    save_pdf(path, [Sheet("build", 0, 4).draw().image])
    book = openpyxl.load_workbook("build/karuta.xlsx")
    book.active["C2"] = "あさひが のぼる"
    book.active.delete_rows(3, book.active.max_row)
    book.save("build/karuta.xlsx")


class Result:
    """A picture that `scan` saved, measured against what `Sheet.draw` drew."""

    def __init__(self, path, frame):
        with Image.open(path) as image:
            self.pixels = np.asarray(image.convert("RGB"))
        self.size = np.array(self.pixels.shape[1::-1])
        self.fineness = self.size[0] / frame[2]

    def _round(self, spot, reach):
        centre = self.size * spot
        left, top = np.maximum(0, centre - reach * self.fineness).astype(int)
        right, bottom = (centre + reach * self.fineness).astype(int)
        return self.pixels[top:bottom, left:right], centre - (left, top)

    def colour(self, spot):
        return self._round(spot, 3)[0].mean(axis=(0, 1))

    @property
    def number(self):
        return sum(int(self.colour((0.1 + bit / 10, 0.8))[1] < 130) << bit for bit in range(_BITS))

    @property
    def error(self):
        """How far the worst spot is from its place, in millimetres."""
        errors = []
        for spot in SPOTS:
            pixels, centre = self._round(spot, 5)
            ys, xs = np.nonzero(pixels.max(axis=2) < 70)
            found = (xs.mean() + 0.5, ys.mean() + 0.5) if len(xs) else (np.inf, np.inf)
            errors.append(np.hypot(*(found - centre)) / self.fineness)
        return max(errors)

    @property
    def fading(self):
        """The most that a primary of the sky or the pale patch has changed, out of 255."""
        drawn = {"sky": SKY, "pale": PALE}
        return max(abs(self.colour(PLAIN[name]) - drawn[name]).max() for name in drawn)

    @property
    def paper(self):
        """The darkest primary of what was left bare."""
        return self.colour(PLAIN["paper"]).min()

    @property
    def is_faithful(self):
        return self.error < 1 and self.paper > 250 and self.fading < 25
