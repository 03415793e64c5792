"""Agreement and modularity from their definitions, sharing no code with the product."""

import numpy as np

MIDWAY = {"yea": 1.0, "abstain": 0.0, "nay": -1.0}


def positions(votes, values=MIDWAY):
    """Turn rows of member, rollcall and vote into members by roll calls, NaN for no position."""
    table = votes.assign(value=votes.vote.map(values)).dropna(subset="value")
    return table.pivot(index="member", columns="rollcall", values="value")


def contested(table, cutoff=0.03):
    largest = np.max([(table == value).sum() for value in (1, 0, -1)], axis=0)
    return table.loc[:, (table.count() - largest) / table.count() >= cutoff]


def agreement(table):
    """Return each pair's mean of 1 - |a - b| / 2."""
    return table.apply(lambda own: (1 - (table - own).abs() / 2).mean(axis=1), axis=1)


def modularity(pairs, groups):
    """Return Newman's Q for a series of groups by member."""
    ties = pairs.loc[groups.index, groups.index].fillna(0).to_numpy(copy=True)
    np.fill_diagonal(ties, 0)
    strength, labels = ties.sum(axis=1), groups.to_numpy()
    surplus = ties - np.outer(strength, strength) / ties.sum()
    return surplus[labels[:, None] == labels].sum() / ties.sum()


def largest_errors(connection, congress, chamber, table):
    """Return how far a warehouse's agreement, contested agreement and modularity are from these."""
    key = [congress, chamber]
    place = "where congress = ? and chamber = ?"
    pairs = connection.execute(f"from member_pairs {place}", key).df()
    scores = connection.execute(f"from member_scores {place}", key).df().set_index("person_id")
    [(maximum,)] = connection.execute(
        f"select max_modularity from polarization {place}", key
    ).fetchall()
    everything, divided = agreement(table), agreement(contested(table))
    assert len(pairs) == everything.count().sum() - len(table)
    errors = []
    for column, expected in (("agreement", everything), ("contested_agreement", divided)):
        found = pairs.pivot(index="person_id_a", columns="person_id_b", values=column)
        assert set(found.index) == set(table.index)
        errors.append((found - expected).abs().max().max())
    return [*errors, abs(maximum - modularity(divided, scores.community))]
