"""What the values in a column of votes mean. A number is never guessed."""

import re
from collections.abc import Collection, Iterable, Mapping

from loaders.cells import MISSING, identifier
from loaders.errors import refusal

Codes = Mapping[str, int]
"""Each value's cast code. Zero means that there is no vote to store."""

CAST_CODES = {"yea": 1, "nay": 6, "abstain": 10, "present": 8, "absent": 9, "out": 0}
NOT_VOTING = 11
"""Stored as an absence, but counted apart, since it is how a presiding officer is listed."""
BOTH = "both"
"""The value that stands for a yea and a nay by one member on one roll call."""

_WORDS = {
    CAST_CODES["yea"]: "yea, yes, y, aye, yay, for, in favor, in favour",
    CAST_CODES["nay"]: "nay, no, n, noe, against",
    CAST_CODES["abstain"]: "abstain, abstained, abstains, abstention",
    CAST_CODES["present"]: "present",
    CAST_CODES["absent"]: "absent, excused",
    NOT_VOTING: "not voting, did not vote, no vote recorded, nv",
    CAST_CODES["out"]: "not a member",
}
_BY_WORD = {word: code for code, words in _WORDS.items() for word in words.split(", ")}
_EXAMPLE = "--codes yea=1+2,nay=3,abstain=4,absent=5,out=0"
_VALUES_SHOWN = 15


def parse_codes(text: str) -> Codes:
    """Read the option's value.

    >>> parse_codes("yea=1+2, nay=-1, abstain=Both")
    {'1': 1, '2': 1, '-1': 6, 'both': 10}
    >>> parse_codes("yea=+,nay=-")
    {'+': 1, '-': 6}
    """
    codes: dict[str, int] = {}
    for assignment in text.split(","):
        name, _, values = (part.strip() for part in assignment.lower().partition("="))
        if name not in CAST_CODES or not values:
            raise refusal(
                f"--codes {assignment}: expected NAME=VALUES, with NAME one of "
                f"{', '.join(CAST_CODES)}, as in {_EXAMPLE}."
            )
        for value in map(plain_vote, re.split(r"(?<=[^+])\+(?=.)", values)):
            if codes.setdefault(value, CAST_CODES[name]) != CAST_CODES[name]:
                raise refusal(f"--codes gives {value} two meanings.")
    return codes


def spell(codes: Codes) -> str:
    """Write codes as the option takes them."""
    values = {n: sorted(v for v in codes if codes[v] == code) for n, code in CAST_CODES.items()}
    return ",".join(f"{name}={'+'.join(own)}" for name, own in values.items() if own)


def is_whole(codes: Codes) -> bool:
    """Return whether they name both sides, and so are a whole scheme and not an addition."""
    return {CAST_CODES["yea"], CAST_CODES["nay"]} <= set(codes.values())


def decode(values: Collection[str], codes: Codes) -> tuple[dict[str, int], list[str]]:
    """Return the cast codes of the values whose meaning is known, and the other values."""
    known = {plain_vote(blank): 0 for blank in MISSING - {"-"}} | _BY_WORD | dict(codes)
    decoded = {value: known[plain_vote(value)] for value in values if plain_vote(value) in known}
    return decoded, sorted(set(values) - set(decoded), key=lambda value: (len(value), value))


def is_number(value: str) -> bool:
    return bool(re.fullmatch(r"-?\d+", plain_vote(value)))


def listed(values: Iterable[str], limit: int = _VALUES_SHOWN) -> str:
    """Write a user's values for a message, briefly and without what would steer a terminal."""
    shown = [value[:40] if value.isprintable() else repr(value[:40]) for value in values]
    more = len(shown[limit:])
    return ", ".join(shown[:limit]) + f" and {more:,} more" * bool(more)


def how_to_say(unknown: list[str]) -> str:
    return (
        f"the meaning of these votes is not known: {listed(unknown)}. Say what each means, as in "
        f"{_EXAMPLE}, where out is for someone who is not a member."
    )


def plain_vote(value: str) -> str:
    return " ".join(identifier(value.strip(), True).lower().replace("_", " ").split())
