"""What the user says about a table, with --codes and --columns, and how that is remembered."""

import json
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from loaders.errors import refusal
from loaders.legislatures.codes import Codes, is_whole, parse_codes, spell
from loaders.reading.recognition import IGNORED, heading_key


@dataclass(frozen=True)
class Options:
    codes: Codes = field(default_factory=dict)
    columns: Mapping[str, str] = field(default_factory=dict)
    """By a table's heading, the column of ours that it is."""

    @staticmethod
    def parse(codes: str | None, columns: str | None, names: Collection[str]) -> "Options":
        return Options(
            {} if codes is None else parse_codes(codes),
            {} if columns is None else _parse_columns(columns, names),
        )

    @staticmethod
    def from_json(text: str | None) -> "Options":
        return Options(**json.loads(text or "{}"))

    def to_json(self) -> str | None:
        return json.dumps(vars(self), sort_keys=True) if self else None

    def over(self, earlier: "Options") -> "Options":
        """Add to the earlier options. Codes for both sides, or a member's column, start afresh."""
        codes = {} if is_whole(self.codes) else earlier.codes
        renamed = set(self.columns.values()) - {IGNORED}
        columns = {h: name for h, name in earlier.columns.items() if name not in renamed}
        return Options(
            {**codes, **self.codes}, {**({} if "member" in renamed else columns), **self.columns}
        )

    def __bool__(self) -> bool:
        return bool(self.codes or self.columns)

    def __str__(self) -> str:
        given = {"--codes": spell(self.codes), "--columns": spell_columns(self.columns)}
        return " ".join(f"{option} {text}" for option, text in given.items() if text)


def spell_columns(columns: Mapping[str, str]) -> str:
    """Write the option's value, in a form that no shell needs quoted.

    >>> spell_columns({"MP id": "member", "Age": "ignore", "$(sex)": "ignore"})
    'member=MP_id,ignore=Age+sex'
    """
    headings = {
        name: [re.sub(r"\W+", "_", h).strip("_") for h in columns if columns[h] == name]
        for name in columns.values()
    }
    return ",".join(f"{name}={'+'.join(own)}" for name, own in headings.items())


def _parse_columns(text: str, names: Collection[str]) -> dict[str, str]:
    columns: dict[str, str] = {}
    for assignment in text.split(","):
        name, _, value = (part.strip() for part in assignment.partition("="))
        name = name.lower()
        if name not in (*names, IGNORED) or not heading_key(value):
            raise refusal(
                f"--columns {assignment}: expected NAME=HEADING, with NAME one of "
                f"{', '.join(names)} or {IGNORED}, as in --columns member=mp_id,vote=position."
            )
        if name != IGNORED and name in columns.values():
            raise refusal(f"--columns gives two headings for {name}.")
        for heading in value.split("+") if name == IGNORED else [value]:
            if heading_key(heading) in map(heading_key, columns):
                raise refusal(f"--columns gives {heading} two meanings.")
            columns[heading.strip()] = name
    return columns
