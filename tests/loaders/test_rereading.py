"""An older raw schema is brought up to date, and its files are read again for what is new."""

import pytest

import loaders
from loaders import catalog, upgrading
from loaders.engine.record import count_parts
from tests.loaders.samples import Warehouse, joined, members, rollcalls, votes

ADDED = [
    column.name for column in catalog.REGISTRY.by_table["rollcalls"].columns if column.since > 1
]


def with_thresholds(text, threshold="2/3"):
    header, *lines = text.splitlines()
    return "\n".join([f"{header},majority_requirement", *(f"{n},{threshold}" for n in lines), ""])


def later(text):
    return text.replace("\n90,", "\n91,").replace("1967", "1969")


def as_first_released(store):
    """Take out what the first reader did not store, and upgrade the schema."""
    first = ", ".join(
        name for name in catalog.REGISTRY.by_table["rollcalls"].names if name not in ADDED
    )
    store.connection.execute(f"""
        {"".join(f"alter table raw.rollcalls drop column {name};" for name in ADDED)}
        alter table raw.rollcalls drop column rollcall_id;
        alter table meta.sources drop column reader_version;
        drop table raw.topics;
        update raw.parts set digest = (
            select printf('%x', sum(hash(hash({first}))))
            from raw.rollcalls where congress = parts.congress
        )
        where table_name = 'rollcalls' and is_current
    """)
    loaders.create_schema(store.connection)
    upgrading.from_format_2(store.connection)
    # These tests are about the roll calls file, so the members file counts as read already.
    store.connection.execute("update meta.sources set reader_version = 2 where kind = 'members'")


def thresholds(store):
    return store.rows(
        "select distinct congress, majority_requirement from raw.rollcalls order by 1"
    )


def load_nothing(store):
    plan = loaders.plan_load(store.connection, [])
    return plan, loaders.load(store.connection, plan)


@pytest.fixture
def old(store):
    store.write("v.csv", votes())
    store.write("m.csv", members())
    store.write("r.csv", with_thresholds(joined(rollcalls(), later(rollcalls()))))
    store.load()
    as_first_released(store)
    return store


def test_a_new_column_is_filled_from_the_file_and_the_votes_are_left_alone(old):
    assert thresholds(old) == [(90, None), (91, None)]
    before = loaders.loaded_fingerprint(old.connection)
    plan, _ = load_nothing(old)
    assert ([source.path.name for source in plan.rereads], plan.sources) == (["r.csv"], [])
    assert loaders.loaded_fingerprint(old.connection) != before
    fresh = Warehouse(old.folder)
    fresh.load()
    for query in ("from raw.parts order by all", "select * exclude (source_id) from raw.rollcalls"):
        assert sorted(old.rows(query)) == sorted(fresh.rows(query))
    assert old.plan().is_empty


def test_a_file_that_is_given_again_is_read_once(old):
    plan = old.plan()
    assert ([source.path.name for source in plan.sources], plan.rereads) == (["r.csv"], [])
    loaders.load(old.connection, plan)
    assert thresholds(old) == [(90, "2/3"), (91, "2/3")]


def test_stored_digests_stay_true(old):
    stored = old.rows("select digest from raw.parts where table_name = 'rollcalls' order by all")
    plan = loaders.plan_load(old.connection, [])
    labels = {source.id: source.layout.label for source in plan.rereads}
    assert (
        sorted((o.digest,) for o in count_parts(old.connection, catalog.REGISTRY, labels)) == stored
    )


@pytest.mark.parametrize("is_gone", [True, False], ids=["gone", "edited"])
def test_without_the_file_every_row_is_kept_and_the_file_is_named(old, is_gone):
    rows, path = old.table("rollcalls"), old.write("r.csv", rollcalls())
    if is_gone:
        path.unlink()
    plan, _ = load_nothing(old)
    (note,) = plan.notes
    assert plan.is_empty
    assert str(path) in note
    assert "to add the majority required" in note
    assert old.table("rollcalls") == rows


def test_replaced_and_unloaded_parts_do_not_come_back(old):
    old.load(old.folder / "r.csv")
    old.load(old.write("r90.csv", with_thresholds(rollcalls(), "3/5")))
    old.connection.execute("update meta.sources set reader_version = 1")
    load_nothing(old)
    assert thresholds(old) == [(90, "3/5"), (91, "2/3")]
    loaders.unload(old.connection, [90])
    old.connection.execute("update meta.sources set reader_version = 1")
    load_nothing(old)
    assert thresholds(old) == [(91, "2/3")]


def test_a_file_that_todays_reader_refuses_keeps_its_rows(old, monkeypatch):
    rows = old.table("rollcalls")
    plan = loaders.plan_load(old.connection, [])
    monkeypatch.setattr("loaders.reading.text.MAX_LINE_LENGTH", 20)
    (note,) = loaders.load(old.connection, plan).notes
    assert note.startswith("Kept the rows that were loaded earlier")
    assert old.table("rollcalls") == rows
