"""Numbers and lists as prose."""

import html
from collections.abc import Iterable

SIGNIFICANCE = 0.05


def ordinal(number: float) -> str:
    whole = int(number)
    suffix = "th" if whole % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(whole % 10)
    return f"{whole}{suffix or 'th'}"


def percent(share: float, digits: int = 0) -> str:
    """Round a share, but never to all or to none unless that is what it is.

    >>> percent(356 / 357), percent(0.0001), percent(0.504), percent(1.0)
    ('99.7%', '0.01%', '50%', '100%')
    """
    while 1e-6 < share < 1 - 1e-6 and round(100 * share, digits) in (0, 100):
        digits += 1
    return f"{share:.{digits}%}"


def plural(count: float, noun: str, nouns: str | None = None) -> str:
    return f"{int(count):,} {noun if count == 1 else nouns or noun + 's'}"


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    words = list(items)
    return f" {conjunction} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def sentence(clauses: Iterable[str]) -> str:
    text = "; ".join(clauses)
    return f"{text[:1].upper()}{text[1:]}."


def p_value(value: float) -> str:
    return "p < 0.001" if value < 0.001 else f"p = {value:.{3 if value < 0.1 else 2}f}"


def plain(text: object) -> str:
    """Escape text for Plotly, which reads tags and links in every label."""
    return html.escape(str(text), quote=False)
