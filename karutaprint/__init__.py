"""Print-ready karuta from a catalogue.

The names in `__all__` are the public interface. Everything else is private.

The functions take their command's options as keywords (`groups="1,4"` or `groups=[1, 4]`,
`card_size=(60, 80)`, `manual=False`), over the standing choices in `karutaprint.yaml`. That file
and relative paths are looked for in `root`, which is the working folder unless it is given. They
raise `KarutaError` without having written anything, issue warnings as `UserWarning`, and are safe
in threads.
"""

__all__ = ["KarutaError", "Problem", "__version__", "build", "manual", "preview"]

# Nothing is imported until it is asked for, not even `typing`: the command passes through here
# before it can answer Ctrl+C.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from karutaprint._api import KarutaError, Problem, __version__, build, manual, preview
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from karutaprint import _api

        return getattr(_api, name)

    def __dir__() -> list[str]:
        return __all__
