"""Values kept in memory, up to a bound."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from threading import Lock
from typing import Any, TypeVar, cast

from cachetools import LRUCache

T = TypeVar("T")


class Memo:
    """Safe in threads. Without `weigh`, `bound` counts the values."""

    def __init__(self, bound: int, weigh: Callable[[Any], int] | None = None) -> None:
        self._values: LRUCache[Hashable, Any] = LRUCache(bound, weigh)
        self._lock = Lock()

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        """Two threads that miss at once both make the value. `None` and errors are not kept."""
        with self._lock:
            value: T | None = self._values.get(key)
        if value is None and (value := make()) is not None:
            with self._lock, suppress(ValueError):  # Raised for one that alone is over the bound.
                self._values[key] = value
        return cast(T, value)
