"""The files of a new deck: the starter, copies of the layouts that it uses, and their schemas."""

import json

from karutaprint.load.decks.entries import ArtFile, DeckFile
from karutaprint.load.fonts import FontsFile
from karutaprint.load.formats.schema import file_schema, settings_schema
from karutaprint.load.layouts import BacksFile, CardLayoutFile
from karutaprint.model.layout import SheetLayout
from karutaprint.workspace.files import BUNDLED

_STARTER = BUNDLED / "data" / "starter"
_COPIED = (
    "layouts/cards/verse.yaml",
    "layouts/backs/default.yaml",
    "layouts/sheets/home.yaml",
    "layouts/manual/karuta.ja.md.j2",
    "layouts/manual/karuta.en.md.j2",
)
_SCHEMA_OF = {
    "deck.yaml": "deck",
    "karutaprint.yaml": "settings",
    "art/art.yaml": "art",
    "fonts/fonts.yaml": "fonts",
    "layouts/cards/verse.yaml": "cards",
    "layouts/backs/default.yaml": "backs",
    "layouts/sheets/home.yaml": "sheet",
}


def starter_files() -> dict[str, bytes]:
    own = sorted(path for path in _STARTER.rglob("*") if path.is_file())
    files = {path.relative_to(_STARTER).as_posix(): path.read_bytes() for path in own}
    files |= {name: (BUNDLED / name).read_bytes() for name in _COPIED}
    for name, schema in _SCHEMA_OF.items():
        link = f"{'../' * name.count('/')}schemas/{schema}.json"
        files[name] = f"# yaml-language-server: $schema={link}\n".encode() + files[name]
    schemas = {
        "deck": file_schema(DeckFile),
        "art": file_schema(ArtFile),
        "fonts": file_schema(FontsFile),
        "cards": file_schema(CardLayoutFile, extends=True),
        "backs": file_schema(BacksFile, extends=True),
        "sheet": file_schema(SheetLayout, extends=True),
        "settings": settings_schema(),
    }
    for name, content in schemas.items():
        files[f"schemas/{name}.json"] = json.dumps(content, indent=1).encode() + b"\n"
    return files
