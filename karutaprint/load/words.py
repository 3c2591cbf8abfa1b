"""`layouts/words/LANG.yaml`: the user's phrases over the bundled ones."""

from karutaprint.load.formats.records import as_text
from karutaprint.load.formats.yaml_tree import read_yaml
from karutaprint.messages.problems import Problems, choices_hint, error, excerpt
from karutaprint.model.words import BLANK, Words
from karutaprint.workspace.files import Library


def load_words(lang: str, library: Library, problems: Problems) -> Words:
    *own, bundled = (read_yaml(p, problems) for p in library.find("layouts/words", lang, ".yaml"))
    originals = {key: str(phrase) for key, phrase in bundled.items()}
    phrases = dict(originals)
    for tree in reversed(own):
        for key, node in tree.items():
            with problems.collecting(place := tree.places[key]):
                if key not in originals:
                    raise error(f"unknown key {excerpt(key)}", choices_hint(key, originals))
                phrase, allowed = as_text(node, key, place), BLANK.findall(originals[key])
                for blank in set(BLANK.findall(phrase)).difference(allowed):
                    hint = f"This phrase has: {', '.join(allowed) or 'no blanks'}."
                    raise error(f"there is no blank {{{blank}}}", hint)
                phrases[key] = phrase
    return Words(lang, phrases)
