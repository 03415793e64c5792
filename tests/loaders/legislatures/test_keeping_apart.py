"""One legislature to a warehouse, with nothing of Congress applied to it."""

import pytest

import loaders
from tests.loaders import samples
from tests.loaders.legislatures.made_up import LONG, UNVOTES, VOETEN, legiscan, write, zipped
from warehouse.build import loading, refresh
from warehouse.errors import WarehouseError
from warehouse.storage.location import Location
from warehouse.storage.settings import read_settings, store_settings


def congress(store):
    return write(store, {"v.csv": samples.votes(), "m.csv": samples.members()}, "congress")


def test_the_name_is_needed_once_and_cannot_change(store):
    path = store.write("co.zip", zipped(legiscan()))
    assert "votes.csv is not in Voteview's layout" in store.refusal(path)
    store.load(path, legislature="Colorado")
    assert store.plan(path, legislature=" colorado").is_empty
    for name in ("Kansas", "US Congress"):
        assert "This warehouse holds Colorado" in store.refusal(path, legislature=name)
    kansas = store.write("ks.zip", zipped(legiscan(state="KS", year=2021)))
    assert "these are LegiScan KS files" in store.refusal(kansas, legislature="Colorado")
    assert "never share a warehouse" in store.refusal(*congress(store))


def test_congress_takes_no_other(store):
    store.load(*congress(store))
    table = store.write("t.csv", LONG)
    assert "--legislature NAME" in store.refusal(table)
    assert "holds the US Congress" in store.refusal(table, legislature="Council")


def test_two_layouts_of_the_un_do_not_mix(store):
    write(store, UNVOTES | {"voeten.csv": VOETEN})
    assert "two sources of one" in store.refusal(legislature="UN")


def test_a_table_of_strangers_needs_the_name_again(store):
    store.load(store.write("a.csv", LONG), legislature="Council")
    strangers = store.write("b.csv", "term,member,v\n2,x,yes\n2,y,no\n")
    assert "none of its members is known in Council" in store.refusal(strangers)
    store.load(strangers, legislature="Council")
    assert store.rows("select label from raw.terms order by 1") == [("Term 1",), ("Term 2",)]


@pytest.mark.parametrize(
    ("number", "chamber", "seats"),
    [(118, "Senate", 40), (118, "House", 65), (118, "Assembly", 40), (2023, "Senate", 40)],
)
def test_a_state_in_voteviews_layout_loads_only_under_its_own_name(store, number, chamber, seats):
    ids = range(1, seats + 1)
    files = {
        "m.csv": "congress,chamber,icpsr,state_abbrev,party_code,bioname\n"
        + "".join(f"{number},{chamber},{id},CO,{100 + 100 * (id > 11)},No {id}\n" for id in ids),
        "v.csv": "congress,chamber,rollnumber,icpsr,cast_code\n"
        + "".join(f"{number},{chamber},1,{id},{(1, 6, 7)[id % 3]}\n" for id in ids),
        "r.csv": f"congress,chamber,rollnumber,date\n{number},{chamber},1,1999-05-05\n",
    }
    write(store, files)
    assert "--legislature NAME" in store.refusal(allow_fewer=True)
    plan = store.plan(legislature="Colorado", codes="yea=1+2+3,nay=4+5+6,abstain=7")
    report = loaders.load(store.connection, plan, [loaders.Presidency(2, "A B", 100, 2021, 2025)])
    assert report.notes == []
    assert store.rows("select distinct cast_code from raw.votes order by 1") == [(1,), (6,), (10,)]
    assert store.rows("select chamber, count(*) from raw.members group by 1") == [(chamber, seats)]
    assert store.rows("select date::varchar from raw.rollcalls") == [("1999-05-05",)]


def test_terms_are_chosen_and_unloaded_and_an_emptied_warehouse_is_free(store):
    paths = write(store, UNVOTES, "un")
    assert "nothing for terms 3." in store.refusal(*paths, legislature="UN", congresses=[3])
    store.load(*paths, legislature="UN", congresses=[46])
    with pytest.raises(loaders.LoadError, match=r"^Term 45 is not loaded"):
        loaders.unload(store.connection, [45])
    store.load(*paths)
    loaders.unload(store.connection, [45, 46])
    assert [store.table(name) for name in ("votes", "terms", "topics")] == [[], [], []]
    store.load(*congress(store))
    assert loaders.read_legislature(store.connection) is None


def test_it_never_downloads_and_keeps_the_users_choice_on_abstentions(store, monkeypatch):
    monkeypatch.setattr(
        "loaders.sources.voteview.download.download", lambda *_: pytest.fail("downloaded")
    )
    location, paths = Location.find(str(store.folder / "w.duckdb")), write(store, UNVOTES, "un")

    def load(**options):
        inputs = loading.Inputs(**options)
        loading.load(connection, loading.plan(connection, location, inputs, print), print)
        return read_settings(connection)["abstentions"]

    with refresh.editing(location, print) as connection:
        with pytest.raises(WarehouseError, match="cannot be downloaded"):
            load(legislature="UN")
        assert load(paths=paths, legislature="UN", congresses=[45]) == "midway"
        store_settings(connection, {"abstentions": "ignored"})
        assert load(paths=paths) == "ignored"
        with pytest.raises(WarehouseError, match="cannot be downloaded"):
            load(download=True)
