"""The reader's one file. It loads nothing, and its policy forbids it to."""

import re
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256

from jinja2 import Environment, PackageLoader, StrictUndefined
from PIL import Image

from karutaprint.export.play.faces import encoded, image_of, images_of
from karutaprint.export.play.reader.speech import speech, ways_to_say
from karutaprint.model.cards.deck import KINDS, Card, Group, cards_of, homophones
from karutaprint.model.drawing.frame import Frame
from karutaprint.model.play import Reading
from karutaprint.model.printing.route import CORNER_RADIUS
from karutaprint.model.project import Pieces, Project
from karutaprint.model.text import Text, Translated, in_language, plain
from karutaprint.model.words import Words

_MODULES = ("deck", "state", "dom", "voice", "ordinary", "table", "practice", "main")
"""Each after those that it imports. They are joined, as a page on `file://` can import nothing."""
_IMPORT_OR_EXPORT = re.compile(r"^import [^;]*;\n|^export ", re.MULTILINE)
_LONGER = 640
_BYTES_A_PAIR = 42_000
"""With this, 48 pairs come to under 3 MB."""
_STEPS = (
    *((1, 76, 1), (1, 62, 0.84), (0.9, 55, 0.68), (0.8, 50, 0.55)),
    *((0.7, 45, 0.43), (0.55, 40, 0.28), (0.4, 30, 0.15)),
)
"""Scales and qualities to try until a picture is small enough, each with about the share of the
first one's bytes that it takes, so that the hopeless ones are passed over."""
_WORDS = "reader-"


def reader_page(
    project: Project,
    pieces: Pieces,
    groups: Sequence[Group],
    reading: Reading,
    words: Sequence[Words],
    ornaments: Mapping[str, Frame],
) -> bytes:
    """The page opens in the language of the first of `words`.

    `ornaments` are a `pattern` that tiles at the size of a card, and any `logo`.
    """
    deck, size, cards, lang = project.deck, project.style.size, cards_of(groups), words[0].lang

    def by_language(text: Translated) -> dict[str, object]:
        return {each.lang: _spans(in_language(text, each.lang)) for each in words}

    def recording(owner: Card | Group) -> str | None:
        found = reading.recordings.get(owner)
        return _data_url(*found) if found else None

    identity = repr([plain(in_language(deck.title, "ja")), *((c.group, c.id) for c in cards)])
    alikes = homophones(cards)
    clashes = {tuple(sorted({card.group for card in alike})) for alike in alikes}
    sounds = {card: alike[0].id for alike in alikes for card in alike}
    data = {
        "key": sha256(identity.encode()).hexdigest()[:16],
        "lang": lang,
        "title": by_language(deck.title),
        "maker": by_language(deck.maker),
        "logoSays": plain(next(iter(deck.title.values()))),
        "aspect": size.width / size.height,
        "callsFromTable": reading.calls_from_table,
        "clashes": sorted(ids for ids in clashes if len(ids) > 1),
        "words": {each.lang: _phrases(each) for each in words},
        "groups": [
            {
                "id": group.id,
                "name": by_language(group.name),
                "prefix": _spans(group.prefix),
                "speech": [speech(group.prefix, lang)._asdict()],
                "recording": recording(group),
            }
            for group in groups
        ],
        "cards": [
            {
                "id": card.id,
                "group": card.group,
                "text": _spans(card.yomifuda),
                "reading": plain(card.reading),
                "sound": sounds.get(card, card.id),
                "answer": plain(card.efuda or card.yomifuda),
                "speech": [way._asdict() for way in ways_to_say(card, lang)],
                "english": speech(card.english, "en")._asdict() if card.english else None,
                "recording": recording(card),
                **faces,
            }
            for card, faces in zip(cards, _faces(project, pieces, cards), strict=True)
        ],
    }
    files = Environment(
        loader=PackageLoader(__name__.rpartition(".")[0], ""),
        autoescape=True,
        undefined=StrictUndefined,
    )
    script = "\n".join(_IMPORT_OR_EXPORT.sub("", _source(files, f"{m}.js")) for m in _MODULES)
    pattern = image_of(ornaments["pattern"], 480, size)
    logo = ornaments.get("logo")
    page = files.get_template("page.html").render(
        lang=lang,
        title=plain(in_language(deck.title, lang)),
        no_script={each.lang: each("reader-no-script") for each in words},
        data=data,
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        style=_source(files, "style.css"),
        radius=" / ".join(f"{100 * CORNER_RADIUS / side:.2f}%" for side in size),
        pattern=_data_url("image/webp", _small_enough(pattern, 24_000)),
        logo=logo and _data_url("image/webp", _small_enough(image_of(logo, 900), 24_000)),
    )
    return page.encode()


def _source(files: Environment, name: str) -> str:
    assert files.loader
    return files.loader.get_source(files, name)[0]


def _phrases(words: Words) -> dict[str, str]:
    ours = (key for key in words.phrases if key.startswith(_WORDS))
    return {key.removeprefix(_WORDS): words.phrases[key] for key in ours}


def _spans(text: Text) -> list[tuple[str, str]]:
    return [(span.text, span.ruby) for span in text]


def _faces(project: Project, pieces: Pieces, cards: Sequence[Card]) -> Iterator[dict[str, str]]:
    frames = [pieces[card, kind].front for card in cards for kind in KINDS]
    images = images_of(frames, project.style.size, _LONGER)
    for yomifuda, efuda in zip(images, images, strict=True):
        first = _small_enough(yomifuda, _BYTES_A_PAIR * 2 // 5)
        pair = first, _small_enough(efuda, _BYTES_A_PAIR - len(first))
        yield {kind: _data_url("image/webp", data) for kind, data in zip(KINDS, pair, strict=True)}


def _small_enough(image: Image.Image, limit: int) -> bytes:
    at_best = 0.0
    for scale, quality, share in _STEPS:
        if at_best * share > limit and share != _STEPS[-1][2]:
            continue
        width, height = (max(1, round(side * scale)) for side in image.size)
        smaller = image.resize((width, height), Image.Resampling.LANCZOS)
        if len(data := encoded(smaller, "WEBP", quality=quality, method=3)) <= limit:
            break
        at_best = len(data) / share
    return data


def _data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"
