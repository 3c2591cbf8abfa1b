"""`fonts`."""

from collections.abc import Mapping
from typing import NamedTuple

from karutaprint.jobs.session import Session
from karutaprint.load.fonts import FontLoader
from karutaprint.load.settings.choices import load_options
from karutaprint.messages.problems import Problem, reporting
from karutaprint.workspace.installed import installed_faces
from karutaprint.workspace.library import library_for


class InstalledFamily(NamedTuple):
    name: str
    """What to give `--font`."""
    japanese_name: str
    """Empty if it has no other."""
    has_japanese: bool


class Role(NamedTuple):
    face: str
    is_installed: bool
    candidates: tuple[str, ...]
    """The installed families that it looks for."""


class FontList(NamedTuple):
    families: tuple[InstalledFamily, ...]
    """Those that may be embedded, the Japanese ones first."""
    roles: Mapping[str, Role]
    warnings: tuple[Problem, ...]


def list_fonts(session: Session) -> FontList:
    workspace = session.workspace
    with reporting() as problems:
        deck = load_options(workspace, "list", {}, problems).deck
        loader = FontLoader(library_for(workspace, deck), problems)
        roles = {
            role: Role(family[0].title, family[0].is_installed, loader.candidates(role))
            for role, family in loader.fonts(loader.roles).items()
        }
    families = {
        face.family: InstalledFamily(face.family, face.japanese_family, face.has_japanese)
        for face in sorted(installed_faces(), key=lambda f: (f.has_japanese, f.japanese_family))
        # macOS hides the fonts of its own screens behind a full stop.
        if face.may_embed and (face.has_japanese or face.has_latin) and face.family[0] != "."
    }
    in_order = sorted(families.values(), key=lambda f: (not f.has_japanese, f.name.casefold()))
    return FontList(tuple(in_order), roles, problems.warnings)
