"""People's text as a file name that is safe on every system."""

import re
from hashlib import sha256
from pathlib import Path

_RESERVED = re.compile(r"CON|PRN|AUX|NUL|(COM|LPT)\d", re.IGNORECASE)
_LONGEST = 40


def safe_name(text: str, *, keep_case: bool = False) -> str:
    """The text itself if it is plain, else a likeness followed by `~` and a digest.

    Different texts give different names, even to a file system that ignores case, unless
    `keep_case` says that the texts already differ by more than case.
    """
    plain = r"[^\W_][\w-]*" if keep_case else r"[A-Z0-9][A-Z0-9_-]*"
    if re.fullmatch(plain, text) and len(text) <= _LONGEST and not _RESERVED.fullmatch(text):
        return text
    likeness = re.sub(r"[^\w#+()-]|^-", "_", text[:_LONGEST])
    return f"{likeness}~{sha256(text.encode()).hexdigest()[:10]}"


def stored_name(path: Path, data: bytes) -> str:
    """For a copy of a dropped file: safe anywhere, no other file's, and no card's id."""
    stem = safe_name(path.stem, keep_case=True).partition("~")[0]
    suffix = safe_name(path.suffix[1:].lower() or "bin", keep_case=True)
    return f"{stem}.{sha256(data).hexdigest()[:8]}.{suffix}"
