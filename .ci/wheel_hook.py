"""Hatchling's hook: converts the bundled pictures into the wheel, so that no first run has to."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ConvertPictures(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory()
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        import msgspec

        from karutaprint.load.pictures.converted import content_key, convert_flat
        from karutaprint.workspace.cache import CONVERTED, DiskCache

        cache = DiskCache(Path(self._scratch.name))
        for folder in ("data", "layouts"):
            for path in Path(self.root, folder).rglob("*.svg"):
                if converted := convert_flat(data := path.read_bytes(), path):
                    cache.put(content_key(data, path), msgspec.msgpack.encode(converted))
        build_data["force_include"][self._scratch.name] = f"karutaprint/_bundled/{CONVERTED.name}"

    def finalize(self, *_: object) -> None:
        self._scratch.cleanup()
