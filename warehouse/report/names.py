"""How members' names sort, and what else a reader may call them."""

import re
from collections.abc import Collection
from functools import cache

import pycountry

SUFFIX = re.compile(r"[ ,]+(Jr|Sr|II|III|IV)\.?$")


def surname_first(name: str) -> str:
    """Turn a person's name round, unless a comma shows that it is so already.

    >>> [surname_first(name) for name in ("Jo Ella Hoye", "Al Smith, Jr.", "KEAN, Thomas")]
    ['Hoye, Jo Ella', 'Smith, Al', 'KEAN, Thomas']

    Some sources put the surname in capitals, wherever it stands.

    >>> surname_first("Mazaly DE LA PISA"), surname_first("ABENS Victor"), surname_first("JD Vance")
    ('DE LA PISA, Mazaly', 'ABENS, Victor', 'Vance, JD')
    """
    name = SUFFIX.sub("", name)
    words = name.split()
    if "," in name or len(words) < 2:
        return name
    capitals = [word for word in words if word.isupper() and "." not in word]
    is_marked = any(len(word) > 2 for word in capitals) and len(capitals) < len(words)
    surname = capitals if is_marked else words[-1:]
    return f"{' '.join(surname)}, {' '.join(word for word in words if word not in surname)}"


def given_initials(listed_name: str) -> str:
    """Return the initials of two or more given names as one word.

    >>> given_initials("VANCE, James David"), given_initials("SANDERS, Bernard (Bernie)")
    ('JD', '')
    """
    given = re.sub(r"\(.*?\)", "", listed_name.partition(",")[2])
    initials = "".join(word[0] for word in re.findall(r"\w+", given))
    return initials if len(initials) > 1 else ""


def are_countries(names: Collection[str]) -> bool:
    return 2 * sum(map(bool, map(_standard_names, names))) > len(names)


def country_aliases(name: str) -> str:
    """Return a country's codes and names in ISO 3166, and the initials of its names.

    >>> country_aliases("United Kingdom").split()[:4], country_aliases("Russia")
    (['UK', 'UKGBNI', 'GB', 'GBR'], 'RF RU RUS Russian Federation')
    >>> "DPRK" in country_aliases("North Korea").split()
    True
    """
    standard = _standard_names(name, loosely=True)
    initials = ("".join(re.findall(r"\b[A-Z]", own)) for own in [name, *standard])
    return " ".join([*dict.fromkeys(own for own in initials if len(own) > 1), *standard])


@cache
def _standard_names(name: str, loosely: bool = False) -> list[str]:
    try:
        found = [pycountry.countries.lookup(name)]
    except LookupError:
        # A short name, such as Russia, begins the standard one.
        found = [own for own in pycountry.countries if loosely and own.name.startswith(name)]
    fields = ("alpha_2", "alpha_3", "name", "official_name", "common_name")
    names = [getattr(found[0], field, "") for field in fields] if len(found) == 1 else []
    return list(filter(None, names))
