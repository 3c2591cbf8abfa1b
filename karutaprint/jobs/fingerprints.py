"""What went into an order's files, by content: the same in any folder and on any computer."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from msgspec import json, msgpack

from karutaprint.load.manifest import MANIFEST_LIMIT, read_manifest
from karutaprint.load.settings.request import Request
from karutaprint.messages.problems import KarutaError
from karutaprint.model.deck import Card
from karutaprint.model.order import Order
from karutaprint.model.printing.manifest import ORDER_RECORD
from karutaprint.model.project import Project
from karutaprint.workspace.cache import digest
from karutaprint.workspace.workspace import PHOTO_LIMIT, Workspace


def fingerprinter(request: Request, project: Project) -> Callable[[Order], str]:
    """An order's fingerprint must not depend on what else is in the batch.

    So it covers every layout file, read or not, but only the pictures of the order's own groups.
    """
    workspace, route = request.library.workspace, request.route
    deck = project.deck
    paths = [*filter(None, (deck.path, deck.logo, deck.cover)), *request.library.layout_files()]
    families = project.card_fonts
    font_files = {face.path: face.font.face.blob for family in families.values() for face in family}
    marks = "tombo" if route.press else "cut"
    common = digest(
        *request.settings,
        *(digest(workspace.read_bytes(path, PHOTO_LIMIT)) for path in paths),
        *(digest(blob.data) for blob in font_files.values()),
        repr([(role, [(f.name, f.variations) for f in faces]) for role, faces in families.items()]),
        repr((route.paper, route.margin, route.bleed, marks, route.copier, route.max_megabytes)),
        (route.press and route.press.profile) or b"",
    )

    def picture(card: Card) -> bytes:
        return msgpack.encode((card.id, project.pictures.get(card.id), card.fit, card.focus))

    pictures = {g.id: digest(*(picture(c) for c in g.cards if c.art)) for g in project.deck.groups}
    return lambda order: digest(
        common, json.encode(order), *(pictures[id] for s, _ in order.sets for id in s.groups)
    )


def is_finished(workspace: Workspace, folder: Path, fingerprint: str) -> bool:
    """Whether an order's folder is up to date, and whole."""
    record = read_manifest(workspace, folder / ORDER_RECORD)
    with suppress(KarutaError):
        return record.fingerprint == fingerprint and all(
            zlib.crc32(workspace.read_bytes(folder / name, MANIFEST_LIMIT * 10)) == checksum
            for name, checksum in record.checksums.items()
        )
    return False
