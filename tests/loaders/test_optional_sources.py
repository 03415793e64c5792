"""Topics and the official record."""

import json
import tarfile
from datetime import date

import pandas as pd

from tests.loaders.samples import rollcalls
from tests.loaders.test_formats import frame

OWN_TOPICS = "Congress,Chamber,Roll Number,Topic,Note\n90,Senate,1,Farms,\n90,Senate,1,Farms,x\n"


def voteview_json():
    rows = json.loads(frame(rollcalls()).to_json(orient="records"))
    rows[0] |= {"clausen_codes": ["Agriculture"], "crs_subjects": ["Corn", "Milk", "Corn"]}
    rows[1] |= {"clausen_codes": None, "crs_policy_area": "Health"}
    return json.dumps(rows)


def scraped(number=5, **fields):
    senator = {"display_name": "Alder (D-AK)", "id": "S001"}
    vote = {
        "bill": {"congress": 90, "number": 7, "title": "A bill on farms.", "type": "s"},
        "category": "passage",
        "chamber": "s",
        "congress": 90,
        "date": "1968-03-01T23:30:00-05:00",
        "number": number,
        "requires": "1/2",
        "session": "1968",
        "vote_id": f"s{number}-90.1968",
        "votes": {"Nay": [], "Yea": ["VP", senator]},
    }
    return json.dumps(vote | fields, indent=2)


def test_voteviews_json_gives_topics_which_outlast_a_later_csv(store):
    store.load(store.write("r.json", voteview_json()))
    store.load(store.write("r.csv", rollcalls().replace("Passed", "Failed")))
    assert [row[2:] for row in store.table("topics")] == [
        (1, "clausen", "Agriculture"),
        (1, "crs_subject", "Corn"),
        (1, "crs_subject", "Milk"),
        (2, "crs_policy_area", "Health"),
    ]


def test_a_users_topics_replace_only_their_own_scheme_and_may_shrink(store):
    store.load(store.write("r.json", voteview_json()))
    longer = store.write("t.csv", OWN_TOPICS + "90,Senate,2,Tax,\n90,Senate,3,,\n")
    assert store.load(longer).row_counts == {"topics": 2}
    assert store.load(store.write("t.csv", OWN_TOPICS)).notes == []
    assert [row[2:] for row in store.table("topics") if row[3] == "user"] == [(1, "user", "Farms")]
    assert len(store.table("topics")) == 5


def test_a_topic_column_added_to_the_roll_calls_is_read(store):
    store.load(store.write("r.csv", frame(rollcalls()).assign(topic="Tax", scheme="Mine").to_csv()))
    assert len(store.table("rollcalls")) == 3
    assert store.table("topics") == [(90, "Senate", n, "mine", "Tax") for n in (1, 2, 3)]


def test_each_scraped_roll_call_is_a_part_of_its_own(store):
    store.load(store.write("s5/data.json", scraped()))
    store.load(store.write("s6/data.json", scraped(6, votes={"Yea": [], "Nay": []})))
    store.load(store.write("s5/data.json", scraped(requires="3/5")))
    assert store.rows("""
        select session, clerk_rollnumber, date, requires, bill_type, bill_number, vice_president
        from raw.official_rollcalls where congress = 90 and chamber = 'Senate' order by all
    """) == [
        (2, 5, date(1968, 3, 1), "3/5", "s", 7, "Yea"),
        (2, 6, date(1968, 3, 1), "1/2", "s", 7, None),
    ]
    assert store.table("official_votes") == []


def test_a_speakers_election_keeps_who_chose_whom(store):
    choices = {"Birch": [{"id": "A1"}, {"id": "B1"}], "Present": [{"id": "C1"}]}
    store.load(store.write("data.json", scraped(chamber="h", category="leadership", votes=choices)))
    assert store.table("official_votes") == [
        (90, "House", 2, 5, member, choice)
        for member, choice in (("A1", "Birch"), ("B1", "Birch"), ("C1", "Present"))
    ]


def test_a_broken_scrape_is_refused(store):
    assert "list of voters" in store.refusal(store.write("data.json", scraped(votes=None)))
    assert "session is 33" in store.refusal(store.write("data.json", scraped(session="1999")))


def test_the_real_record_equals_its_flat_table(store, real_data):
    with tarfile.open(real_data / "official" / "118_votes_json.tar.xz") as archive:
        archive.extractall(store.folder, filter="data")
    assert store.load().notes == []
    flat = pd.read_csv(real_data / "official" / "rollcalls_113_118.csv.gz", dtype=str)
    columns = [name for name in flat if name not in ("yeas", "nays")]
    texts = ", ".join(f"coalesce({name}::varchar, '')" for name in columns)
    expected = flat.query("congress == '118'")[columns].fillna("")
    assert set(store.rows(f"select {texts} from raw.official_rollcalls")) == set(
        expected.itertuples(index=False, name=None)
    )
    assert store.rows("""
        select count(*) from raw.official_votes
        where session = 1 and clerk_rollnumber = 20 and choice = 'McCarthy'
    """) == [(216,)]


def test_real_json_loads_beside_the_csvs_with_every_tag(store, real_data):
    store.load(real_data / "topics", *real_data.glob("voteview/?113_[mr]*"))
    source = pd.read_json(real_data / "topics" / "HS113_rollcalls.json.gz")
    counts = dict(store.rows("select scheme, count(*) from raw.topics group by all"))
    tags = source["crs_subjects"].explode().dropna().reset_index().drop_duplicates()
    assert counts["crs_subject"] == len(tags)
    assert counts["crs_policy_area"] == source["crs_policy_area"].count()
    assert store.rows("""
        select count(distinct (congress, rollnumber)) from raw.topics where scheme = 'user'
    """) == [(17_606,)]
