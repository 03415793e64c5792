"""How often `bloc_test` calls a list significant that has nothing in common, and a planted one.

Run `python -m tests.benchmarks.bloc_calibration WAREHOUSE` for docs/validation.md. The
macro is taken from that warehouse, and runs on simulated parties of 220.
"""

import sys

import duckdb
import numpy as np
import pandas as pd

from tests.benchmarks.group_finding import party

MAVERICKS = 30
TABLES = """
    create schema intermediate;
    create schema staging;
    create view staging.stg_settings as select 1 as seed, 'standard' as depth;
    create table seats as select 1 as congress, 'House' as chamber, * from ballots;
    create view intermediate.int_members as select *, icpsr::varchar as person_id from seats;
    create view intermediate.int_caucuses as select *, 1 as caucus_party_code from seats;
    create view intermediate.int_ballots as select *, 1 as contested_votes from seats;
    create view intermediate.int_tallies as
        select 1 as congress, 'House' as chamber, rollnumber, true as is_contested
        from (select unnest(generate_series(1, {rollcalls}))::integer as rollnumber);
    create macro intermediate.int_identify_members(texts, congress, chamber) as table
        select distinct unnest(texts) as wanted, wanted as person_id;
    create macro bloc_test(congress, chamber, groups_table) as table {body};
"""


def p_values(warehouse, signs, lists):
    """Run the stored macro on one party's votes, for lists of row numbers."""
    [(body,)] = warehouse.execute(
        "select macro_definition from duckdb_functions() where function_name = 'bloc_test'"
    ).fetchall()
    ballots = {"voted": signs != 0, "yeas": signs > 0}
    ballots = {name: list(map(bytes, np.packbits(bits, axis=1))) for name, bits in ballots.items()}
    with duckdb.connect() as connection:
        connection.register("ballots", pd.DataFrame(ballots).rename_axis("icpsr").reset_index())
        connection.execute(TABLES.format(rollcalls=signs.shape[1], body=body))
        rows = [(int(member), number) for number, own in enumerate(lists) for member in own]
        connection.register("lists", pd.DataFrame(rows))
        query = "from bloc_test(1, 'House', 'lists') order by group_name::integer"
        return connection.execute(query).df().p_value.to_numpy()


if __name__ == "__main__":
    warehouse, random = duckdb.connect(sys.argv[1], read_only=True), np.random.default_rng(0)
    cases = [(220, size, count) for size, count in ((2, 60), (7, 60), (30, 20), (100, 5))]
    for pool, size, count in [*cases, (MAVERICKS, 3, 60), (MAVERICKS, 7, 60)]:
        found = []
        for seed in range(8):
            signs, _ = party(seed, (0.5, 1.2)[seed // 4], mavericks=MAVERICKS, rollcalls=400)
            lists = [219 - random.choice(pool, size, replace=False) for _ in range(count)]
            found.extend(p_values(warehouse, signs, lists))
        rates = (f"{np.mean(np.array(found) <= level):.1%} |" for level in (0.01, 0.05, 0.5))
        print(f"| {size} of {'all' if pool == 220 else 'the mavericks'} | {len(found)} |", *rates)
