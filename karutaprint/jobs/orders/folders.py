"""Each order's folder: where it is, what it holds, and what making it again would lose."""

import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from karutaprint.load.manifest import MANIFEST_LIMIT, read_order_record
from karutaprint.messages.problems import KarutaError
from karutaprint.model.orders.order import Order, SkippedOrder
from karutaprint.model.orders.record import Detail, Details, OrderRecord, details_of
from karutaprint.model.printing.plan import Selection
from karutaprint.workspace.names import safe_name
from karutaprint.workspace.workspace import Workspace

_PERSONAL: tuple[Detail, ...] = ("name", "message", "addressee", "address")


class Folder(NamedTuple):
    path: Path
    label: str
    """The order's number, with its shop if another shop's order had that number first."""
    record: OrderRecord


class Difference(NamedTuple):
    """Between a folder and its order as the files now have it."""

    lost: tuple[Detail, ...] = ()
    changed: tuple[Detail, ...] = ()
    gained: tuple[Detail, ...] = ()
    is_certain: bool = True


def place_orders(
    workspace: Workspace, out: Path, orders: Sequence[Order | SkippedOrder]
) -> dict[str, Folder]:
    """By key. An order keeps the folder that it first got, whatever else is in the batch."""
    workspace.mend(out)
    rivals: dict[str, dict[str, Order | SkippedOrder]] = {}
    for order in orders:
        rivals.setdefault(order.number, {}).setdefault(order.shop, order)
    folders = {}
    for number, by_shop in rivals.items():
        plain = out / safe_name(number)
        apart = {s: out / f"{plain.name} ({safe_name(s, keep_case=True)})" for s in by_shop}
        free = [order for shop, order in by_shop.items() if not workspace.exists(apart[shop])]
        first = Folder(plain, number, read_order_record(workspace, plain))
        owner = first.record.shop or _likeliest(workspace, first, free)
        for shop, order in by_shop.items():
            if shop == owner:
                folders[order.key] = first
            else:
                record = read_order_record(workspace, apart[shop])
                folders[order.key] = Folder(apart[shop], f"{number} ({shop})", record)
    return folders


def _likeliest(workspace: Workspace, folder: Folder, rivals: Sequence[Order | SkippedOrder]) -> str:
    """The shop that gets a folder which is new, or whose record names none."""

    def misfit(order: Order | SkippedOrder) -> int:
        if not isinstance(order, Order):
            return 1
        found = difference(workspace, folder, order)
        return 2 * len((*found.lost, *found.changed))

    return (min(rivals, key=misfit) if len(rivals) > 1 else rivals[0]).shop if rivals else ""


def is_whole(workspace: Workspace, folder: Folder) -> bool:
    with suppress(KarutaError):
        return all(
            zlib.crc32(workspace.read_bytes(folder.path / name, MANIFEST_LIMIT * 10)) == checksum
            for name, checksum in folder.record.checksums.items()
        )
    return False


def detail_digests(order: Order) -> dict[str, list[str]]:
    """Unlike a fingerprint, they are the same in every release."""

    def digest(text: str) -> str:
        return sha256("".join([order.number, *text.split()]).encode()).hexdigest()[:8]

    return {detail: sorted({*map(digest, texts)}) for detail, texts in details_of(order).items()}


def difference(workspace: Workspace, folder: Folder, order: Order) -> Difference:
    now = details_of(order)
    if before := folder.record.details:
        digests = detail_digests(order)
        gone = {d: len(set(before.get(d, ())).difference(digests[d])) for d in now}
        return _difference(gone, {d: len(before.get(d, ())) for d in now}, now)
    if not workspace.exists(folder.path):
        return Difference()

    from karutaprint.load.orders.printed import read_printed

    texts, is_certain = read_printed(workspace, folder.path)

    def is_kept(detail: Detail, printed: str) -> bool:
        bare = ("".join(text.split()).removesuffix("様").replace("-", "") for text in now[detail])
        return any(text in printed.replace("-", "") for text in bare)

    gone = {d: sum(not is_kept(d, text) for text in found) for d, found in texts.items()}
    found = _difference(gone, {d: len(found) for d, found in texts.items()}, now)
    return found._replace(is_certain=is_certain or bool(now["message"]))


def _difference(gone: Mapping[Detail, int], had: Mapping[Detail, int], now: Details) -> Difference:
    missed = [detail for detail, count in gone.items() if count]
    lost = tuple(d for d in missed if d in _PERSONAL and len(now[d]) < had[d])
    gained = tuple(d for d in _PERSONAL if len(now[d]) > had[d] and d not in missed)
    return Difference(lost, tuple(detail for detail in missed if detail not in lost), gained)


def subfolders(lots: Sequence[Selection]) -> list[str]:
    """For each, what its files' names start with."""
    if len(lots) == 1:
        return [""]
    seen: Counter[str] = Counter()
    names = []
    for lot in lots:
        parts = ["group", *lot.group_ids] if lot.groups else ["reprint"]
        name = safe_name("-".join(parts), keep_case=True)
        seen[name] += 1
        names.append(f"{name}/" if seen[name] == 1 else f"{name} ({seen[name]})/")
    return names
