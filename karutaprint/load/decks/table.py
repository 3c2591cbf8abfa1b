"""A deck from a spreadsheet."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from karutaprint.load.decks.art import SUFFIXES
from karutaprint.load.decks.entries import CardEntry, DeckFile, GroupEntry
from karutaprint.load.formats.records import read_record
from karutaprint.load.formats.tables import NoHeaderError, TableKind, read_table
from karutaprint.load.formats.yaml_tree import Entries
from karutaprint.messages.message import choices_hint, excerpt, msg, some_of
from karutaprint.messages.problems import Place, Problems, error
from karutaprint.model.text import match_key
from karutaprint.workspace.workspace import Workspace

HEADERS = {
    "yomifuda": ("yomifuda", "読み札", "読札", "よみふだ"),
    "efuda": ("efuda", "絵札", "取り札", "取札", "えふだ"),
    "art": ("art", "画像", "写真", "イラスト"),
    "initial": ("initial", "頭文字"),
    "group": ("group", "グループ"),
    "id": ("id", "番号"),
    "reading": ("reading", "読み方"),
    "fit": ("fit",),
    "focus": ("focus",),
}


def read_deck_table(
    workspace: Workspace, path: Path, columns: Sequence[tuple[str, str]], problems: Problems
) -> DeckFile:
    chosen = {_field(name): header for name, header in columns}
    taken = set(map(match_key, chosen.values()))
    headers = {field: [n for n in names if n not in taken] for field, names in HEADERS.items()}
    headers |= {field: [header] for field, header in chosen.items()}
    required = tuple(dict.fromkeys(["yomifuda", *chosen]))
    try:
        table = read_table(workspace, path, [TableKind("deck", headers, required)], problems)
    except NoHeaderError as missing:
        present = set(map(match_key, missing.found))
        absent = [f for f in required if present.isdisjoint(map(match_key, headers[f]))] or required
        message = msg(
            "no column is headed {wanted}; the headers are {found}",
            wanted=tuple(" / ".join(headers[field][:2]) for field in absent),
            found=some_of(map(excerpt, missing.found), 30),
        )
        hint = msg(
            "Rename a column, or say which to use: `--column {field}=HEADER`", field=absent[0]
        )
        raise error("no-column", message, hint, missing.place) from None

    for header, value in table.ignored.items():
        if value.strip().lower().endswith(SUFFIXES):
            message = msg("the column {name} names pictures, but is not read", name=excerpt(header))
            hint = msg("To use them, add `--column art={header}`", header=header)
            problems.warn("pictures-not-read", message, hint, Place(path))
    grouped = any(row.cells["group"] for row in table.rows)
    groups: defaultdict[str, list[CardEntry]] = defaultdict(list)
    names: dict[str, str] = {}
    for place, cells in table.rows:
        group = cells.pop("group", "")
        if grouped and not group:
            hint = msg("Give every card its group, or none.")
            problems.error("empty-group", msg("the group is empty"), hint, place)
        entries = Entries(place)
        for field, text in cells.items():
            entries.put(field, text, place)
        name = names.setdefault(match_key(group), group)
        groups[name].append(read_record(CardEntry, entries, place, problems))
    return DeckFile(
        groups=tuple(GroupEntry(id=n, cards=tuple(c), place=c[0].place) for n, c in groups.items()),
        initials="initial" in table.fields,
        place=Place(path),
    )


def _field(name: str) -> str:
    for field, headers in HEADERS.items():
        if match_key(name) in headers:
            return field
    message = msg("`--column` has no field {name}", name=excerpt(name))
    raise error("unknown-field", message, choices_hint(name, HEADERS))
