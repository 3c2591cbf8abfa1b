"""What an order's rows say besides its goods: its number, date, amount and recipient."""

import datetime
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from karutaprint.load.orders.shops import Shop
from karutaprint.load.tables.table import Row
from karutaprint.messages.message import excerpt, msg
from karutaprint.messages.problems import Problems, error
from karutaprint.model.orders.order import YEN, Address, Amount, Recipient
from karutaprint.model.text import is_japanese, match_key

_DATE = re.compile(r"(\d{1,4}) ?[-/.年] ?(\d{1,2}) ?[-/.月] ?(\d{1,4})(?!\d)")
_TIME = re.compile(r"(\d{1,2}):(\d\d)(?::(\d\d))?")
_MONEY = re.compile(r"(-?)[¥\\$€£]? ?(\d{1,9}|\d{1,3}(?:[, ]\d{3}){1,2})(?:[.,](\d\d?))? ?円?")
_JAPAN = ("", "japan", "jp", "jpn", "日本", "日本国")


def as_identifier(text: str) -> str:
    """A number as the shop wrote it, before a spreadsheet made it ５００１, 5001.0 or 5,001."""
    text = unicodedata.normalize("NFKC", text)
    found = re.fullmatch(r"(\d+|\d{1,3}(?:,\d{3})+)(?:\.0+)?", text)
    return found[1].replace(",", "") if found else text


def number_of(row: Row, shop: Shop) -> str:
    """A form has no numbers, so each answer is named after its time, as in 20261126-143005."""
    text = row.cells["order"]
    if "order" not in shop.table.headers and (day := _date(row.cells["date"], shop)):
        stamp = match_key(row.cells["date"])
        time = _TIME.search(stamp)
        hour, minute, second = map(int, time.groups("0")) if time else (0, 0, 0)
        if half := re.search(r"(午後|pm)|午前|am", stamp):
            hour = hour % 12 + (12 if half[1] else 0)
        text = f"{day:%Y%m%d}-{hour:02}{minute:02}{second:02}"
    if not text:
        hint = msg("Give every row its order's number.")
        raise error("empty-order-number", msg("the order number is empty"), hint)
    if re.fullmatch(r"\d(\.\d+)?[eE]\+\d+", text):
        message = msg("a spreadsheet has rounded the order number to {number}", number=text)
        hint = msg("Download the file again, and use it without saving it from Excel.")
        raise error("rounded-order-number", message, hint)
    return " ".join(as_identifier(text).split())


def latest_date(rows: Sequence[Row], shop: Shop) -> datetime.date:
    dates = (_date(row.cells["date"], shop) for row in rows)
    return max(filter(None, dates), default=datetime.date.min)


def date_of(rows: Sequence[Row], shop: Shop, problems: Problems) -> datetime.date | None:
    for row in rows:
        if text := row.cells["date"]:
            if not (date := _date(text, shop)):
                message = msg("the date {text} cannot be read, and is left out", text=excerpt(text))
                problems.warn("bad-order-date", message, msg("Write it as 2026-12-01."), row.place)
            return date
    return None


def _date(text: str, shop: Shop) -> datetime.date | None:
    if found := _DATE.match(match_key(text)):
        first, second, third = map(int, found.groups())
        year, month, day = {
            "year-first": (first, second, third),
            "month-first": (third, first, second),
            "day-first": (third, second, first),
        }["year-first" if len(found[1]) == 4 else shop.format.dates]
        # 01/02/26 can be read in three ways, unless the shop's format says which.
        if year > 1900 or (shop.format.dates != "year-first" and year < 100):
            with suppress(ValueError):
                return datetime.date(year if year > 1900 else 2000 + year, month, day)
    return None


def amount_of(rows: Sequence[Row], problems: Problems) -> Amount | None:
    """Every row has its own subtotal, but repeats the other figures or leaves them empty."""
    figures: dict[str, list[float]] = {}
    for field in ("amount", "subtotal", "postage", "adjustment"):
        for row in (row for row in rows if row.cells[field]):
            if not (found := _MONEY.fullmatch(match_key(text := row.cells[field]))):
                message = msg(
                    "the amount {text} cannot be read, and is left out", text=excerpt(text)
                )
                problems.warn("bad-amount", message, msg("Write it as 2400."), row.place)
                return None
            whole = re.sub("[, ]", "", found[2])
            figures.setdefault(field, []).append(float(f"{found[1]}{whole}.{found[3] or 0}"))
    currency = next((row.cells["currency"].upper() for row in rows if row.cells["currency"]), YEN)
    if "amount" in figures:
        return Amount(figures["amount"][0], currency)
    if "subtotal" not in figures:
        return None
    added = (max(figures.get(field, [0]), key=abs) for field in ("postage", "adjustment"))
    return Amount(round(sum([*figures["subtotal"], *added]), 2), currency, "postage" not in figures)


def recipient_of(rows: Sequence[Row]) -> Recipient:
    """Rows after an order's first may repeat these, or leave them empty."""

    def every(text: Callable[[Row], str]) -> str:
        return "\n".join(dict.fromkeys(filter(None, map(text, rows))))

    name = every(lambda row: f"{row.cells['name']} {row.cells['given-name']}".strip())
    return Recipient(name, next(addresses_in(rows), Address()), every(lambda r: r.cells["remarks"]))


def addresses_in(rows: Sequence[Row]) -> Iterator[Address]:
    return iter(dict.fromkeys(filter(None, map(_address, rows))))


def _address(row: Row) -> Address:
    postcode, region, city, street, building, country = (
        row.cells[field]
        for field in ("postcode", "prefecture", "city", "street", "building", "country")
    )
    if match_key(country) not in _JAPAN:
        town = " ".join(filter(None, (city, region, postcode)))
        return Address("", tuple(filter(None, (street, building, town, country))), abroad=True)
    if not postcode and (found := re.match(r"〒? ?(\d{3}[-－ー−]\d{4})\s*(?=\D)", street)):
        postcode, street = found[1], street[found.end() :]
    postcode = as_identifier(postcode.removeprefix("〒").strip())
    if found := re.fullmatch(r"(\d{3})[- ]?(\d{4})", match_key(postcode)):
        postcode = f"{found[1]}-{found[2]}"
    parts = [part for part in (region, city, street) if part]
    line = "".join(parts) if is_japanese("".join(parts)) else ", ".join(reversed(parts))
    return Address(postcode, tuple(filter(None, (*line.split("\n"), building))))
