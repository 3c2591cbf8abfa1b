"""What each command says when it has finished."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from karutaprint.cli.console import shown
from karutaprint.messages.language import user_language
from karutaprint.messages.message import Message, msg, plural
from karutaprint.model.cards.deck import Card, Group
from karutaprint.model.drawing.document import Flip
from karutaprint.model.geometry import paper_name
from karutaprint.model.printing.plan import Plan
from karutaprint.model.printing.route import Route
from karutaprint.model.text import in_language, plain


def replaced_pictures(ids: tuple[str, ...]) -> Iterator[Message]:
    if ids:
        yield plural(
            "Replaced {count} picture: {ids}", "Replaced {count} pictures: {ids}", len(ids), ids=ids
        )


def wrote(paths: Sequence[Path]) -> list[Message | str]:
    if len(paths) == 1:
        return [msg("Wrote {path}", path=paths[0])]
    return [msg("Wrote:"), *(f"  {path}" for path in paths)]


def materials(plan: Plan, route: Route) -> Iterator[Message]:
    totals = plan.totals
    if route.press:
        yield msg("{cards} cards, one to a page.", cards=totals.cards)
    else:
        yield plural(
            "{cards} cards on {count} {paper} sheet.",
            "{cards} cards on {count} {paper} sheets.",
            totals.sheets,
            cards=totals.cards,
            paper=paper_name(route.paper),
        )
    if plan.pouch:
        yield plural(
            "Finished size {size}. {count} pouch of {pouch}.",
            "Finished size {size}. {count} pouches of {pouch}.",
            totals.pouches,
            size=plan.finished,
            pouch=plan.pouch,
        )
    else:
        yield msg("Finished size {size}.", size=plan.finished)


def printing(plan: Plan, route: Route) -> Iterator[Message]:
    yield from _printing_cards(plan.card_files, route)
    yield from standard(route)
    if route.copier:
        yield msg("On the copier, leave ちょっと小さめ off.")
    if route.cut_files and route.inset is not None:
        yield msg("Open cut.dxf in Silhouette Studio, with the settings that job.pdf gives.")
    elif route.cut_files:
        yield msg("Open cut.svg or cut.dxf in the cutting machine's software.")
    if plan.manual_pages:
        yield binding(plan.manual_pages, route)
    if plan.totals.leaflet_sheets:
        yield two_sided("leaflet.pdf", "short")
    if (copies := plan.selection.copies) > 1:
        yield msg("The cards are there {count} times over, so print them once.", count=copies)
        if plan.manual_pages:
            yield msg("Print {file} {count} times.", file="manual.pdf", count=copies)
        if plan.totals.leaflet_sheets:
            yield msg("Print {file} {count} times.", file="leaflet.pdf", count=copies)
    yield msg("job.pdf has every step, to keep beside you.")


def _printing_cards(files: tuple[str, ...], route: Route) -> Iterator[Message]:
    if route.press:
        yield msg("Send {files} to the print shop.", files=files)
    elif route.printing == "duplex":
        yield two_sided(files, route.flip)
    else:
        yield msg("Print {files} at 100 % (actual size, not fit to page), one-sided.", files=files)
    if route.printing == "fold":
        yield msg("Fold on the dashed line, and glue.")
    elif route.printing == "separate" and route.flip == "long":
        yield msg("Between fronts and backs, turn the sheets over on the long edge.")
    elif route.printing == "separate":
        yield msg("Between fronts and backs, turn the sheets over on the short edge.")


def two_sided(files: object, flip: Flip) -> Message:
    if flip == "long":
        return msg(
            "Print {files} at 100 % (actual size, not fit to page), "
            "two-sided, flipped on the long edge.",
            files=files,
        )
    return msg(
        "Print {files} at 100 % (actual size, not fit to page), "
        "two-sided, flipped on the short edge.",
        files=files,
    )


def standard(route: Route) -> Iterator[Message]:
    if route.press and route.press.profile:
        yield msg("PDF/X-4, for {profile}.", profile=route.press.name)
    elif route.press:
        yield msg(
            "PDF/X-1a. The colours are approximate: "
            "for exact ones, give the shop's profile with `--icc`."
        )


def binding(pages: int, route: Route) -> Message:
    if route.binding == "shop":
        return msg("manual.pdf is {count} A5 pages for the shop to bind.", count=pages)
    if route.binding == "booklet":
        return plural(
            "Print manual.pdf on {count} {paper} sheet, two-sided, "
            "flipped on the short edge, and fold.",
            "Print manual.pdf on {count} {paper} sheets, two-sided, "
            "flipped on the short edge, and fold.",
            pages // 2,
            paper=paper_name(route.office_paper),
        )
    return plural(
        "manual.pdf is {count} A5 page. For folded sheets, use `--booklet`.",
        "manual.pdf is {count} A5 pages. For folded sheets, use `--booklet`.",
        pages,
    )


def card_list(groups: Sequence[Group]) -> Iterator[str]:
    for group in groups:
        name = plain(in_language(group.name, user_language()))
        yield shown(msg("Group {id}  {name}", id=group.id, name=name)).rstrip()
        for card in group.cards:
            written, said = plain(card.yomifuda), plain(card.said)
            yomifuda = written if said == written else f"{written} ({said})"
            line = f"  {card.id}  {yomifuda}  /  {plain(card.efuda)}"
            yield line.replace("\n", " ").removesuffix("  /  ")


def card_records(fields: Mapping[Card, Mapping[str, str]]) -> list[dict[str, object]]:
    return [
        {
            "id": card.id,
            "group": card.group,
            "yomifuda": plain(card.yomifuda),
            "reading": plain(card.said),
            "efuda": plain(card.efuda),
            "art": str(card.art) if card.art else None,
            "fields": fields[card],
        }
        for card in fields
    ]
