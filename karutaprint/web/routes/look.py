"""The Look screen: for each aspect, the choices, each as the changes that would make it."""

from typing import Any

from flask import Blueprint, Response
from msgspec import Struct

from karutaprint.jobs.fonts import list_fonts
from karutaprint.load.decks.styles import DEFAULT_STYLE, load_style, style_names
from karutaprint.messages.message import msg
from karutaprint.messages.problems import reporting
from karutaprint.model.geometry import KARUTA
from karutaprint.model.text import match_key
from karutaprint.model.values import card_size
from karutaprint.web.editing.changes import Change, Option, Paint, Pattern
from karutaprint.web.editing.layouts import Layouts, load_looks
from karutaprint.web.editing.rows import open_deck
from karutaprint.web.routes.common import answer, folder, language

routes = Blueprint("look", __name__)


class _Tile(Struct, rename="camel"):
    label: str
    change: Change
    is_chosen: bool
    about: str = ""


@routes.get("/look")
def look() -> Response:
    opened, lang = folder(), language()
    workspace = opened.workspace()
    with reporting() as problems:
        request, rows = open_deck(workspace, problems)
        layouts, looks = Layouts(request, rows, problems), load_looks(workspace)
        library = request.library
        styles = {n: load_style(n, library, problems) for n in looks.in_order(style_names(library))}
    usual, font = msg("As designed").text(lang), str(request.style.font or "")
    own_style = "" if rows.names_layouts else match_key(rows.about("style", lang) or DEFAULT_STYLE)
    chosen_style = match_key(request.source.style or own_style)
    is_recoloured, is_patterned = not layouts.is_stock("fill"), not layouts.is_stock("image")
    roles, lacking = list_fonts(opened.session()).roles, msg("Not on this computer").text(lang)
    absent = {name for name, role in roles.items() if role.candidates and not role.is_installed}
    initials = request.style.initials
    if initials is None:
        initials = layouts.initials

    def named(names: dict[str, str], otherwise: str = "") -> str:
        return names.get(lang) or next(iter(names.values()), otherwise)

    aspects: dict[str, Any] = {
        "style": [
            *([_Tile(usual, Option("style", ""), not chosen_style)] if not own_style else []),
            *(
                _Tile(
                    named(style.name, name),
                    Option("style", "" if name == own_style else name),
                    name == chosen_style,
                    named(style.description),
                )
                for name, style in styles.items()
            ),
        ],
        "colours": [
            _Tile(usual, Paint(None), not is_recoloured),
            *(
                _Tile(
                    named(palette.name),
                    Paint((palette.colors[0], palette.colors[1])),
                    is_recoloured and layouts.colours()[0] == palette.colors[0],
                )
                for palette in looks.palettes
            ),
        ],
        "font": [
            _Tile(usual, Option("font", ""), not font),
            *(
                _Tile(named(n), Option("font", role), font == role, lacking * (role in absent))
                for role, n in looks.fonts.items()
            ),
        ],
        "size": [
            _Tile(
                named(names),
                Option("card-size", "" if card_size(size) == KARUTA else size),
                card_size(size) == request.route.card,
            )
            for size, names in looks.sizes.items()
        ],
        "backs": [
            _Tile(usual, Pattern(None), not is_patterned),
            *(
                _Tile(named(p.name), Pattern(name), is_patterned and layouts.images()[0] == p.image)
                for name, p in looks.patterns.items()
            ),
        ],
        "initials": [
            _Tile(msg("With").text(lang), Option("initials", "true"), initials),
            _Tile(msg("Without").text(lang), Option("initials", "false"), not initials),
        ],
    }
    return answer(
        {"aspects": aspects, "colours": layouts.colours(), "paintsFaces": layouts.paints_faces}
    )


@routes.get("/fonts")
def fonts() -> Response:
    families, is_japanese = list_fonts(folder().session()).families, language() == "ja"
    return answer([(f.name, (is_japanese and f.japanese_name) or f.name) for f in families])
