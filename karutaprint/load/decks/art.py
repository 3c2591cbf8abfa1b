"""A folder of pictures named by card id, with an optional `art.yaml` that says how to crop."""

from pathlib import Path

from msgspec.structs import replace

from karutaprint.load.decks.entries import ArtFile, Cropping
from karutaprint.load.formats.records import read_record
from karutaprint.load.formats.yaml_tree import read_yaml
from karutaprint.messages.problems import Place, Problems, choices_hint, error, excerpt
from karutaprint.model.deck import CENTRE, Card, Deck
from karutaprint.model.text import fold
from karutaprint.workspace.files import is_housekeeping

SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".jfif", ".webp", ".tif", ".tiff")
_SETTINGS = "art.yaml"


def art_in_folder(
    folder: Path, deck: Deck, problems: Problems
) -> tuple[dict[str, Card], list[Path]]:
    """The cards with their new pictures, by id, and the files that are no card's picture."""
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        hint = "Give the folder that holds the pictures."
        raise error("there is no such folder, or it cannot be read", hint, Place(folder)) from None
    cards = {fold(card.id): card for card in deck.cards}
    settings = ArtFile()
    if (file := folder / _SETTINGS).is_file():
        settings = read_record(ArtFile, read_yaml(file, problems), Place(file), problems)
    for name, cropping in settings.cards.items():
        if name not in cards:
            hint = choices_hint(name, (card.id for card in deck.cards))
            problems.error(f"there is no card {excerpt(name)}", hint, cropping.place)

    found: dict[str, Card] = {}
    unmatched = []
    for path in paths:
        if is_housekeeping(path) or path.name == _SETTINGS:
            continue
        card = cards.get(fold(path.stem))
        if card is None or path.suffix.lower() not in SUFFIXES:
            unmatched.append(path)
        elif card.id in found:
            message = f"there are two pictures, and one is {path.name}"
            problems.error(message, "Remove or rename one.", Place(folder, card=card.id))
        else:
            crop = settings.cards.get(fold(card.id), Cropping())
            if card.art:  # Its crop was for the picture that is being replaced.
                card = replace(card, fit=None, focus=CENTRE)
            fit, focus = crop.fit or card.fit or settings.fit, crop.focus or card.focus
            found[card.id] = replace(card, art=path, fit=fit, focus=focus)
    return found, unmatched


def with_cards(deck: Deck, by_id: dict[str, Card]) -> Deck:
    groups = (replace(g, cards=tuple(by_id.get(c.id, c) for c in g.cards)) for g in deck.groups)
    return replace(deck, groups=tuple(groups))


def replace_art(folder: Path, deck: Deck, problems: Problems) -> tuple[Deck, frozenset[str]]:
    """The deck with `--art` applied, and the ids of the cards whose pictures were replaced."""
    found, unmatched = art_in_folder(folder, deck, problems)
    ids = {fold(card.id) for card in deck.cards}
    for path in unmatched:
        if fold(path.stem) in ids:
            message, hint = (
                "this kind of file is not used",
                "Save it as SVG, PNG, JPEG, WebP or TIFF.",
            )
        else:
            message, hint = (
                "this matches no card",
                f"Name it by id, such as {deck.cards[0].id}.png.",
            )
        problems.warn(message, hint, Place(path))
    if not found and not unmatched:
        problems.warn(
            "the folder has no pictures", "Check that it is the right one.", Place(folder)
        )
    return with_cards(deck, found), frozenset(found)
