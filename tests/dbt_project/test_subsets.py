"""Modularity by year, month, type and topic, at the standard mix, and so far."""

import networkx as nx
import pytest

SENATE = "congress = 99 and chamber = 'Senate'"
HEALTH = "topic = 'Health'"
KIND = """
    case
        when is_nomination then 'nomination'
        when vote_type in ('amendment', 'passage') then vote_type
        else 'procedure'
    end
"""
SUBSETS = [
    "yearly_polarization",
    "monthly_polarization",
    "polarization_by_vote_type",
    "polarization_by_topic",
]


def rows(connection, query):
    return connection.execute(query).fetchall()


def network(connection, where, weight="1"):
    """Build the agreement network of some contested roll calls from the published votes."""
    ties = rows(
        connection,
        f"""
        with chosen as (
            select congress, chamber, rollnumber, ({weight})::double as weight
            from rollcalls where is_contested and {where}
        ),
        sides as (
            select rollnumber, icpsr, weight, cast_code <= 3 as is_yea
            from votes join chosen using (congress, chamber, rollnumber) where cast_code <= 6
        )
        select one.icpsr, other.icpsr, weighted_avg((one.is_yea = other.is_yea)::int, one.weight)
        from sides as one join sides as other using (rollnumber)
        where one.icpsr < other.icpsr group by all
        """,
    )
    return nx.Graph((one, other, {"weight": tie}) for one, other, tie in ties)


def best_of_louvain(graph):
    partitions = (nx.community.louvain_communities(graph, seed=seed) for seed in range(5))
    return max(nx.community.modularity(graph, partition) for partition in partitions)


@pytest.mark.parametrize(
    ("table", "row", "where"),
    [
        ("yearly_polarization", "year = 1986", "year(date) = 1986"),
        ("polarization_by_vote_type", "vote_type = 'amendment'", "vote_type = 'amendment'"),
        (
            "polarization_by_topic",
            HEALTH,
            f"rollnumber in (select rollnumber from rollcall_topics where {SENATE} and {HEALTH})",
        ),
    ],
)
def test_a_subset_matches_networkx(demo, table, row, where):
    graph = network(demo, f"{SENATE} and {where}")
    parties = rows(demo, f"select list(icpsr) from members where {SENATE} group by party_code")
    by_party = nx.community.modularity(graph, [set(party) & set(graph) for (party,) in parties])
    columns = "network_size, party_modularity, max_modularity"
    [found] = rows(demo, f"select {columns} from {table} where {SENATE} and {row}")
    assert found == pytest.approx((len(graph), by_party, best_of_louvain(graph)))


def test_a_month_matches_networkx(demo):
    [(congress, month, found)] = rows(
        demo,
        "select congress, month, max_modularity from monthly_polarization "
        "where chamber = 'Senate' order by contested_rollcalls desc, month limit 1",
    )
    where = (
        f"congress = {congress} and chamber = 'Senate' and date_trunc('month', date) = '{month}'"
    )
    # On so few roll calls Louvain can stop just short of the maximum.
    assert -1e-12 < found - best_of_louvain(network(demo, where)) < 1e-3


def test_the_standardized_figure_matches_a_weighted_network(demo):
    shares = "{'amendment': 0.3, 'nomination': 0.25, 'passage': 0.1, 'procedure': 0.35}"
    graph = network(demo, SENATE, f"(map {shares})[{KIND}] / count(*) over (partition by {KIND})")
    [(found, as_voted)] = rows(
        demo, f"select standardized_modularity, max_modularity from polarization where {SENATE}"
    )
    assert found == pytest.approx(best_of_louvain(graph), abs=1e-6)
    assert found != pytest.approx(as_voted, abs=1e-4)


@pytest.mark.parametrize("table", SUBSETS)
def test_a_subset_of_ten_roll_calls_has_an_interval_that_leans_down(demo, table):
    found = demo.sql(f"from {table}").df()
    assert found.max_modularity.notna().equals(found.contested_rollcalls >= 10)
    found = found.dropna(subset="max_modularity")
    above = found.modularity_high - found.max_modularity
    below = found.max_modularity - found.modularity_low
    assert above.min() > 0
    assert below.mean() > above.mean()


@pytest.mark.parametrize("table", SUBSETS[:3])
def test_periods_and_types_divide_up_the_contested_roll_calls(demo, table):
    totals = "select congress, chamber, sum(contested_rollcalls) from {} group by all order by all"
    assert rows(demo, totals.format(table)) == rows(demo, totals.format("polarization"))


def test_the_years_intervals_hold_their_congresss_figure(demo):
    # The simulator gives both years of a Congress one polarization.
    [(share,)] = rows(
        demo,
        """
        select avg((whole.max_modularity between part.modularity_low and part.modularity_high)::int)
        from yearly_polarization as part join polarization as whole using (congress, chamber)
        """,
    )
    assert share >= 0.95


def test_small_slices_run_high_but_their_intervals_hold_the_whole(demo):
    [(whole, contested)] = rows(
        demo,
        f"""select any_value(max_modularity), list(rollnumber order by rollnumber)
        from polarization join rollcalls using (congress, chamber)
        where {SENATE} and is_contested""",
    )
    query = "select distinct max_modularity, modularity_low, modularity_high from slice_communities"
    slices = [
        rows(demo, f"{query}(99, 'Senate', rollnumbers := {contested[first::10][:count]})")[0]
        for first, count in enumerate([4, 5, 5, 5, 5, 5, 5])
    ]
    assert slices.pop(0)[1:] == (None, None)
    assert sum(found for found, _, _ in slices) / len(slices) > whole
    assert all(low < whole < high for _, low, high in slices)


def test_nothing_is_measured_so_far_once_the_newest_congress_is_complete(demo):
    assert rows(demo, "from polarization_so_far") == []


def test_like_for_like_the_117th_house_is_the_highest_and_the_118th_senate_is_not(corpus):
    found = corpus.sql("from polarization where standardized_modularity is not null").df()
    houses, senates = (own.set_index("congress") for _, own in found.groupby("chamber"))
    assert houses.index.tolist() == list(range(107, 118))
    assert houses.standardized_modularity.idxmax() == 117
    assert houses.standardized_modularity_low[117] > houses.standardized_modularity_high[116]
    assert houses.modularity_high[117] < houses.modularity_low[116]
    assert senates.standardized_modularity_high[118] < senates.modularity_low[118]


def test_suspensions_hardly_divide_the_117th_house(corpus):
    where = "congress = 117 and chamber = 'House'"
    query = f"select vote_type, max_modularity from polarization_by_vote_type where {where}"
    types = dict(rows(corpus, query))
    assert types["suspension"] < 0.05 < 0.3 < types["passage"]


def test_the_last_days_of_a_congress_get_no_modularity(corpus):
    assert rows(
        corpus,
        """
        select year, max_modularity is not null from yearly_polarization
        where congress = 112 and chamber = 'House' order by year
        """,
    ) == [(2011, True), (2012, True), (2013, False)]


def test_legislation_is_refitted_only_where_there_are_nominations(demo):
    found = demo.sql("from polarization where legislation_modularity is not null").df()
    plain, mixed = found[found.nomination_share == 0], found[found.nomination_share > 0]
    assert len(plain) and len(mixed)
    assert (plain.legislation_modularity == plain.max_modularity).all()
    assert (plain.legislation_modularity_low == plain.modularity_low).all()
    assert (mixed.legislation_modularity != mixed.max_modularity).all()
    assert mixed.legislation_modularity.between(
        mixed.legislation_modularity_low, mixed.legislation_modularity_high
    ).all()


def test_nominations_make_the_118th_the_most_polarized_senate(corpus):
    senates = corpus.sql("from polarization where chamber = 'Senate'").df().set_index("congress")
    assert senates.max_modularity.idxmax() == 118
    assert senates.nomination_share[118] == pytest.approx(0.67, abs=0.005)
    assert senates.legislation_modularity[118] == pytest.approx(0.206, abs=0.001)
    assert senates.legislation_modularity_high[118] < senates.legislation_modularity[108]
    assert senates.legislation_modularity.loc[:100].isna().all()


def test_caucuses_explain_the_118th_senate_better_than_labels(corpus):
    party, caucus, best = corpus.sql("""
        select party_modularity, caucus_modularity, max_modularity
        from polarization where congress = 118 and chamber = 'Senate'
    """).fetchall()[0]
    assert party < caucus - 0.01
    assert caucus == pytest.approx(best)
