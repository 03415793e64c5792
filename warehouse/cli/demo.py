"""`rollcall demo`: a simulated legislature, sent through the real loaders and models."""

from contextlib import closing

from warehouse.build import refresh
from warehouse.cli.query import print_result
from warehouse.storage.database import open_published
from warehouse.storage.location import Location
from warehouse.storage.working_copy import lock

RESULTS = {
    "Polarization in the newest Congresses": """
        select congress, chamber, round(max_modularity, 3) as max_modularity,
            round(modularity_low, 3) as low, round(modularity_high, 3) as high,
            round(standardized_modularity, 3) as like_for_like, round(party_share, 2) as party_share
        from polarization order by congress desc, chamber limit 4
    """,
    "The planted realignment: where the Southern Democrats went": """
        select to_congress, to_label, people
        from bloc_flows
        where level = 'faction' and chamber = 'House' and from_label = 'Southern Democrat'
            and to_label like '%Republican%'
        order by to_congress, to_label
    """,
    "The most bipartisan members of the newest Senate": """
        select name, caucus_party, round(bipartisanship, 2) as bipartisanship
        from member_rankings where congress = 119 and chamber = 'Senate'
        order by member_rankings.bipartisanship desc limit 3
    """,
}


def build_demo(location: Location, say: refresh.Say) -> bool:
    from loaders.simulation import write_simulation

    files = location.folder / "simulated"
    with lock(location):
        write_simulation(files)
    return refresh.build(
        location, refresh.Inputs([files], allow_fewer=True), {"depth": "full"}, say
    )


def print_results(location: Location) -> None:
    with closing(open_published(location.published)) as connection:
        for title, query in RESULTS.items():
            print(f"{title} (simulated)")
            print_result(connection, query, "table")
