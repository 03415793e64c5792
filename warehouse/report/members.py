"""The table of members: one row for each person in each chamber."""

from typing import Any

import pandas as pd

from warehouse.report import names
from warehouse.report.packing import columns
from warehouse.report.reader import Reader
from warehouse.report.words import listed

LABELS = ["person_id", "party_name", "state", "state_name", "note", "is_off_axis"]
# The decimals that each number keeps.
NUMBERS = {
    "community": 0,
    "missed_votes": 0,
    "eligible_votes": 0,
    "participation": 3,
    "bipartisanship": 3,
    "divisiveness": 3,
    "solidarity": 3,
    "score": 2,
    "score_low": 2,
    "score_high": 2,
}


def directory(reader: Reader) -> dict[str, list[Any]]:
    """Return everyone's name, its form for sorting, and other words to find them by."""
    people = reader.read("people")
    if names.are_countries(people["name"].tolist()):
        sort_names, aliases = people["name"], people["name"].map(names.country_aliases)
    else:
        sort_names = people.listed_name.map(names.surname_first)
        aliases = sort_names.map(names.given_initials)
        # A browser sorts a comma after a hyphen, which would put Ford-Lee before Ford.
        sort_names = sort_names.str.replace(",", " ")
    aliases = [
        " ".join([alias, *(other for other in spellings if other != name)])
        for alias, name, spellings in zip(aliases, people["name"], people.spellings, strict=True)
    ]
    return columns(people[["person_id", "name"]].assign(sort_name=sort_names, aliases=aliases))


def read_members(reader: Reader) -> pd.DataFrame:
    members = reader.read("chamber_members")
    return members.assign(note=[_note(member) for member in members.itertuples()])


def _note(member: Any) -> str | None:
    parties = dict.fromkeys(party for party in member.party_names if isinstance(party, str))
    notes = {
        f"Sat {listed(f'as {party}' for party in parties)}, counted together": len(parties) > 1,
        "Presided, so missed votes are not counted": member.is_speaker,
        "No one ideal point describes their votes": member.is_off_axis,
        member.why_unranked: pd.notna(member.why_unranked),
    }
    return "; ".join(note for note, applies in notes.items() if applies) or None
