"""A batch of changes into the files that they make."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from karutaprint.load.decks.deck import DEFAULT_DECK, load_deck
from karutaprint.load.settings.request import Request
from karutaprint.load.starter import starter_files
from karutaprint.messages.message import msg, some_of
from karutaprint.messages.problems import Place, Problems, error, reporting
from karutaprint.web.editing import changes
from karutaprint.web.editing.changes import Change
from karutaprint.web.editing.deck import DeckEditor
from karutaprint.web.editing.draft import Draft, Files
from karutaprint.web.editing.layouts import Layouts, load_looks
from karutaprint.web.editing.orders import change_orders
from karutaprint.web.editing.rows import Rows, open_deck
from karutaprint.web.editing.settings import DECK, set_option


def files_for(draft: Draft, batch: Iterable[Change]) -> Files:
    """Writes nothing. Raises `ConflictError` or `KarutaError`."""
    editor = _Editor(draft)
    for change in batch:
        editor.apply(change)
    editor.finish()
    return draft.files()


class _Editor:
    """Reads only what the changes need, so that a mistake elsewhere does not stop them."""

    def __init__(self, draft: Draft) -> None:
        self._draft, self._workspace, self._problems = draft, draft.workspace, Problems()
        self._deck: DeckEditor | None = None

    def apply(self, change: Change) -> None:
        draft = self._draft
        match change:
            case changes.Option():
                set_option(draft, change)
            case changes.Paint():
                self._layouts.paint(draft, change.colours)
            case changes.Pattern():
                patterns = load_looks(self._workspace).patterns
                self._layouts.pattern(draft, patterns.get(change.name or ""))
            case changes.Adopt():
                self._adopt()
            case changes.Product() | changes.Gift() | changes.Mark() | changes.Forget():
                change_orders(draft, change)
            case _:
                self._deck = self._deck or DeckEditor(draft, self._opened[1])
                self._deck.apply(change)

    def finish(self) -> None:
        if self._deck:
            self._deck.finish()

    @cached_property
    def _opened(self) -> tuple[Request, Rows]:
        return open_deck(self._workspace, self._problems)

    @cached_property
    def _layouts(self) -> Layouts:
        return Layouts(*self._opened, self._problems)

    def _adopt(self) -> None:
        rows, workspace = self._opened[1], self._workspace
        if rows.is_editable:
            return
        if rows.path == DEFAULT_DECK:
            path = DECK
            starter = starter_files(workspace, "eto", self._problems)
            files = {Path(name): data for name, data in starter.items()}
            self._require_free([path])
            for name, data in files.items():
                if not workspace.exists(name):
                    self._draft.put(name, data)
        else:
            with reporting() as problems:  # Rows that share an id would become one card.
                load_deck(workspace, self._opened[0].source, problems)
            path = rows.path.with_suffix(".yaml")
            self._require_free([path])
            self._draft.yaml(path, title=rows.path.stem)
            editor = DeckEditor(self._draft, Rows(path, True, {}))
            for id, cells in rows.cards.items():
                editor.apply(changes.Add(id, cells))
            editor.finish()
            for option in ("column", "excel-ruby"):
                set_option(self._draft, changes.Option(option, ""))
        set_option(self._draft, changes.Option("deck", path.as_posix()))

    def _require_free(self, paths: list[Path]) -> None:
        if taken := [path.name for path in paths if self._workspace.exists(path)]:
            message = msg("this folder already has {names}", names=some_of(taken, 3))
            raise error("name-taken", message, msg("Rename that file first."), Place(paths[0]))
