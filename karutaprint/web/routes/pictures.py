"""Pictures for the cards: dropped one by one, many at once, or cut from scanned worksheets."""

from contextlib import closing
from itertools import count
from os.path import relpath
from pathlib import Path

from flask import Blueprint, Response, request

from karutaprint.jobs.proofs import thumbnail
from karutaprint.jobs.scan import Scanned, scan
from karutaprint.load.decks.deck import DEFAULT_DECK
from karutaprint.load.formats.ruby import parse_ruby
from karutaprint.messages.message import msg, plural, some_of
from karutaprint.messages.problems import NOWHERE, KarutaError, Problems
from karutaprint.model.cards.deck import Card
from karutaprint.model.cards.matching import match_pictures, natural_key
from karutaprint.model.text import Text, literal
from karutaprint.web.editing.rows import Cells, open_deck
from karutaprint.web.folder import PICTURES, Folder
from karutaprint.web.routes.common import answer, body, folder, language, upload
from karutaprint.web.routes.work import started
from karutaprint.web.tasks import Task
from karutaprint.web.wording import said, shown
from karutaprint.workspace.names import stored_name

routes = Blueprint("pictures", __name__)
_SCANS = Path("scans")
_THUMBNAIL = 112


@routes.get("/picture")
def picture() -> Response:
    opened = folder()
    path = _home(opened) / request.args["path"]
    workspace = opened.workspace()
    tag = workspace.revision([workspace.absolute(path)], [])
    response = Response(status=304, mimetype="image/png", headers={"Cache-Control": "no-cache"})
    response.set_etag(tag)
    if tag not in request.if_none_match:
        response.status_code = 200
        response.set_data(thumbnail(opened.session(), opened.choices, path, _THUMBNAIL))
    return response


@routes.post("/pictures")
def add() -> Response:
    """It is kept only if it can be read. The answer is how a card refers to it."""
    opened, (name, data) = folder(), upload()
    own = Path(PICTURES) / stored_name(name, data)
    path = _home(opened) / own
    thumbnail(opened.session({path: data}), opened.choices, path, _THUMBNAIL)
    opened.keep(path, data)
    return answer({"path": own.as_posix()})


@routes.post("/matches")
def matches() -> Response:
    """Which card each file would be for: by its name, or in order among those with no picture."""
    names, rows = body(list[str]), _cards(folder())
    cards = [_card(id, cells) for id, cells in rows.items()]
    bare = [card for card in cards if "art" not in rows[card.id]]
    ways = {
        "name": match_pictures(names, cards, "text"),
        "order": match_pictures(names, bare, "order"),
    }
    return answer(
        {
            "order": sorted(range(len(names)), key=lambda index: natural_key(names[index])),
            "matches": {way: {name: id for id, name in ids.items()} for way, ids in ways.items()},
        }
    )


@routes.post("/scans")
def add_scan() -> Response:
    name, data = upload()
    folder().keep(path := _SCANS / stored_name(name, data), data)
    return answer({"path": path.as_posix()})


@routes.post("/scan")
def read_scans() -> Response:
    """Each pile gets a folder of its own, so that no drawing replaces another's file."""
    opened, lang, paths = folder(), language(), list(map(Path, body(list[str])))
    home, workspace, cards = _home(opened), opened.workspace(), _cards(opened)
    outs = (home / PICTURES / f"scan-{number}" for number in count(1))
    out = next(path for path in outs if not workspace.exists(path))

    def work(task: Task) -> object:
        with closing(scan(task.on(opened.session()), opened.choices, paths, out)) as events:
            while not isinstance(event := next(events), Scanned):
                task.advance(event.done, event.total)
        pictured = {id for id, cells in cards.items() if "art" in cells}
        missing = [id for id in event.missing if id not in pictured]
        blank = (w.gathered or (w,) for w in event.warnings if w.code == "blank-sheet")
        spare = pictured & {one.card for alike in blank for one in alike}  # It replaces no drawing.
        ids = sorted(event.saved.keys() - spare, key=natural_key)
        note = plural(
            "{count} card has no picture yet: {cards}",
            "{count} cards have no picture yet: {cards}",
            len(missing),
            cards=some_of(missing, 50),
        )
        return {
            "pictures": {id: Path(relpath(event.saved[id], home)).as_posix() for id in ids},
            "problems": shown((w for w in event.warnings if w.code != "cards-missing"), lang),
            "notes": [said(note, lang)] if missing else [],
        }

    return started(msg("Reading"), work)


def _home(opened: Folder) -> Path:
    return (opened.deck() or DEFAULT_DECK).parent


def _cards(opened: Folder) -> dict[str, Cells]:
    return open_deck(opened.workspace(), Problems())[1].cards


def _card(id: str, cells: Cells) -> Card:
    """As far as its words go, for a card that may be half typed."""

    def text(field: str) -> Text:
        try:
            return parse_ruby(cells.get(field, ""))
        except KarutaError:
            return literal(cells[field])

    return Card(
        id,
        "",
        NOWHERE,
        text("yomifuda"),
        text("efuda"),
        text("reading"),
        english=text("translation"),
        initial=text("initial"),
    )
