"""`rollcall cite`: the works behind a warehouse, and exactly which data it holds."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from importlib.metadata import version
from typing import NamedTuple

import click
from duckdb import DuckDBPyConnection

from loaders import Part, read_legislature
from loaders.catalog import REGISTRY
from loaders.engine.parts import describe
from warehouse.cli.options import warehouse_option
from warehouse.storage.database import explaining_old_format, is_simulated, open_published
from warehouse.storage.location import Location


class Work(NamedTuple):
    key: str
    authors: tuple[str, ...]
    """A person is "Surname, Given". Anything else is an organisation."""
    title: str
    where: str = ""
    year: int | None = None
    """A website has none, since it changes. It takes the year in which it was last read."""


class File(NamedTuple):
    name: str
    sha256: str
    loaded_at: datetime
    parts: list[Part]


PAPERS = (
    Work(
        "waugh",
        ("Waugh, Andrew", "Pei, Liuyi", "Fowler, James", "Mucha, Peter", "Porter, Mason"),
        "Party Polarization in Congress: A Network Science Approach",
        "arXiv:0907.3509",
        2009,
    ),
    Work(
        "sinclair",
        ("Sinclair, Betsy", "Masket, Seth", "Victor, Jennifer", "Koger, Gregory"),
        "Agreement Scores, Ideal Points, and Legislative Polarization",
    ),
)
_VOTEVIEW = Work(
    "voteview",
    (
        *("Lewis, Jeffrey B.", "Poole, Keith", "Rosenthal, Howard"),
        *("Boche, Adam", "Rudkin, Aaron", "Sonnet, Luke"),
    ),
    "Voteview: Congressional Roll-Call Votes Database",
    "https://voteview.com",
)
_KING = Work("king", ("King, Gary",), "US House returns, 1896-1992", "ICPSR study 6311")
_UNITEDSTATES = ("The unitedstates project",)
# By kind of file. A kind that is not here, such as the economy, is a table of the user's own.
CONGRESS = dict.fromkeys(("votes", "members", "rollcalls", "parties", "ORD"), _VOTEVIEW) | {
    "legislators": Work(
        "legislators",
        _UNITEDSTATES,
        "congress-legislators",
        "https://github.com/unitedstates/congress-legislators",
    ),
    "official record": Work(
        "official",
        _UNITEDSTATES,
        "The House's and Senate's roll calls",
        "https://github.com/unitedstates/congress",
    ),
    "King returns": _KING,
    "King exceptions": _KING,
    "Jacobson returns": Work("jacobson", ("Jacobson, Gary",), "Data on US House elections"),
    "MIT returns": Work(
        "mit", ("MIT Election Data and Science Lab",), "US House returns", "doi:10.7910/DVN/IG0UN2"
    ),
}
# By adapter. A plain table, or one that only borrows Voteview's layout, could be anyone's.
ELSEWHERE = {
    "LegiScan": Work(
        "legiscan", ("LegiScan",), "Legislative datasets (CC BY 4.0)", "https://legiscan.com"
    ),
    "Voeten": Work(
        "voeten",
        ("Voeten, Erik", "Strezhnev, Anton", "Bailey, Michael"),
        "United Nations General Assembly Voting Data",
        "doi:10.7910/DVN/LEJUQZ",
    ),
    "UNDL": Work(
        "undl",
        ("United Nations Dag Hammarskjöld Library",),
        "General Assembly Voting Data",
        "https://digitallibrary.un.org/record/4060887",
    ),
    "unvotes": Work(
        "unvotes",
        ("Voeten, Erik",),
        "Data and Analyses of Voting in the UN General Assembly",
        "Routledge Handbook of International Organization, through the R package unvotes",
        2013,
    ),
}
# Braces are spelled out, because BibTeX counts even escaped ones.
_TEX = str.maketrans(
    {character: f"\\{character}" for character in "#$%&_"}
    | {
        "\\": r"\textbackslash{}",
        "{": r"\textbraceleft{}",
        "}": r"\textbraceright{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
    }
)


@click.command()
@click.option("--format", "style", type=click.Choice(["text", "bibtex"]), default="text")
@click.option("--files", is_flag=True, help="List every file with its own hash.")
@warehouse_option
def cite(style: str, files: bool, path: str | None) -> None:
    """Print the citations, and the vintage of the published data with its hashes."""
    published = Location.find(path).published
    with closing(open_published(published)) as connection, explaining_old_format(connection):
        legislature = read_legislature(connection)
        name, source = legislature[:2] if legislature else ("US Congress", "")
        loaded = _files_by_kind(connection)
        if is_simulated(connection):
            name, known = "SIMULATED DATA, from no real legislature", {}
            loaded = {"simulated files": [file for kind in loaded.values() for file in kind]}
        elif legislature:
            work = ELSEWHERE.get(source.split()[0])
            known = {"votes": work} if work else {}
        else:
            known = CONGRESS
        vintage = [f"{name}.", *_vintage(connection, loaded, files, bool(legislature))]
        if (own := [kind for kind in loaded if kind not in known]) and not is_simulated(connection):
            vintage.append(f"Also credit the source of your own files of {', '.join(own)}.")
    works = _sources(loaded, known) + list(PAPERS)
    lines = [_printable(line) for line in vintage]
    click.echo(_bibtex(works, lines) if style == "bibtex" else _text(works, lines))


def _files_by_kind(connection: DuckDBPyConnection) -> dict[str, list[File]]:
    """Return the files that still supply rows. Their folders are private, and are left out."""
    rows = connection.execute("""
        select
            split_part(kind, ',', 1) as kind_name, parse_filename(path, 'both_slash') as name,
            sha256, loaded_at, list((table_name, congress, part))
        from meta.sources
        inner join raw.parts using (source_id)
        where is_current
        group by all
        order by kind_name, name, sha256
    """).fetchall()
    loaded = defaultdict(list)
    for kind, name, sha256, loaded_at, parts in rows:
        loaded[kind].append(File(name, sha256, loaded_at, [Part(*part) for part in parts]))
    return dict(sorted(loaded.items(), key=lambda item: (item[0] != "votes", item[0].lower())))


def _sources(loaded: dict[str, list[File]], known: dict[str, Work]) -> list[Work]:
    years: dict[Work, int] = defaultdict(int)
    for kind, files in loaded.items():
        if work := known.get(kind):
            years[work] = max(years[work], *(file.loaded_at.year for file in files))
    return [
        work._replace(year=work.year or (year if work.where.startswith("https") else None))
        for work, year in years.items()
    ]


def _vintage(
    connection: DuckDBPyConnection, loaded: dict[str, list[File]], by_file: bool, by_label: bool
) -> Iterator[str]:
    if by_label:  # Another legislature's terms have numbers that mean nothing to a reader.
        labels = connection.execute("select label from terms order by congress").fetchall()
        yield f"Terms: {'; '.join(label for (label,) in labels)}."
    [(last,)] = connection.execute("select max(votes_through) from polarization").fetchall()
    if last:
        yield f"The last dated vote is of {last}."
    for kind, files in loaded.items():
        parts = (part for file in files for part in file.parts if part.congress)
        listed = (part for part in parts if REGISTRY.by_table[part.table].is_listed)
        extent = "" if by_label else describe(listed)
        days = sorted({str(file.loaded_at.date()) for file in files})
        hashes = sorted({file.sha256 for file in files})
        yield (
            f"{kind[0].upper()}{kind[1:]}{f' ({extent})' if extent else ''}: "
            f"{len(hashes):,} file{'s' * (len(hashes) > 1)}, "
            f"read {' to '.join(dict.fromkeys((days[0], days[-1])))}, SHA-256 {_combined(hashes)}."
        )
        if by_file:
            yield from (f"  {file.sha256}  {file.name}" for file in files)
    changed = connection.execute(
        "select name || '=' || value from meta.settings where value <> default_value order by name"
    ).fetchall()
    yield f"Settings: {', '.join(setting for (setting,) in changed) or 'the defaults'}."


def _combined(hashes: list[str]) -> str:
    """Return one file's own hash, or the hash of several files' hashes, a line each."""
    if len(hashes) == 1:
        return hashes[0]
    return hashlib.sha256("".join(f"{one}\n" for one in hashes).encode()).hexdigest()


def _printable(text: str) -> str:
    """Keep a user's name from breaking the line or steering the terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)


def _software() -> str:
    return f"Roll-call warehouse {version('rollcall-warehouse')}"


def _text(works: list[Work], vintage: list[str]) -> str:
    citations = []
    for work in works:
        authors = "; ".join(work.authors) + (f" ({work.year})" if work.year else "")
        citations.append(". ".join(filter(None, (authors, work.title, work.where))) + ".")
    return "\n\n".join([*citations, f"{_software()}: " + "\n".join(vintage)])


def _bibtex(works: list[Work], vintage: list[str]) -> str:
    entries = [
        _entry(
            work.key,
            author=" and ".join(name if "," in name else f"{{{name}}}" for name in work.authors),
            title=f"{{{work.title.translate(_TEX)}}}",
            howpublished=work.where.translate(_TEX),
            year=str(work.year or ""),
        )
        for work in works
    ]
    note = "\n    ".join(line.translate(_TEX) for line in vintage)
    own = _entry("warehouse", key="Roll-call warehouse", title=f"{{{_software()}}}", note=note)
    return "\n\n".join([*entries, own])


def _entry(name: str, /, **fields: str) -> str:
    lines = [f"  {field} = {{{value}}}" for field, value in fields.items() if value]
    return ",\n".join([f"@misc{{{name}", *lines]) + "\n}"
