"""What an earlier run recorded in an output folder."""

from pathlib import Path
from typing import TypeVar

import msgspec

from karutaprint.messages.message import msg
from karutaprint.messages.problems import Place, error
from karutaprint.model.orders.record import ORDER_RECORD, OrderRecord
from karutaprint.model.printing.manifest import Recorded
from karutaprint.model.version import FORMAT
from karutaprint.workspace.workspace import MEGABYTE, Workspace

MANIFEST_LIMIT = 1000 * MEGABYTE

R = TypeVar("R", Recorded, OrderRecord)


def read_manifest(workspace: Workspace, path: Path) -> Recorded:
    """Empty if it is missing or damaged. Raises `KarutaError` if it is not ours to replace."""
    return _read(workspace, path, Recorded)


def read_order_record(workspace: Workspace, folder: Path) -> OrderRecord:
    """As `read_manifest`."""
    return _read(workspace, folder / ORDER_RECORD, OrderRecord)


def _read(workspace: Workspace, path: Path, kind: type[R]) -> R:
    workspace.mend(path.parent)
    if not workspace.is_file(path):
        return kind()
    hint = msg("Choose another folder with `--out`, or move that file away.")
    data = workspace.read_bytes(path, MANIFEST_LIMIT)
    try:
        if not {"format", "files"} <= msgspec.json.decode(data, type=dict[str, msgspec.Raw]).keys():
            message = msg("this file was not written by karutaprint")
            raise error("foreign-manifest", message, hint, Place(path))
        manifest = msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return kind()
    if manifest.format > FORMAT:
        message = msg("this file was written by a newer karutaprint")
        raise error("newer-manifest", message, hint, Place(path))
    return manifest
