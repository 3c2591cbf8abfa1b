"""The files of a new deck: a starter, copies of the layouts that it uses, and their schemas."""

import json
from fnmatch import fnmatchcase
from itertools import product
from pathlib import Path

from karutaprint.load.decks.entries import ArtFile, DeckFile
from karutaprint.load.fonts import FontsFile
from karutaprint.load.formats.records import as_text
from karutaprint.load.formats.schema import Schema, file_schema, record_schema
from karutaprint.load.formats.yaml_tree import read_yaml
from karutaprint.load.layouts import BacksFile, CardLayoutFile
from karutaprint.load.orders.products import ShopSettings
from karutaprint.load.settings.options import SPECS, dashed, named
from karutaprint.messages.language import LANGUAGES
from karutaprint.messages.problems import NOWHERE, Problems
from karutaprint.model import values
from karutaprint.model.layout import SheetLayout
from karutaprint.model.printing.prices import Prices
from karutaprint.model.values import parsed
from karutaprint.workspace.bundled import BUNDLED
from karutaprint.workspace.workspace import TEXT_LIMIT, Workspace

_STARTERS = BUNDLED / "data" / "starters"
_COPIES = "copies.yaml"
_SCHEMA_OF = {
    "deck.yaml": "deck",
    "karutaprint.yaml": "settings",
    "art/art.yaml": "art",
    "fonts/fonts.yaml": "fonts",
    "layouts/cards/*.yaml": "cards",
    "layouts/backs/*.yaml": "backs",
    "layouts/sheets/*.yaml": "sheet",
}


def starter_names(workspace: Workspace) -> list[str]:
    return [path.name for path in workspace.listing(_STARTERS) or () if path.name != "common"]


def starter_files(workspace: Workspace, name: str, problems: Problems) -> dict[str, bytes]:
    """Raises `KarutaError` if there is no such starter."""
    name = parsed(named("from"), name, values.one_of(starter_names(workspace)))
    paths: dict[str, Path] = {}
    for folder in (_STARTERS / "common", _STARTERS / name):
        paths |= {p.relative_to(folder).as_posix(): p for p in workspace.files_under(folder)}
        for target, sources in read_yaml(workspace, paths.pop(_COPIES), problems).items():
            for source in values.names(as_text(sources, target, NOWHERE)):
                for path in workspace.listing((BUNDLED / source).parent) or ():
                    if fnmatchcase(path.name, Path(source).name) and workspace.is_file(path):
                        paths[(Path(target) / path.name).as_posix()] = path
    files = {name: workspace.read_bytes(path, TEXT_LIMIT) for name, path in sorted(paths.items())}
    for name, (pattern, schema) in product(list(files), _SCHEMA_OF.items()):
        if fnmatchcase(name, pattern):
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
    schema["properties"]["prices"] = record_schema(Prices)
    for name, spec in SPECS.items():
        if spec.is_switch:
            entry: Schema = {"type": "boolean"}
            schema["properties"][f"no-{dashed(name)}"] = entry
        else:
            entry = {"examples": spec.metavar.split("|")} if "|" in spec.metavar else {}
        description = "\n".join(spec.help.text(lang) for lang in LANGUAGES)
        schema["properties"][dashed(name)] = {"description": description, **entry}
    return schema
