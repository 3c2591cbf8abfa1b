"""`layouts/words/LANG.yaml`: the user's phrases over the bundled ones."""

from functools import partial

from karutaprint.load.formats.records import as_text, unknown_key
from karutaprint.load.formats.yaml_tree import read_yaml
from karutaprint.messages.message import choices_hint, msg
from karutaprint.messages.problems import Problems, error
from karutaprint.model.words import BLANK, Words
from karutaprint.workspace.library import Library

_FOLDER = "layouts/words"
_FORMER = {"lang-ja": "groups-in-ja", "lang-en": "groups-in-en"}
"""In files from release 1.0.0, what follows `{groups}` in each of these phrases."""


def load_words(lang: str, library: Library, problems: Problems, subject: str = "") -> Words:
    """With the bundled phrases of `SUBJECT.LANG.yaml` too. The user's are all in one file."""
    read = partial(read_yaml, library.workspace, problems=problems)
    *own, bundled = map(read, library.find(_FOLDER, lang, ".yaml"))
    subjects = library.names(_FOLDER, f".{lang}.yaml") if own else filter(None, [subject])
    for name in subjects:
        bundled = bundled.merged(read(library.find(_FOLDER, f"{name}.{lang}", ".yaml")[-1]))
    originals = {key: str(phrase) for key, phrase in bundled.items()}
    phrases = dict(originals)
    for tree in reversed(own):
        for key, node in tree.items():
            with problems.collecting(place := tree.places[key]):
                if key in _FORMER:
                    if _FORMER[key] not in tree:
                        phrases[_FORMER[key]] = "{groups} " + _checked(as_text(node, key, place))
                    continue
                if key not in originals:
                    raise unknown_key(key, choices_hint(key, originals))
                phrases[key] = phrase = _checked(as_text(node, key, place), originals[key])
                if (several := f"{key}-several") in originals and several not in tree:
                    phrases[several] = phrase
    return Words(lang, phrases)


def _checked(phrase: str, original: str = "") -> str:
    """A phrase may have only the blanks of its original."""
    allowed = BLANK.findall(original)
    for blank in set(BLANK.findall(phrase)).difference(allowed):
        hint = msg("This phrase has: {blanks}.", blanks=tuple(allowed))
        hint = hint if allowed else msg("This phrase has no blanks.")
        raise error("no-blank", msg("there is no blank {{{name}}}", name=blank), hint)
    return phrase
