"""What each command says when it has finished."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from karutaprint.cli.console import counted
from karutaprint.model.deck import Card, Group
from karutaprint.model.geometry import paper_name
from karutaprint.model.kit import Kit
from karutaprint.model.printing.plan import Plan
from karutaprint.model.text import in_language, plain

if TYPE_CHECKING:
    from karutaprint.jobs.build import Built

_SCALE = "at 100 % (actual size, not fit to page)"


def replaced_pictures(cards: Sequence[Card]) -> Iterator[str]:
    if cards:
        yield f"Replaced {counted(len(cards), 'picture')}: {', '.join(card.id for card in cards)}"


def built(result: "Built") -> Iterator[str]:
    yield from replaced_pictures(result.replaced)
    yield "Wrote:"
    yield from (f"  {path}" for path in result.paths)
    yield from materials(result.plan, result.kit)
    yield from _printing(result.plan, result.kit)
    if result.plan.manual_pages:
        yield from manual(result.plan.manual_pages, result.kit)
    if (copies := result.plan.selection.copies) > 1:
        again = f"; print manual.pdf {copies} times" if result.plan.manual_pages else ""
        yield f"The cards are there {copies} times over, so print them once{again}."
    yield "job.pdf has every step, to keep beside you."


def materials(plan: Plan, kit: Kit) -> Iterator[str]:
    totals = plan.totals
    where = f"on {counted(totals.sheets, f'{paper_name(kit.sheet.paper)} sheet')}"
    yield f"{totals.cards} cards{', one to a page' if kit.sheet.for_shop else ' ' + where}."
    pouches = (
        f" {counted(totals.pouches, 'pouch', 'pouches')} of {plan.pouch}." if plan.pouch else ""
    )
    yield f"Finished size {plan.finished}.{pouches}"


def _printing(plan: Plan, kit: Kit) -> Iterator[str]:
    options, files = kit.options, " and ".join(plan.card_files)
    if kit.press:
        yield f"Send {files} to the print shop. {_standard(kit)}"
        return
    edge = f"the {options.flip} edge"
    yield {
        "duplex": f"Print {files} {_SCALE}, two-sided, flipped on {edge}.",
        "separate": f"Print cards.pdf {_SCALE}, turn the sheets on {edge}, then print backs.pdf.",
        "fold": f"Print {files} {_SCALE}, one-sided; fold on the dashed line, and glue.",
        "none": f"Print {files} {_SCALE}, one-sided.",
    }[options.backs]
    if kit.sheet.copier:
        yield "On the copier, leave ちょっと小さめ off."


def _standard(kit: Kit) -> str:
    if kit.press and kit.press.profile:
        return f"PDF/X-4, for {kit.press.name}."
    return (
        "PDF/X-1a. The colours are approximate: for exact ones, give the shop's profile with --icc."
    )


def manual(pages: int, kit: Kit, *, alone: bool = False) -> Iterator[str]:
    if kit.press:
        yield f"manual.pdf is {pages} A5 pages for the shop to bind."
        if alone:
            yield _standard(kit)
    elif kit.booklet:
        sheets = counted(pages // 2, "A4 sheet")
        yield f"Print manual.pdf on {sheets}, two-sided, flipped on the short edge, and fold."
    else:
        yield f"manual.pdf is {counted(pages, 'A5 page')}. For folded A4 sheets, use --booklet."


def card_list(groups: Sequence[Group]) -> Iterator[str]:
    for group in groups:
        yield f"Group {group.id}  {plain(in_language(group.name, 'ja'))}".rstrip()
        for card in group.cards:
            written, said = plain(card.yomifuda), plain(card.said)
            line = (
                f"  {card.id}  {written}{f' ({said})' * (said != written)}  /  {plain(card.efuda)}"
            )
            yield line.replace("\n", " ").removesuffix("  /  ")


def card_records(groups: Sequence[Group]) -> list[dict[str, object]]:
    return [
        {
            "id": card.id,
            "group": card.group,
            "yomifuda": plain(card.yomifuda),
            "reading": plain(card.said),
            "efuda": plain(card.efuda),
            "art": str(card.art) if card.art else None,
        }
        for group in groups
        for card in group.cards
    ]
