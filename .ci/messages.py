"""Brings the message catalogue up to date: python .ci/messages.py

It adds new messages to ja.po for you to translate, drops those that are gone, and compiles ja.mo.
"""

import sys
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).resolve().parent.parent / "karutaprint"
PO, MO = PACKAGE / "messages/ja.po", PACKAGE / "messages/ja.mo"
SCRIPTS = sorted((PACKAGE / "web").rglob("*.js"))


def messages_in(path: Path) -> list[str | tuple[str, str]]:
    method = "python" if path.suffix == ".py" else "javascript"
    found = extract_from_file(method, path, {"msg": (1,), "plural": (1, 2)}, options={"jsx": False})
    return [id for _, id, _, _ in found]


def updated() -> Catalog:
    """The messages in the order of the source, each with the translation that it had."""
    with PO.open("rb") as file:
        old = read_po(file)
    new = Catalog(
        "ja",
        project="karutaprint",
        header_comment=old.header_comment,
        creation_date=old.creation_date,
        revision_date=old.revision_date,
        fuzzy=False,
    )
    for path in sorted((*PACKAGE.rglob("*.py"), *SCRIPTS), key=Path.as_posix):
        place = path.relative_to(PACKAGE).as_posix()
        for id in messages_in(path):
            known = old.get(id)
            new.add(id, known.string if known else None, [(place, None)]).flags.clear()
    return new


def compiled(catalogue: Catalog) -> bytes:
    buffer = BytesIO()
    write_mo(buffer, catalogue)
    return buffer.getvalue()


if __name__ == "__main__":
    catalogue = updated()
    with PO.open("wb") as output:
        write_po(output, catalogue, width=0, include_lineno=False)
    MO.write_bytes(compiled(catalogue))
    untranslated = [m for m in catalogue if not all(m.string or [""])]
    sys.exit(f"{len(untranslated)} messages in {PO.name} need Japanese." if untranslated else 0)
