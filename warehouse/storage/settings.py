"""The settings that a warehouse stores: names, defaults and what a valid value is."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import click
from duckdb import DuckDBPyConnection

from loaders import read_legislature
from loaders.sql import transaction
from warehouse.errors import WarehouseError

DEPTHS = ("core", "standard", "full")


class Setting(NamedTuple):
    kind: click.ParamType
    default: Any
    description: str


SETTINGS = {
    "depth": Setting(click.Choice(DEPTHS), "standard", "How much is built."),
    "lopsided_cutoff": Setting(
        click.FloatRange(0, 0.5),
        0.03,
        "A roll call is contested when its minority is at least this share of the yeas and nays.",
    ),
    "count_paired_votes": Setting(
        click.BOOL, True, "Whether paired and announced positions count as yeas and nays."
    ),
    "abstentions": Setting(
        click.Choice(("midway", "nay", "ignored")),
        "ignored",
        "Whether an abstention counts midway between yea and nay, as a nay, or not at all.",
    ),
    "independents": Setting(
        click.STRING,
        "none",
        "Party labels that mean no party, with commas between, besides the common ones.",
    ),
    "include_delegates": Setting(
        click.BOOL, False, "Whether the votes of delegates and resident commissioners count."
    ),
    "min_votes": Setting(
        click.IntRange(1, 2**31 - 1), 1, "Contested votes that a member needs to be in a network."
    ),
    "min_participation": Setting(
        click.FloatRange(0, 1),
        0.5,
        "Share of a chamber's contested votes that a person must cast to be ranked.",
    ),
    "left": Setting(
        click.STRING, "none", "The party or member who is put on the left of the ideological scale."
    ),
    "ideology_step": Setting(
        click.FloatRange(0.05, 10),
        0.2,
        "A member's typical move from one term to the next, in standard deviations of the chamber.",
    ),
    "seed": Setting(click.IntRange(0, 2**31 - 1), 1, "Seed of every random search and resample."),
}


def parse_assignments(assignments: Iterable[str]) -> dict[str, str]:
    """Check NAME=VALUE pairs and return the values as they are stored."""
    values = {}
    for assignment in assignments:
        name, _, text = (part.strip() for part in assignment.partition("="))
        if (
            assignment.rstrip().endswith("=")
            and name in SETTINGS
            and SETTINGS[name].default == "none"
        ):
            text = text or "none"
        if name not in SETTINGS or not text:
            raise WarehouseError(
                f"--set {assignment}: expected NAME=VALUE, with NAME one of {', '.join(SETTINGS)}."
            )
        try:
            values[name] = _stored(SETTINGS[name].kind.convert(text, None, None))
        except click.BadParameter as error:
            raise WarehouseError(f"--set {assignment}: {error.message}") from error
        if values[name] == "nan":
            raise WarehouseError(f"--set {assignment}: {text} is not a number.")
    return values


def read_settings(connection: DuckDBPyConnection) -> dict[str, str]:
    return dict(connection.execute("select name, value from meta.settings order by 1").fetchall())


def filled_depths(connection: DuckDBPyConnection) -> tuple[str, ...]:
    return DEPTHS[: DEPTHS.index(read_settings(connection)["depth"]) + 1]


def store_settings(connection: DuckDBPyConnection, changes: Mapping[str, str]) -> None:
    """Apply the changes, and give any setting that the warehouse lacks its default."""
    stored = read_settings(connection)
    wanted = {name: _stored(setting.default) for name, setting in SETTINGS.items()}
    defaults = dict(connection.execute("select name, default_value from meta.settings").fetchall())
    values = wanted | stored
    if legislature := read_legislature(connection):
        wanted["abstentions"] = legislature.abstentions
    if defaults.get("abstentions") != wanted["abstentions"]:
        values["abstentions"] = wanted["abstentions"]
    values |= changes
    if values == stored and defaults["abstentions"] == wanted["abstentions"]:
        return
    with transaction(connection):
        connection.execute("delete from meta.settings")
        for name, setting in SETTINGS.items():
            row = [name, values[name], wanted[name], setting.description]
            connection.execute("insert into meta.settings values (?, ?, ?, ?)", row)


def _stored(value: object) -> str:
    return str(value).lower()
