"""A digest of everything but the order itself that goes into an order's files."""

from dataclasses import fields
from pathlib import Path

from msgspec import msgpack

from karutaprint.model.kit import Kit
from karutaprint.workspace.cache import digest
from karutaprint.workspace.files import PHOTO_LIMIT, Library, read_bytes


def inputs_digest(kit: Kit, library: Library) -> str:
    """By content, so that it is the same in another folder or on another computer."""
    options = (
        getattr(kit.options, f.name) for f in fields(kit.options) if f.name not in ("out", "given")
    )
    settings = [
        repr(value) for value in options if value is not None and not isinstance(value, Path)
    ]
    files = [kit.deck.path, *library.layout_files()]
    files += dict.fromkeys(face.path for family in kit.card_fonts.values() for face in family)
    sheet = kit.sheet
    return digest(
        *settings,
        *(digest(read_bytes(path, PHOTO_LIMIT)) for path in files),
        repr(
            [
                (role, [(f.name, f.variations) for f in family])
                for role, family in kit.card_fonts.items()
            ]
        ),
        repr(
            (sheet.paper, sheet.margin, sheet.bleed, sheet.marks, sheet.copier, sheet.max_megabytes)
        ),
        (kit.press and kit.press.profile) or b"",
    )


def pictures_digests(kit: Kit) -> dict[str, str]:
    """For each group, so that new artwork remakes only the orders that show it."""
    return {
        group.id: digest(
            *(
                msgpack.encode((c.id, kit.pictures.get(c.id), c.fit, c.focus))
                for c in group.cards
                if c.art
            )
        )
        for group in kit.deck.groups
    }
