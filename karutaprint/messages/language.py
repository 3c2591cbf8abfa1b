"""The language in which a person is spoken to. The language on paper is `--lang`."""

import os
import sys
from functools import cache

LANGUAGES = ("ja", "en")
_WINDOWS_JAPANESE = 0x11


def user_language() -> str:
    """`KARUTAPRINT_LANG` if it names one of `LANGUAGES`, else the system's, else English."""
    for name in (os.environ.get("KARUTAPRINT_LANG", ""), _system_language()):
        if (code := name.strip()[:2].lower()) in LANGUAGES:
            return code
    return "en"


def _system_language() -> str:
    if sys.platform == "win32":
        import ctypes

        # The low ten bits are the language, and the rest its region.
        primary = ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF
        return "ja" if primary == _WINDOWS_JAPANESE else "en"
    variables = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return next(filter(None, variables), "") or (_macos() if sys.platform == "darwin" else "")


@cache
def _macos() -> str:
    """Only Terminal sets LANG. The user's own order of languages is printed as `( "ja-JP", …`."""
    import subprocess

    command = ["/usr/bin/defaults", "read", "-g", "AppleLanguages"]
    return subprocess.run(command, capture_output=True, text=True).stdout.lstrip('(" \n')
