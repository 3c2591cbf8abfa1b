"""What the reader page needs besides the deck: recordings, and how its rules have cards called."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from karutaprint.load.formats.records import read_record
from karutaprint.load.formats.yaml_tree import read_yaml
from karutaprint.messages.message import msg
from karutaprint.messages.problems import Place, Problems, error
from karutaprint.model.cards.deck import Card, Deck, Group, cards_of
from karutaprint.model.layout import Record
from karutaprint.model.play import Reading, Recording
from karutaprint.model.text import match_key
from karutaprint.workspace.bundled import is_bundled
from karutaprint.workspace.library import Library
from karutaprint.workspace.workspace import MEGABYTE, Workspace

_FOLDER = "recordings"
_MEDIA_TYPES = {
    ".mp3": "audio/mpeg",
    ".m4a": "audio/mp4",
    ".aac": "audio/aac",
    ".wav": "audio/wav",
    ".ogg": "audio/ogg",
    ".opus": "audio/ogg",
    ".webm": "audio/webm",
    ".flac": "audio/flac",
}
_ONE_LIMIT, _TOTAL_LIMIT = 10 * MEGABYTE, 100 * MEGABYTE


class RulesFile(Record, frozen=True, kw_only=True):
    """`layouts/manual/RULES.yaml`, beside the rulebook's templates."""

    calls: Literal["from-pile", "from-table"] = "from-pile"


def load_reading(
    library: Library, deck: Deck, groups: Sequence[Group], problems: Problems
) -> Reading:
    workspace, rules = library.workspace, RulesFile()
    for path in library.every("layouts/manual", f"{deck.rules}.yaml", Place(deck.path))[:1]:
        rules = read_record(RulesFile, read_yaml(workspace, path, problems), Place(path), problems)
    folder = Path(_FOLDER) if is_bundled(deck.path) else deck.path.parent / _FOLDER
    wanted, total = {*groups, *cards_of(groups)}, 0
    recordings = {}
    for owner, path in _recordings_in(workspace, folder, deck, problems).items():
        if owner in wanted:
            with problems.collecting():
                if not (data := workspace.read_bytes(path, _ONE_LIMIT)):
                    hint = msg("Record it again, or remove it.")
                    raise error("recording-empty", msg("the file is empty"), hint, Place(path))
                recordings[owner] = Recording(_MEDIA_TYPES[path.suffix.lower()], data)
                total += len(data)
        if total > _TOTAL_LIMIT:
            limit = _TOTAL_LIMIT // MEGABYTE
            message = msg("the recordings are over the limit of {limit} MB in all", limit=limit)
            hint = msg("Save them as MP3 or M4A, or choose fewer cards with `--groups`.")
            raise error("recordings-too-large", message, hint, Place(folder))
    return Reading(recordings, rules.calls == "from-table")


def _recordings_in(
    workspace: Workspace, folder: Path, deck: Deck, problems: Problems
) -> dict[Card | Group, Path]:
    owners: dict[str, Card | Group] = {match_key(f"prefix-{g.id}"): g for g in deck.groups}
    owners |= {match_key(card.id): card for card in deck.cards}
    found: dict[Card | Group, Path] = {}
    for path in workspace.listing(folder) or ():
        if (owner := owners.get(match_key(path.stem))) is None:
            hint = msg("Name it by id, such as {id}.mp3.", id=deck.cards[0].id)
            problems.warn("recording-unmatched", msg("this matches no card"), hint, Place(path))
        elif path.suffix.lower() not in _MEDIA_TYPES:
            message, hint = msg("this kind of file is not used"), msg("Save it as MP3, M4A or WAV.")
            problems.warn("recording-kind", message, hint, Place(path))
        elif found.setdefault(owner, path) != path:
            message = msg("there are two recordings, and one is {name}", name=path.name)
            hint = msg("Remove or rename one of them.")
            problems.error("two-recordings", message, hint, Place(folder, card=owner.id))
    return found
