"""The names, messages and address in an order's folder, when its record does not list them.

Release 1.0 kept them only in the slip and the rulebook, so they are read back from those.
"""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from karutaprint.load.manifest import MANIFEST_LIMIT
from karutaprint.messages.problems import KarutaError
from karutaprint.model.orders.record import Detail
from karutaprint.workspace.worker import OverLimitError, run_limited
from karutaprint.workspace.workspace import Workspace

_SLIP = re.compile(
    r"(?:注文番号|Order).*?(?:(?:お名前|^Name) ?(.*?))?(?:(?:お届け先|^Ship to) ?(.*?))?"
    r"^(?:備考|Remarks|内容|Contents)",
    re.DOTALL | re.MULTILINE,
)
_OPENING = re.compile("はじめに|Welcome|セットの中身|Inthisset")
"""The first headings of that release's rulebooks. A dedication came before them, on page 2."""


class Printed(NamedTuple):
    texts: dict[Detail, list[str]]
    """Without white space. Each has its detail somewhere in it."""
    is_certain: bool
    """False for a rulebook from the user's own template, where a message may be anywhere."""


def read_printed(workspace: Workspace, folder: Path) -> Printed:
    """What cannot be read is lost already, and is passed over."""
    slip = "\n".join(_pages(workspace, folder / "slip.pdf"))
    name, address = found.groups("") if (found := _SLIP.search(slip)) else ("", "")
    names = [bare for line in name.split("\n") if (bare := _bare(line).removesuffix("様"))]
    texts: dict[Detail, list[str]] = {
        "addressee": [_bare(name)] if names else [],
        "address": [_bare(address)] if _bare(address) else [],
        "name": [],
        "message": [],
    }
    is_certain = True
    for path in workspace.files_under(folder):
        if path.name != "manual.pdf":
            continue
        pages = list(map(_bare, _pages(workspace, path)))
        if not any(map(_OPENING.search, pages)):
            texts["name"] += [name for name in names if any(name in page for page in pages)]
            is_certain = is_certain and bool(address or not pages)
        elif len(pages) > 1 and (dedication := _OPENING.split(pages[1].removesuffix("2"))[0]):
            named = max((name for name in names if name in dedication), key=len, default="")
            message = dedication.partition(named)[2].removeprefix("様") if named else dedication
            texts["name"] += filter(None, [named])
            texts["message"] += filter(None, [message])
    return Printed({detail: sorted(set(found)) for detail, found in texts.items()}, is_certain)


def _bare(text: str) -> str:
    return "".join(text.split())


def _pages(workspace: Workspace, path: Path) -> list[str]:
    with suppress(KarutaError, OverLimitError):
        return run_limited(_texts, workspace.read_bytes(path, MANIFEST_LIMIT), answer=str)
    return []


def _texts(_: object, data: bytes) -> list[str]:
    """In the worker. Of a booklet's second side, only the half that is page 2."""
    import pypdfium2 as pdfium

    texts = []
    with suppress(pdfium.PdfiumError), pdfium.PdfDocument(data) as pdf:
        for index, page in enumerate(pdf):
            width, height = page.get_size()
            right = width / 2 if index == 1 and width > height else width
            texts.append(page.get_textpage().get_text_bounded(right=right).replace("\r", ""))
    return texts
