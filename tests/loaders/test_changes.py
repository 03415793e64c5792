"""What loads and unloads record in meta.changes, and the lines that tell it."""

import pytest

import loaders
from tests.loaders.samples import IDS, joined, members, ord_file, rollcalls, votes
from warehouse import WarehouseError
from warehouse.build import loading
from warehouse.storage.location import Location


def publish(store, build="a build"):
    """Do to the changes what publishing does, and return those that were pending."""
    pending = store.rows("select * exclude (build_id) from meta.changes where build_id is null")
    store.connection.execute(f"""
        create table if not exists meta.builds (build_id varchar);
        insert into meta.builds values ('{build}');
        update meta.changes set build_id = '{build}' where build_id is null
    """)
    return pending


def write_senate(store):
    for name, text in (("v.csv", votes()), ("m.csv", members()), ("r.csv", rollcalls())):
        store.write(name, text)


def test_a_refresh_tells_new_roll_calls_members_and_corrections(store):
    write_senate(store)
    store.load()
    assert publish(store, "first") == [("new_chamber", 90, "Senate", "Loaded 30 votes.")]

    newer = votes(rollcalls=5) + "90,Senate,5,1011,1,\n"
    store.write("v.csv", newer.replace("1,1001,1,", "1,1001,6,").replace("3,1002,1,", "3,1002,6,"))
    store.write("m.csv", members(ids=[*IDS, 1011]).replace("1003,41,0,AL,100", "1003,41,0,AL,200"))
    store.write("r.csv", rollcalls(["1967-01-11", "1967-02-02", "1967-02-13"]))
    store.load()
    assert [kind for kind, *_ in publish(store, "second")] == [
        *("new_rollcalls", "corrected_votes", "new_members", "corrected_members", "corrected_dates")
    ]
    assert loaders.change_lines(store.connection) == [
        "Senate 90: 2 new roll calls: 4-5.",
        "Senate 90: 2 votes corrected, on roll calls 1, 3.",
        "Senate 90: 1 new member: MUÑOZ, No1011.",
        "Senate 90: 1 member corrected: MUÑOZ, No1003.",
        "Senate 90: 1 date corrected: roll call 2 from 1967-02-01 to 1967-02-02.",
    ]
    publish(store, "third")
    assert loaders.change_lines(store.connection) == []


def test_new_scores_are_not_told_as_corrected_votes(store):
    write_senate(store)
    store.load()
    publish(store)
    store.write("v.csv", votes().replace("99.5", "80"))
    store.write("m.csv", members().replace("-0.25", "-0.3"))
    store.load()
    [(kind, _, _, description)] = publish(store)
    assert kind == "revised_scores"
    assert description.startswith("10 members with revised NOMINATE scores")


def test_only_the_chamber_that_differs_is_told_when_one_file_holds_many(store):
    store.load(store.write("v.csv", joined(votes(), votes(91), votes(91, "House"))))
    publish(store)
    store.write("v.csv", joined(votes(), votes(91, rollcalls=2), votes(91, "House")))
    store.load(allow_fewer=True)
    assert publish(store) == [("removed_rollcalls", 91, "Senate", "1 roll call removed: 3.")]


def test_a_load_of_many_chambers_is_told_in_two_lines(store):
    store.load(store.write("v.csv", joined(*(votes(congress) for congress in range(1, 31)))))
    publish(store)
    assert loaders.change_lines(store.connection) == [
        "New chambers: Senate 1-30.",
        "meta.changes describes all 30 changes.",
    ]


@pytest.fixture
def loaded(store):
    write_senate(store)
    store.write("HS_votes.csv", joined(votes(90, "House"), votes(91)))
    store.write("HS_members.csv", joined(members(90, "House"), members(91)))
    store.load()
    publish(store)
    return store


def places(store):
    return store.rows("""
        select congress, chamber from raw.votes union select congress, chamber from raw.members
        union select congress, chamber from raw.rollcalls
        order by all
    """)


def test_unloading_a_chamber_names_it_and_leaves_the_rest_until_it_is_loaded_again(loaded):
    before, said = [loaded.table(name) for name in ("votes", "members", "rollcalls")], []
    fingerprint = loaders.loaded_fingerprint(loaded.connection)
    loading.unload(loaded.connection, {90}, "senate", said.append)
    assert said == ["Senate 90: Unloaded rows: 10 members, 3 rollcalls, 30 votes."]
    assert places(loaded) == [(90, "House"), (90, "President"), (91, "President"), (91, "Senate")]
    assert [row[:3] for row in publish(loaded)] == [("unloaded", 90, "Senate")]
    assert loaded.rows("select count(*) from meta.sources") == [(2,)]
    assert loaders.loaded_fingerprint(loaded.connection) != fingerprint
    loaded.load()
    assert [loaded.table(name) for name in ("votes", "members", "rollcalls")] == before


def test_a_congress_goes_with_its_president_though_its_file_supplies_another(loaded):
    loaders.unload(loaded.connection, [90])
    assert places(loaded) == [(91, "President"), (91, "Senate")]
    assert loaded.rows("select distinct parts from meta.sources") == [("Senate 91",)]
    plan = loading.plan(
        loaded.connection,
        Location.find(str(loaded.folder / "w.duckdb")),
        loading.Inputs(base_url="nowhere"),
        print,
    )
    assert plan.is_empty
    loaded.load(loaded.folder / "HS_votes.csv")
    assert (90, "House") in places(loaded)


@pytest.mark.parametrize(
    ("congresses", "chamber", "absent"),
    [([90, 92], None, "Congress 92"), ([91], "House", "House 91")],
)
def test_unloading_what_is_not_loaded_changes_nothing(loaded, congresses, chamber, absent):
    before = places(loaded)
    with pytest.raises(loaders.LoadError, match=f"{absent} is not loaded.*House 90; Senate 90-91"):
        loaders.unload(loaded.connection, congresses, chamber)
    assert places(loaded) == before


def test_an_emptied_warehouse_keeps_no_row_or_mark_and_does_not_download(store):
    store.load(store.write("sen90kh.ord", ord_file()))
    store.load(store.write("sen90kh.ord", ord_file(order=(1, 2))), allow_fewer=True)
    loaders.unload(store.connection, [90])
    raw = store.rows("select table_name from duckdb_tables() where schema_name = 'raw'")
    assert [name for (name,) in raw if store.rows(f"from raw.{name}")] == []
    location = Location.find(str(store.folder / "w.duckdb"))
    with pytest.raises(WarehouseError, match="Everything was unloaded"):
        # An address that is refused unasked, should the guard ever fail.
        loading.plan(store.connection, location, loading.Inputs(base_url="nowhere"), print)
