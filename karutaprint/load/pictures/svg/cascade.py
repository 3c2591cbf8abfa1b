"""CSS's cascade, worked out here because resvg knows few selectors and skips rules in silence."""

import re
from collections.abc import Iterable, Iterator
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2  # type: ignore[import-untyped]
import tinycss2  # type: ignore[import-untyped]

from karutaprint.load.pictures.svg.tree import SVG

Declared = list[tuple[str, str]]
"""Properties and their values, the weakest first."""

_HOLDS = re.compile(r"(only )?(all|screen)|\(prefers-color-scheme: ?light\)|")
_FAILS = re.compile(r"(only )?print|.*\(prefers-color-scheme: ?dark\).*")
_DRAWS_NOTHING = re.compile("font-face|charset|namespace|page|property|.*keyframes")


def cascade(root: Element, unsupported: list[str]) -> dict[Element, Declared]:
    """Takes the styles out of the tree. Rules that cannot be applied are added to `unsupported`."""
    matcher = cssselect2.Matcher()
    for sheet in root.iter(SVG + "style"):
        text, sheet.text = sheet.text or "", ""
        if _media_holds(sheet.get("media", ""), unsupported):
            for rule in _rules(tinycss2.parse_stylesheet(text, True, True), unsupported):
                declarations = _declarations(rule.content, unsupported)
                try:
                    for selector in cssselect2.compile_selector_list(rule.prelude):
                        matcher.add_selector(selector, declarations)
                except cssselect2.SelectorError:
                    unsupported.append(tinycss2.serialize(rule.prelude).strip())
    found = {}
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        element = wrapper.etree_element
        declared = [d for *_, pseudo, rule in matcher.match(wrapper) if not pseudo for d in rule]
        if style := element.attrib.pop("style", ""):
            declared += _declarations(style, unsupported)
        found[element] = [(name, value) for _, name, value in sorted(declared, key=lambda d: d[0])]
    return found


def _rules(rules: Iterable[Any], unsupported: list[str]) -> Iterator[Any]:
    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.lower_at_keyword == "media":
            if _media_holds(tinycss2.serialize(rule.prelude), unsupported):
                inner = tinycss2.parse_rule_list(rule.content or [], True, True)
                yield from _rules(inner, unsupported)
        elif rule.type == "at-rule" and not _DRAWS_NOTHING.fullmatch(rule.lower_at_keyword):
            unsupported.append(f"@{rule.lower_at_keyword}")


def _media_holds(text: str, unsupported: list[str]) -> bool:
    """As on a screen with a light theme, which is where the picture was chosen."""
    queries = [query.strip() for query in text.lower().split(",")]
    if any(map(_HOLDS.fullmatch, queries)):
        return True
    if not all(map(_FAILS.fullmatch, queries)):
        unsupported.append(f"@media {text.strip()}")
    return False


def _declarations(content: Any, unsupported: list[str]) -> list[tuple[bool, str, str]]:
    found = []
    for item in tinycss2.parse_blocks_contents(content, True, True):
        if item.type == "declaration":
            value = tinycss2.serialize(token for token in item.value if token.type != "comment")
            found.append((item.important, item.lower_name, value.strip()))
        elif item.type != "error":
            unsupported.append(f"{tinycss2.serialize(item.prelude).strip()} {{…}}")
    return found
