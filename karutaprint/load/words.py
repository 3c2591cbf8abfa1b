"""`layouts/words/LANG.yaml`: the user's phrases over the bundled ones."""

from functools import partial

from karutaprint.load.formats.records import as_text, unknown_key
from karutaprint.load.formats.yaml_tree import read_yaml
from karutaprint.messages.message import choices_hint, msg
from karutaprint.messages.problems import Problems, error
from karutaprint.model.words import BLANK, Words
from karutaprint.workspace.library import Library

_FOLDER = "layouts/words"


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
                if key not in originals:
                    raise unknown_key(key, choices_hint(key, originals))
                phrase, allowed = as_text(node, key, place), BLANK.findall(originals[key])
                for blank in set(BLANK.findall(phrase)).difference(allowed):
                    hint = msg("This phrase has: {blanks}.", blanks=tuple(allowed))
                    hint = hint if allowed else msg("This phrase has no blanks.")
                    raise error("no-blank", msg("there is no blank {{{name}}}", name=blank), hint)
                phrases[key] = phrase
                if (several := f"{key}-several") in originals and several not in tree:
                    phrases[several] = phrase
    return Words(lang, phrases)
