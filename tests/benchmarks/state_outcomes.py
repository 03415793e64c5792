"""The states' outcomes and types, on sessions other than those that the rules were written on.

Run it as `python -m tests.benchmarks.state_outcomes FOLDER`, which keeps its warehouses there.
Outcomes are held against what the warehouse does not know: each constitution's thresholds.
"""

import os
import sys
from pathlib import Path

import warehouse
from tests.running import rollcall

# Each state's files, and the yeas that pass a bill and override a veto in its House and Senate.
STATES = {
    "Arizona": ("legiscan_history/AZ/*", (31, 16), (40, 20)),
    "Colorado": ("legiscan_history/CO/*", (33, 18), (44, 24)),
    "Georgia": ("legiscan_history/GA/*", (91, 29), (120, 38)),
    "Kansas": ("legiscan_history/KS/*", (63, 21), (84, 27)),
    "Michigan": ("legiscan/MI_2021*", (56, 20), (74, 26)),
    # It counts those present, and its files have no history.
    "Rhode Island": ("legiscan/RI_2020_loose", None, None),
}
SEEN_TERM = 20230

SHARES = f"""
    select
        count(distinct congress) as sessions, count(*) as rollcalls,
        round(100 * count(is_passed) / count(*), 1) as with_outcome,
        round(100 * avg((vote_type <> 'other')::integer), 1) as with_type,
        count(*) filter (outcome_source = 'tally') as by_tally
    from rollcalls where congress <> {SEEN_TERM}
"""
# The constitutions' thresholds are for the last reading of a bill, and not for earlier stages.
AGAINST_THRESHOLDS = f"""
    select
        congress, chamber, bill_id, question[:70] as question, recorded_yeas, recorded_nays,
        is_passed, outcome_source,
        is_passed = coalesce(
            recorded_yeas >= if(vote_type = 'passage', $passing::int[], $overriding::int[])[
                if(chamber = 'House', 1, 2)
            ],
            recorded_yeas > recorded_nays
        ) as agrees
    from rollcalls
    where congress <> {SEEN_TERM} and is_passed is not null
        and vote_type in ('passage', 'veto_override') and regexp_matches(bill_id, '^[HS]B?\\d')
        and not regexp_matches(question, '(?i)of the whole|second read')
"""
AGAINST_STATUS = f"""
    select
        congress, bill_id, status, house_yeas, house_nays, senate_yeas, senate_nays,
        is_passed_in_house is not false and is_passed_in_senate is not false as agrees
    from bills
    where congress <> {SEEN_TERM} and status in ('Passed', 'Vetoed')
        and coalesce(house_rollnumber, senate_rollnumber) is not null
"""


def main(folder):
    data = Path(os.environ["ROLLCALL_TEST_DATA"], "legislatures")
    for state, (pattern, passing, overriding) in STATES.items():
        path = folder / f"{state}.duckdb"
        files = sorted(data.glob(pattern))
        rollcall("build", *files, "--legislature", state, "--depth", "core", warehouse=path)
        with warehouse.connect(path) as connection:
            print(f"\n{state}\n{connection.sql(SHARES).df().to_string(index=False)}")
            thresholds = {"passing": passing, "overriding": overriding}
            for name, found in (
                ("the thresholds", connection.execute(AGAINST_THRESHOLDS, thresholds).df()),
                ("the bills' status", connection.execute(AGAINST_STATUS).df()),
            ):
                differing = found[~found.agrees.astype(bool)].drop(columns="agrees")
                print(f"{len(differing)} of {len(found):,} differ from {name}.")
                if len(differing):
                    print(differing.to_csv(index=False))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
