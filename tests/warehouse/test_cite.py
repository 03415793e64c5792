"""`rollcall cite`, on files that went through the real loaders."""

import hashlib
import re
from contextlib import closing

import duckdb
import pytest
from click.testing import CliRunner

from loaders import catalog
from tests.loaders import samples
from warehouse.cli.cite import CONGRESS, ELSEWHERE
from warehouse.cli.commands import rollcall
from warehouse.storage.database import attach
from warehouse.storage.migrations import migrate

TABLE = "member,rollcall,vote,term\n" + "".join(
    f"{member},{number},{'yes' if number <= place else 'no'},Spring 2020\n"
    for number in range(1, 4)
    for place, member in enumerate("abcd")
)


def cite(path, *options):
    result = CliRunner().invoke(rollcall, ["cite", "--warehouse", str(path), *options])
    assert result.exit_code == 0, repr(result.exception)
    return result.output


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


@pytest.fixture
def publish(tmp_path):
    """Load each set of files in turn. Two views stand in for a build, which would take seconds."""

    def publish(*loads, then="", **options):
        with closing(duckdb.connect()) as connection:
            attach(connection, tmp_path / "w.duckdb", read_only=False)
            migrate(connection, 0)
            store = samples.Warehouse(tmp_path / "private", connection)
            for files in loads:
                store.load(*(store.write(*file) for file in files.items()), **options)
            connection.execute(f"""
                create view polarization as select max(date) as votes_through from raw.rollcalls;
                create view terms as select distinct congress, label from raw.terms;
                {then}
            """)
        return tmp_path / "w.duckdb"

    return publish


def test_it_names_the_loaded_sources_and_hashes_the_files_still_in_use(publish):
    first, second = samples.votes(90), samples.votes(91)
    members = samples.joined(samples.members(90), samples.members(91))
    path = publish(
        {"old.csv": first.replace("99.5", "80"), "members.csv": members},
        {"a.csv": first, "b.csv": second, "dates.csv": samples.rollcalls()},
        then="update meta.sources set loaded_at = '2024-03-01';"
        "update meta.settings set value = '7' where name = 'seed'",
    )
    text = cite(path, "--files")
    both = sha256("".join(f"{one}\n" for one in sorted(map(sha256, (first, second)))))
    assert "Sonnet, Luke (2024). Voteview" in text
    assert "Sinclair, Betsy; Masket, Seth; Victor, Jennifer; Koger, Gregory." in text
    assert f"Votes (Senate 90-91): 2 files, read 2024-03-01, SHA-256 {both}." in text
    assert f"Members (Senate 90-91): 1 file, read 2024-03-01, SHA-256 {sha256(members)}." in text
    assert f"{sha256(second)}  b.csv" in text
    assert "The last dated vote is of 1967-02-13." in text
    assert "Settings: seed=7." in text
    assert not re.search("old.csv|private|Jacobson|MIT|LegiScan|SIMULATED|your own", text)
    assert "b.csv" not in cite(path)


def test_another_legislature_is_not_credited_to_voteview_and_its_name_stays_text(publish):
    name = r"R&D} \input{x} 100% #1_"
    path = publish({"odd\x7f$.csv": TABLE}, legislature=name)
    text = cite(path, "--files")
    assert name in text
    assert "Terms: Spring 2020." in text
    assert f"{sha256(TABLE)}  odd $.csv" in text
    assert "your own files of votes" in text
    assert "Voteview" not in text

    bibtex = cite(path, "--files", "--format", "bibtex")
    assert re.findall(r"^@misc\{(\w+),", bibtex, re.MULTILINE) == ["waugh", "sinclair", "warehouse"]
    assert r"R\&D\textbraceright{} \textbackslash{}input\textbraceleft{}x" in bibtex
    assert not re.search(r"(?<!\\)[#$%&_]", bibtex)
    assert all(entry.count("{") == entry.count("}") for entry in bibtex.split("\n\n"))


def test_a_known_source_of_another_legislature_is_credited(publish):
    change = "update raw.legislature set source = 'LegiScan CO'"
    text = cite(publish({"votes.csv": TABLE}, legislature="Somewhere", then=change))
    assert text.startswith("LegiScan (")
    assert "your own" not in text


def test_the_credits_follow_the_loaders_names():
    assert set(CONGRESS) <= {kind.name for kind in catalog.KINDS}
    assert {adapter.name for adapter in catalog.ADAPTERS} ^ set(ELSEWHERE) == {
        "table",
        "Voteview layout",
    }


@pytest.mark.parametrize("style", ["text", "bibtex"])
def test_simulated_data_is_labelled_and_credited_to_nobody(demo_path, style):
    text = cite(demo_path, "--format", style)
    assert "SIMULATED DATA" in text
    assert not re.search("Voteview|Jacobson|MIT|your own", text)


def test_the_corpus_credits_every_source(corpus_path):
    bibtex = cite(corpus_path, "--format", "bibtex")
    keys = set(re.findall(r"^@misc\{(\w+),", bibtex, re.MULTILINE))
    assert keys >= {"voteview", "king", "jacobson", "mit", "legislators"}
    assert "author = {{MIT Election Data and Science Lab}}" in bibtex
    assert "Votes (House 1-117; Senate 1-118): 235 files" in bibtex
