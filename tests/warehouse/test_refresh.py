import os
import shutil

import pytest

import warehouse
from loaders.simulation import Scenario, write_simulation
from tests.running import rollcall
from tests.warehouse.small_history import differing_tables, edit, flip_votes, rows

NETWORKS_RECOMPUTED = """
    select distinct chamber[1] || congress from meta.input_hashes
    where model = 'int_network_fits'
        and build_id = (select arg_max(build_id, rowid) from meta.builds)
    order by all
"""


def use_one_core():
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])


def test_an_incremental_build_recomputes_what_changed_and_equals_a_fresh_one(small, tmp_path):
    flip_votes(small.files, "H111")
    edit(small.files, "S110_members", lambda m: m.assign(party_code=m.party_code[::-1].to_numpy()))
    edit(small.files, "H109_members", lambda m: m.assign(nominate_dim1=m.nominate_dim2))
    edit(small.files, "H109_votes", lambda votes: votes.assign(prob="50"))
    # This Senate loses its network, so its rows must go.
    edit(small.files, "S003_votes", lambda votes: votes.assign(cast_code="1"))

    with warehouse.connect(small.path) as reader:
        before = reader.execute("from polarization").fetchall()
        rollcall("build", small.files, warehouse=small.path)
        assert reader.execute("from polarization").fetchall() == before
        assert rows(small.path, "from polarization") != before
    assert rows(small.path, NETWORKS_RECOMPUTED) == [("H111",), ("S110",), ("S3",)]

    for path in small.files.glob("[HS][0-9]*"):
        edit(
            small.files, path.name.split(".")[0], lambda table: table.sample(frac=1, random_state=1)
        )
    fresh = tmp_path / "raw.duckdb"  # Named like a schema, which DuckDB can take for ambiguous.
    rollcall("build", small.files, "--depth=full", warehouse=fresh, preexec_fn=use_one_core)
    assert differing_tables(small.path, fresh) == []


def test_new_descriptions_reach_the_tables_and_no_network_is_fitted_again(small_core):
    edit(small_core.files, "H111_rollcalls", lambda rollcalls: rollcalls.assign(vote_desc="New"))
    rollcall("build", small_core.files, warehouse=small_core.path)
    described = "select distinct congress, chamber from rollcalls where description = 'New'"
    assert rows(small_core.path, described) == [(111, "House")]
    assert rows(small_core.path, NETWORKS_RECOMPUTED) == []


def test_nothing_runs_when_nothing_changed(small):
    published = small.path.stat().st_ino
    assert "is up to date" in rollcall("build", small.files, warehouse=small.path)
    assert small.path.stat().st_ino == published


def test_a_lesser_depth_does_less_and_publishes_the_same_columns(small_core, demo_path):
    published = """
        select schema_name, table_name, column_index, column_name, data_type, comment
        from duckdb_columns()
        where not internal and schema_name not in ('staging', 'intermediate')
        order by all
    """
    assert rows(small_core.path, published) == rows(demo_path, published)
    built = "select table_name from duckdb_tables() where schema_name = 'intermediate'"
    assert set(rows(small_core.path, built)) < set(rows(demo_path, built))


def test_settings_take_effect_and_stay_and_a_lesser_depth_leaves_nothing_stale(small):
    changes = [
        "count_paired_votes=no",
        "include_delegates=true",
        "lopsided_cutoff=0.4",
        "min_votes=3",
    ]
    rollcall("build", "--depth=core", *(f"--set={c}" for c in changes), warehouse=small.path)

    # The two paired votes no longer count, which leaves the second roll call at 1 to 1.
    assert rows(small.path, "select yeas, nays from rollcalls where congress = 6")[1] == (1, 1)
    assert rows(
        small.path, "from member_scores semi join (from members where is_delegate) using (icpsr)"
    )
    assert rows(small.path, "select min(contested_votes) >= 3 from member_scores") == [(True,)]
    assert rows(
        small.path,
        "select min(least(yeas, nays) / (yeas + nays)) from rollcalls where is_contested",
    ) >= [(0.4,)]

    assert not rows(small.path, "from replication.polarization")
    assert not rows(small.path, "from members where caucus_party is not null")
    [(reason,)] = rows(small.path, "select reason from meta.skipped where analysis = 'chambers'")
    assert "--depth standard" in reason
    assert "Not drawn: " in rollcall("report", warehouse=small.path)

    flip_votes(small.files)
    output = rollcall("build", small.files, warehouse=small.path)
    assert "lopsided_cutoff=0.4 (default 0.03)" in output
    assert rows(small.path, "select arg_max(recomputed, rowid) from meta.builds") == [("H111",)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--set", "cutoff=1"], "NAME one of depth, lopsided_cutoff"),
        (["--set", "lopsided_cutoff=3"], "not in the range"),
        (["--set", "lopsided_cutoff=nan"], "nan"),
        (["--congresses", "119-110"], "not a number or a range"),
        (["--congresses", "110"], "give it a PATH"),
        (["no such folder"], "does not exist"),
    ],
)
def test_bad_options_are_named(small, arguments, message):
    assert message in rollcall("build", *arguments, warehouse=small.path, succeeds=False)


def test_a_new_congress_past_the_seeds_renames_no_earlier_bloc(demo_path, tmp_path):
    path = shutil.copy(demo_path, tmp_path / "demo.duckdb")
    write_simulation(tmp_path / "files", Scenario(range(80, 121)))
    rollcall("build", tmp_path / "files", "--congresses=120", warehouse=path)
    blocs = "select level, congress, chamber, person_id, bloc_id, label from bloc_members"
    assert set(rows(demo_path, blocs)) < set(rows(path, blocs))
    assert rows(path, NETWORKS_RECOMPUTED) == [("H120",), ("S120",)]
    assert (
        rows(path, "select is_majority_inferred from chambers where congress = 120")
        == [(True,)] * 2
    )
