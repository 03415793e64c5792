"""Every macro, view, recipe and Python function, timed on warehouses that are already built.

Run `python -m tests.benchmarks.queries WAREHOUSE...`. Each gets a column of milliseconds, with a
dash where it lacks what a call needs, such as parties.
"""

import re
import sys
import time
from functools import partial
from pathlib import Path

import duckdb
import pandas as pd

import warehouse
from warehouse.storage.location import PROJECT_FOLDER

COOKBOOK = (PROJECT_FOLDER.parent / "docs/guide/cookbook.md").read_text("utf-8")
# The chamber with the most votes, its two longest careers, and its later half.
SUBJECT = """
    with busiest as (
        select congress, chamber, median(date)::date as middle, max(rollnumber) as rollnumber
        from rollcalls group by all order by sum(yeas + nays) desc limit 1
    )
    select *, (
        select list(person_id order by terms desc, person_id)[:2] from (
            select person_id, count(*) as terms from member_scores group by all
            having bool_or((congress, chamber) = (busiest.congress, busiest.chamber))
        )
    ) from busiest
"""
CALLS = """
    find_members({one})
    member_profile({one})
    find_rollcalls('health')
    find_rollcalls({bill})
    scorecard('key_votes')
    ideology_draws({place})
    vote_breakdown({place}, {rollnumber})
    compare_members({one}, {other}, by_congress := true)
    split_votes({one}, {other})
    closest_allies({one})
    closest_opponents({one})
    cross_party_pairs({place})
    slice_rollcalls({place}, {filter})
    slice_votes({place}, [{one}, {other}])
    slice_agreement({place}, {filter})
    modularity_by({place}, 'community')
    modularity_by({place}, 'community', {filter})
    modularity_of({place}, 'bloc')
    bloc_test({place}, 'bloc')
    slice_communities({place}, {filter})
    slice_ideal_points({place}, {filter})
    votes where {there} and rollnumber = {rollnumber}
    absences where {there}
    agreement where {there}
    member_pairs where {there} and person_id_a = {one}
    person_agreement where person_id_a = {one}
    career_agreement where person_id_a = {one}
    party_tallies where {there}
    party_defections where {there}
    party_defections where person_id = {one}
    surprising_votes where {there}
    surprising_votes where person_id = {one}
"""


def calls(connection):
    """Return a function for each feature, by its name."""
    [(congress, chamber, middle, rollnumber, (one, other))] = connection.sql(SUBJECT).fetchall()
    [(bill,)] = connection.sql("select coalesce(mode(bill_id), 'none') from rollcalls").fetchall()
    values = {
        "bill": f"'{bill}'",
        "place": f"{congress}, '{chamber}'",
        "there": f"congress = {congress} and chamber = '{chamber}'",
        "filter": f"since := '{middle}'",
        "rollnumber": rollnumber,
        "one": f"'{one}'",
        "other": f"'{other}'",
    }
    connection.execute(f"""
        create temp table bloc as
        select person_id from member_scores where {values["there"]} order by hash(icpsr) limit 30;
        create temp table key_votes as
        select congress, chamber, rollnumber, 'yea' as position from rollcalls
        where is_contested order by hash(congress, chamber, rollnumber) limit 50
    """)
    queries = {call: f"from {call.format(**values)}" for call in re.findall(r"\S.*", CALLS)}
    queries |= dict(re.findall(r"### (.*)\n\n```sql\n([^`]*)```", COOKBOOK))
    found = {name: lambda q=query: connection.execute(q).df() for name, query in queries.items()}
    for function in (warehouse.agreement_matrix, warehouse.vote_matrix, warehouse.graph):
        found[f"warehouse.{function.__name__}"] = partial(function, connection, congress, chamber)
    return found


def milliseconds(call, clock):
    """Time a second call, since the first also reads the file and imports."""
    try:
        call()
    except duckdb.InvalidInputException:
        return None
    start = clock()
    call()
    return round(1000 * (clock() - start))


def time_queries(paths, clock=time.perf_counter):
    columns = {}
    for path in map(Path, paths):
        with warehouse.connect(path) as connection:
            timed = {name: milliseconds(call, clock) for name, call in calls(connection).items()}
        columns[path.stem] = pd.Series(timed, dtype=float)
    print(pd.DataFrame(columns).to_string(na_rep="-", float_format="{:.0f}".format))


if __name__ == "__main__":
    time_queries(sys.argv[1:])
