"""A folder of pictures for a deck's cards, with an optional `art.yaml` that says how to crop."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from karutaprint.load.decks.entries import ArtFile, Cropping
from karutaprint.load.formats.records import read_record
from karutaprint.load.formats.yaml_tree import read_yaml
from karutaprint.messages.message import Message, choices_hint, excerpt, msg, plural, some_of
from karutaprint.messages.problems import Place, Problems, error
from karutaprint.model.cards.deck import CENTRE, Card, Deck
from karutaprint.model.cards.matching import ArtBy, cards_named, match_pictures, natural_key
from karutaprint.model.text import match_key
from karutaprint.workspace.workspace import Workspace

_PHOTOS = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".tif", ".tiff", ".heic", ".heif")
SUFFIXES = (".svg", ".pdf", *_PHOTOS)
_SETTINGS = "art.yaml"

_Source = tuple[Path, int | None]
"""A file, and which of its pages."""


def art_in_folder(
    workspace: Workspace, folder: Path, deck: Deck, problems: Problems
) -> dict[str, Card]:
    """The cards that have a picture in the deck's own folder, by id. Other files may be there."""
    pictures = [path for path in _files(workspace, folder) if _is_picture(path)]
    found, _ = _by_name(pictures, deck.cards, "id", problems)
    return _with_pictures(deck, found, _settings(workspace, folder, deck, problems))


def with_cards(deck: Deck, by_id: dict[str, Card]) -> Deck:
    groups = (replace(g, cards=tuple(by_id.get(c.id, c) for c in g.cards)) for g in deck.groups)
    return replace(deck, groups=tuple(groups))


def replace_art(workspace: Workspace, art: Path, by: ArtBy, deck: Deck, problems: Problems) -> Deck:
    """The deck with `--art` applied, which is a folder or one picture or PDF."""
    is_one = _is_picture(art) and workspace.is_file(art)
    files = [art] if is_one else _files(workspace, art)
    settings = ArtFile() if is_one else _settings(workspace, art, deck, problems)
    pictures = [path for path in files if _is_picture(path)]
    for path in files:
        if not _is_picture(path) and workspace.is_file(path):
            hint = msg("Save it as SVG, PNG, JPEG, WebP or TIFF.")
            problems.warn("picture-kind", msg("this kind of file is not used"), hint, Place(path))
    if not pictures:
        hint = msg("Check that it is the right folder.")
        problems.warn("no-pictures", msg("the folder has no pictures"), hint, Place(art))
        return deck
    if by == "order":
        found = _in_order(workspace, pictures, deck.cards, Place(art), problems)
    else:
        found, left = _by_name(pictures, deck.cards, by, problems)
        if found or any(left.values()):
            _warn_of_unmatched(left, deck, by, problems)
        else:
            message = msg("no picture matches a card: {names}", names=some_of(p.name for p in left))
            hint = _way_to_match(pictures, deck.cards)
            problems.warn("picture-unmatched", message, hint, Place(art))
    cards = _with_pictures(deck, found, settings)
    return replace(with_cards(deck, cards), replaced=frozenset(cards))


def _is_picture(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES


def _files(workspace: Workspace, folder: Path) -> list[Path]:
    if (paths := workspace.listing(folder)) is None:
        message = msg("there is no such folder, or it cannot be read")
        hint = msg("Give the folder that holds the pictures.")
        raise error("no-folder", message, hint, Place(folder))
    return [path for path in paths if path.name != _SETTINGS]


def _settings(workspace: Workspace, folder: Path, deck: Deck, problems: Problems) -> ArtFile:
    if not workspace.is_file(file := folder / _SETTINGS):
        return ArtFile()
    settings = read_record(ArtFile, read_yaml(workspace, file, problems), Place(file), problems)
    ids = {match_key(card.id) for card in deck.cards}
    for name, cropping in settings.cards.items():
        if name not in ids:
            message = msg("there is no card {id}", id=excerpt(name))
            hint = choices_hint(name, (card.id for card in deck.cards))
            problems.error("no-card", message, hint, cropping.place)
    return settings


def _with_pictures(deck: Deck, found: Mapping[str, _Source], settings: ArtFile) -> dict[str, Card]:
    def pictured(card: Card) -> Card:
        crop = settings.cards.get(match_key(card.id), Cropping())
        if card.art:  # Its crop was for the picture that is being replaced.
            card = replace(card, fit=None, focus=CENTRE)
        fit, focus = crop.fit or card.fit or settings.fit, crop.focus or card.focus
        path, page = found[card.id]
        return replace(card, art=path, art_page=page, fit=fit, focus=focus)

    return {card.id: pictured(card) for card in deck.cards if card.id in found}


def _by_name(
    paths: Sequence[Path], cards: Sequence[Card], by: Literal["id", "text"], problems: Problems
) -> tuple[dict[str, _Source], dict[Path, list[str]]]:
    """Also the files that are left, each with the cards that it could be for."""
    meant = cards_named((path.name for path in paths), cards, by)
    found: dict[str, _Source] = {}
    left = {}
    for path in paths:
        if len(ids := meant[path.name]) != 1:
            left[path] = ids
        elif ids[0] in found:
            message = msg("there are two pictures, and one is {name}", name=path.name)
            hint = msg("Remove or rename one of them.")
            problems.error("two-pictures", message, hint, Place(path.parent, card=ids[0]))
        else:
            found[ids[0]] = path, None
    return found, left


def _in_order(
    workspace: Workspace,
    paths: Sequence[Path],
    cards: Sequence[Card],
    place: Place,
    problems: Problems,
) -> dict[str, _Source]:
    from karutaprint.load.pictures.loader import pages_in

    sources: list[_Source] = []
    for path in sorted(paths, key=lambda path: natural_key(path.name)):
        pages = range(pages_in(workspace, path)) if path.suffix.lower() == ".pdf" else [None]
        sources += ((path, page) for page in pages)
    if len(sources) != len(cards):
        message = msg(
            "the number of pictures is {pictures}, and of cards {cards}",
            pictures=len(sources),
            cards=len(cards),
        )
        hint = msg(
            "They go to the cards in turn, starting at {id}, so one missing or extra picture "
            "moves all the rest. Check them with karutaprint preview all.",
            id=cards[0].id,
        )
        problems.warn("picture-count", message, hint, place)
    return {card.id: source for card, source in zip(cards, sources, strict=False)}


def _warn_of_unmatched(
    left: Mapping[Path, list[str]], deck: Deck, by: ArtBy, problems: Problems
) -> None:
    for path, ids in left.items():
        hint = msg("Name it by id, such as {id}.png.", id=ids[0] if ids else deck.cards[0].id)
        if ids:
            message = msg("this could be for any of the cards {cards}", cards=some_of(ids))
            problems.warn("picture-ambiguous", message, hint, Place(path))
            continue
        if by == "text":
            hint = msg("Name it as its card is worded, or by the card's id.")
        problems.warn("picture-unmatched", msg("this matches no card"), hint, Place(path))


def _way_to_match(paths: Sequence[Path], cards: Sequence[Card]) -> Message:
    names = [path.name for path in paths]
    if by_text := match_pictures(names, cards, "text"):
        id, name = next(iter(by_text.items()))
        return plural(
            "Add `--art-by text`, which matches {count} of them to what a card says: "
            "{name} to card {id}.",
            "Add `--art-by text`, which matches {count} of them to what the cards say, "
            "such as {name} to card {id}.",
            len(by_text),
            name=name,
            id=id,
        )
    return msg(
        "Name them by id, such as {id}.png. Or use `--art-by order` to take files, and a PDF's "
        "pages, in turn, starting with {name} for card {id}.",
        name=min(names, key=natural_key),
        id=cards[0].id,
    )
