"""A folder of pictures named by card id, with an optional `art.yaml` that says how to crop."""

from pathlib import Path

from msgspec.structs import replace

from karutaprint.load.decks.entries import ArtFile, Cropping
from karutaprint.load.formats.records import read_record
from karutaprint.load.formats.yaml_tree import read_yaml
from karutaprint.messages.message import choices_hint, excerpt, msg
from karutaprint.messages.problems import Place, Problems, error
from karutaprint.model.deck import CENTRE, Card, Deck
from karutaprint.model.text import match_key
from karutaprint.workspace.workspace import Workspace

SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".jfif", ".webp", ".tif", ".tiff", ".heic", ".heif")
_SETTINGS = "art.yaml"


def art_in_folder(
    workspace: Workspace, folder: Path, deck: Deck, problems: Problems
) -> tuple[dict[str, Card], list[Path]]:
    """The cards with their new pictures, by id, and the files that are no card's picture."""
    if (paths := workspace.listing(folder)) is None:
        message = msg("there is no such folder, or it cannot be read")
        hint = msg("Give the folder that holds the pictures.")
        raise error("no-folder", message, hint, Place(folder))
    cards = {match_key(card.id): card for card in deck.cards}
    settings = ArtFile()
    if workspace.is_file(file := folder / _SETTINGS):
        settings = read_record(ArtFile, read_yaml(workspace, file, problems), Place(file), problems)
    for name, cropping in settings.cards.items():
        if name not in cards:
            hint = choices_hint(name, (card.id for card in deck.cards))
            problems.error(
                "no-card", msg("there is no card {id}", id=excerpt(name)), hint, cropping.place
            )

    found: dict[str, Card] = {}
    unmatched = []
    for path in paths:
        if path.name == _SETTINGS:
            continue
        card = cards.get(match_key(path.stem))
        if card is None or path.suffix.lower() not in SUFFIXES:
            unmatched.append(path)
        elif card.id in found:
            message = msg("there are two pictures, and one is {name}", name=path.name)
            hint = msg("Remove or rename one of them.")
            problems.error("two-pictures", message, hint, Place(folder, card=card.id))
        else:
            crop = settings.cards.get(match_key(card.id), Cropping())
            if card.art:  # Its crop was for the picture that is being replaced.
                card = replace(card, fit=None, focus=CENTRE)
            fit, focus = crop.fit or card.fit or settings.fit, crop.focus or card.focus
            found[card.id] = replace(card, art=path, fit=fit, focus=focus)
    return found, unmatched


def with_cards(deck: Deck, by_id: dict[str, Card]) -> Deck:
    groups = (replace(g, cards=tuple(by_id.get(c.id, c) for c in g.cards)) for g in deck.groups)
    return replace(deck, groups=tuple(groups))


def replace_art(workspace: Workspace, folder: Path, deck: Deck, problems: Problems) -> Deck:
    """The deck with `--art` applied."""
    found, unmatched = art_in_folder(workspace, folder, deck, problems)
    ids = {match_key(card.id) for card in deck.cards}
    for path in unmatched:
        if match_key(path.stem) in ids:
            message = msg("this kind of file is not used")
            hint = msg("Save it as SVG, PNG, JPEG, WebP or TIFF.")
            problems.warn("picture-kind", message, hint, Place(path))
        else:
            hint = msg("Name it by id, such as {id}.png.", id=deck.cards[0].id)
            problems.warn("picture-unmatched", msg("this matches no card"), hint, Place(path))
    if not found and not unmatched:
        hint = msg("Check that it is the right folder.")
        problems.warn("no-pictures", msg("the folder has no pictures"), hint, Place(folder))
    return replace(with_cards(deck, found), replaced=frozenset(found))
