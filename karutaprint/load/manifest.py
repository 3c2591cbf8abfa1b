"""What an earlier run recorded in an output folder."""

from pathlib import Path

import msgspec

from karutaprint.messages.problems import Place, error
from karutaprint.model.printing.plan import Totals
from karutaprint.model.version import FORMAT
from karutaprint.workspace.files import MEGABYTE, read_bytes

MANIFEST = "manifest.json"


class Manifest(msgspec.Struct):
    format: int = FORMAT
    files: list[str] = []
    groups: list[str] = []
    totals: Totals = Totals()
    fingerprint: str = ""
    checksums: dict[str, int] = {}


def read_manifest(path: Path) -> Manifest:
    """Empty if it is missing or damaged. Raises `KarutaError` if it is not ours to replace."""
    if not path.is_file():
        return Manifest()
    hint = "Choose another folder with --out, or move that file away."
    try:
        keys = msgspec.json.decode(
            data := read_bytes(path, 1000 * MEGABYTE), type=dict[str, msgspec.Raw]
        )
        if not {"format", "files"} <= keys.keys():
            raise error("this file was not written by karutaprint", hint, Place(path))
        manifest = msgspec.json.decode(data, type=Manifest)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return Manifest()
    if manifest.format > FORMAT:
        raise error("this file was written by a newer karutaprint", hint, Place(path))
    return manifest
