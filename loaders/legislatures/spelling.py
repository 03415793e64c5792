"""When two spellings of an id, a name or a party are the same but for how they were typed."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from decimal import Decimal
from difflib import get_close_matches
from functools import lru_cache

_LEAST_LIKENESS = 0.85
_ACCENTS = re.compile("[\u0300-\u036f]")
_BARRED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_NUMBER = re.compile(r"-?\d{1,30}|\d(\.\d+)?e\+\d\d?", re.ASCII)


@lru_cache(maxsize=2**16)
def words(text: str) -> tuple[str, ...]:
    """Return a name's words, given names first, without case, accents or punctuation.

    >>> words("O'NEILL,  José"), words("JosÃ© ONeill")
    (('jose', 'oneill'), ('jose', 'oneill'))
    >>> {words("Day, Bo, Jr."), words("Day Jr., Bo"), words("Bo Day, Jr")}
    {('bo', 'day', 'jr')}
    """
    name, *suffix = re.split(r"[\s,]+(jr|sr|ii|iii|iv)\.?(?=\s*(?:,|$))", _plain(text), maxsplit=1)
    surname, _, given = (name + "".join(suffix[1:])).partition(",")
    if re.search(r"\d", given):
        surname, given = f"{surname} {given}", ""
    joined = re.sub("['’`]", "", " ".join([given, surname, *suffix[:1]]))
    # Some scripts write their vowels as marks, which are no letters to Python.
    spaced = (c if unicodedata.category(c)[0] in "LMN" else " " for c in joined)
    return tuple("".join(spaced).split())


@lru_cache(maxsize=2**16)
def fold(text: str) -> str:
    """Return what is left of an id or name however a spreadsheet or a typist respelled it.

    >>> {fold("001"), fold("1")}, fold("1.20E+03"), {fold("Ana  Ruíz"), fold("RUIZ, Ana")}
    ({'1'}, '1200', {'anaruiz'})
    >>> fold("1-11") == fold("11-1")
    False
    """
    if _NUMBER.fullmatch(bare := text.lower().strip("'=\" ")):
        return f"{Decimal(bare):f}"
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words(text))) or text


def fold_party(text: str) -> str:
    """Fold less than for a name, since S&D and SD are two parties."""
    return re.sub(r"[\s.]", "", _plain(text))


def is_one_name(first: str | None, second: str | None) -> bool:
    """Return whether one name is the other, or a shorter form of it. No name fits any.

    >>> is_one_name("B. Stone", "Stone, Bob A."), is_one_name("Bob Stone", "Mary Stone")
    (True, False)
    """
    if not first or not second or fold(first) == fold(second):
        return True
    return _is_within(words(first), words(second)) or _is_within(words(second), words(first))


def look_alikes(names: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Yield the pairs of names of which one may be a shorter or a mistyped form of the other.

    >>> list(look_alikes(["Jörg Müller", "Joerg Mueller", "Al Mays", "Bo Day", "Rep. Bo Day"]))
    [('Jörg Müller', 'Joerg Mueller'), ('Bo Day', 'Rep. Bo Day')]
    """
    by_initial = defaultdict[str, dict[str, str]](dict)
    for name in names:
        if words(name) and not re.search(r"\d", name):
            earlier = by_initial[words(name)[-1][0]]
            close = get_close_matches(fold(name), earlier, cutoff=_LEAST_LIKENESS)
            for key, other in earlier.items():
                if key in close or is_one_name(name, other):
                    yield other, name
            earlier[fold(name)] = name


def share_a_word(first: str | None, second: str | None) -> bool:
    return any(len(word) > 2 and word in words(second or "") for word in words(first or ""))


def _is_within(shorter: tuple[str, ...], longer: tuple[str, ...]) -> bool:
    initials = {word[0] for word in longer if word.isalpha()}
    return any(word in longer for word in shorter) and all(
        word in longer or word in initials for word in shorter
    )


def _plain(text: str) -> str:
    # A spreadsheet that took UTF-8 for Windows-1252 has made two letters of each accented one.
    with suppress(UnicodeError):
        text = text.encode("cp1252").decode()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold())).translate(_BARRED)
