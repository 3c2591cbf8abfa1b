"""The files of a new deck: the starter, copies of the layouts that it uses, and their schemas."""

import json

from karutaprint.load.decks.entries import ArtFile, DeckFile
from karutaprint.load.fonts import FontsFile
from karutaprint.load.formats.schema import Schema, file_schema
from karutaprint.load.layouts import BacksFile, CardLayoutFile
from karutaprint.load.orders.products import ShopSettings
from karutaprint.load.settings.options import SPECS, dashed
from karutaprint.messages.language import LANGUAGES
from karutaprint.model.layout import SheetLayout
from karutaprint.workspace.bundled import BUNDLED
from karutaprint.workspace.workspace import TEXT_LIMIT, Workspace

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


def starter_files(workspace: Workspace) -> dict[str, bytes]:
    paths = {
        path.relative_to(_STARTER).as_posix(): path for path in workspace.files_under(_STARTER)
    }
    paths |= {name: BUNDLED / name for name in _COPIED}
    files = {name: workspace.read_bytes(path, TEXT_LIMIT) for name, path in paths.items()}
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
        "settings": _settings_schema(),
    }
    for name, content in schemas.items():
        files[f"schemas/{name}.json"] = json.dumps(content, indent=1).encode() + b"\n"
    return files


def _settings_schema() -> Schema:
    schema = file_schema(ShopSettings)
    for name, spec in SPECS.items():
        if spec.is_switch:
            entry: Schema = {"type": "boolean"}
            schema["properties"][f"no-{dashed(name)}"] = entry
        else:
            entry = {"examples": spec.metavar.split("|")} if "|" in spec.metavar else {}
        description = "\n".join(spec.help.text(lang) for lang in LANGUAGES)
        schema["properties"][dashed(name)] = {"description": description, **entry}
    return schema
