"""Changes to `karutaprint.yaml`."""

from pathlib import Path
from typing import Any

from karutaprint.load.formats.yaml_tree import Entries, Items
from karutaprint.load.settings.choices import SETTINGS
from karutaprint.load.settings.options import SPECS, dashed, named
from karutaprint.messages.message import choices_hint, excerpt, msg
from karutaprint.messages.problems import error
from karutaprint.model import values
from karutaprint.model.text import tidy
from karutaprint.web.editing.changes import Option, is_needed
from karutaprint.web.editing.draft import Draft
from karutaprint.web.editing.yaml_file import put
from karutaprint.workspace.workspace import Workspace

DECK = Path("deck.yaml")


def implied_choices(workspace: Workspace) -> dict[str, Any]:
    """A folder with a deck.yaml and no settings is that deck's project."""
    return {"deck": DECK.name} if workspace.exists(DECK) and not workspace.exists(SETTINGS) else {}


def standing(tree: Entries) -> dict[str, str]:
    """The options that the file sets, by their dashed names. A switch is `true` or `false`."""
    found = {}
    for key, node in tree.items():
        name = key.replace("-", "_")
        text = ",".join(map(str, node)) if isinstance(node, Items) else str(node)
        switch = name.removeprefix("no_")
        if text and switch in SPECS and SPECS[switch].is_switch:
            is_on = values.parsed(key, text, values.switch, tree.places[key])
            found[dashed(switch)] = str(is_on == (switch == name)).lower()
        elif text and name in SPECS:
            found[dashed(name)] = text
    return found


def set_option(draft: Draft, change: Option) -> None:
    """Raises `ConflictError`, or `KarutaError` for a value that the option does not take."""
    name, value = change.name.replace("-", "_"), tidy(change.value)
    if name not in SPECS:
        message = msg("unknown option {key}", key=excerpt(name))
        raise error("unknown-option", message, choices_hint(name, SPECS))
    if value:
        values.parsed(named(name), value, SPECS[name].parse)
    saved = standing(draft.saved(SETTINGS)) if draft.workspace.exists(SETTINGS) else {}
    if is_needed(change, saved.get(dashed(name), "")):
        root = draft.yaml(SETTINGS, **implied_choices(draft.workspace)).root
        for spelling in {name, f"no_{name}", dashed(f"no_{name}")} - {dashed(name)}:
            put(root, spelling, "")
        put(root, dashed(name), value)
