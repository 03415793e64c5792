"""A small simulated history with every awkward kind of chamber, and ways to edit and compare."""

import pandas as pd

import warehouse
from loaders.simulation import Scenario, write_simulation

# A string per member, with a cast code per roll call. None of these has a rollcalls file.
AWKWARD_CHAMBERS = {
    (1, "Senate"): ["111", "111", "111"],
    (2, "Senate"): ["161"],
    (3, "Senate"): ["1199", "1199", "6699", "6699", "9911", "9911", "9966", "9966"],
    (4, "Senate"): ["16", "61"],
    (5, "Senate"): ["99", "97"],
    (6, "House"): ["1161", "1266", "6611", "6516", "9999"],
}


def write_small_history(folder):
    write_simulation(folder, Scenario(range(109, 112), 24, 12, rollcalls=50))
    # Most real chambers have no rollcalls file, and all that needs only votes must still be there.
    next(folder.glob("H109_rollcalls*")).unlink()
    for (congress, chamber), ballots in AWKWARD_CHAMBERS.items():
        common = {"congress": congress, "chamber": chamber, "simulated": "true"}
        members = [
            {
                "icpsr": 70000 + 10 * congress + seat,
                "state_icpsr": 1,
                "district_code": seat,
                "state_abbrev": "CT",
                "party_code": 100 if seat % 4 < 2 else 200,
                "bioname": f"SIMULATED-{congress}{seat}, Member",
                **common,
            }
            for seat in range(len(ballots))
        ]
        votes = [
            {"icpsr": member["icpsr"], "rollnumber": number, "cast_code": code, **common}
            for member, ballot in zip(members, ballots, strict=True)
            for number, code in enumerate(ballot, 1)
        ]
        for kind, rows in (("members", members), ("votes", votes)):
            pd.DataFrame(rows).to_csv(folder / f"{chamber[0]}{congress:03}_{kind}.csv", index=False)


def edit(folder, name, change):
    [path] = folder.glob(f"{name}.csv*")
    change(pd.read_csv(path, dtype=str, keep_default_na=False)).to_csv(path, index=False)


def flip_votes(folder, chamber="H111"):
    """Turn the chamber's first 20 votes into yeas."""
    edit(
        folder,
        f"{chamber}_votes",
        lambda v: v.assign(cast_code=v.cast_code.mask(v.index < 20, "1")),
    )


def rows(path, query):
    with warehouse.connect(path) as connection:
        return connection.execute(query).fetchall()


def contents(path):
    """Every row of every table and view that is computed from the files."""
    with warehouse.connect(path) as connection:
        names = connection.execute("""
            select table_schema || '.' || table_name
            from information_schema.tables
            where table_catalog = current_database()
                and (table_schema not in ('raw', 'meta') or table_name = 'skipped')
        """).fetchall()
        return {
            name: connection.execute(f"from {name} order by all").fetchall() for (name,) in names
        }


def differing_tables(one, other):
    one, other = contents(one), contents(other)
    return sorted(name for name in one | other if one.get(name) != other.get(name))
