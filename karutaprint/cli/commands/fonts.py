"""`fonts`."""

from karutaprint.cli.console import report, say, shown
from karutaprint.cli.declaring import Command
from karutaprint.jobs.fonts import list_fonts
from karutaprint.jobs.session import Session
from karutaprint.load.settings.choices import Choices
from karutaprint.messages.message import Message, msg


def run(session: Session, _: Choices) -> None:
    families, roles, warnings = list_fonts(session)
    report(warnings)
    # What matters most comes last, where a long list does not scroll it away.
    for has_japanese, heading in (
        (False, msg("Installed fonts without Japanese:")),
        (True, msg("Installed fonts with Japanese:")),
    ):
        if chosen := [family for family in families if family.has_japanese == has_japanese]:
            width = max(len(family.name) for family in chosen)
            say(heading, *(f"  {f.name:{width}}  {f.japanese_name}".rstrip() for f in chosen), "")
    say(msg("Roles, and what each is set in:"))
    width = max(map(len, roles))
    for name, role in roles.items():
        face: Message | str = role.face
        if role.is_installed:
            face = msg("{name} (installed)", name=face)
        elif role.candidates:
            face = msg("{name} (for want of {wanted})", name=face, wanted=role.candidates[0])
        say(f"  {name:{width}}  {shown(face)}")
    example = f'"{families[0].name}"' if families else "serif"
    say("", msg("Give a font's name or a role, as in `--font {name}`.", name=example))


COMMAND = Command(55, msg("List the fonts that the cards can be set in."), run)
