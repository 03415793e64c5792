"""A whole chamber's network, from its packed ballots to one row."""

import pandas as pd
import pyarrow as pa

from udfs.ballots import party_codes, unpack
from udfs.nesting import nested
from udfs.networks.modularity import party_modularity
from udfs.networks.slices import fit_slice


def fit_chamber(
    ballots: pd.DataFrame, voters: pd.DataFrame, settings: pd.DataFrame
) -> pd.DataFrame:
    """Fit the contested roll calls. A chamber with no network gets only their count.

    `voters` has `icpsr` and `party_code`. The one row of `settings` has `min_votes`, `seed` and,
    where it is not 0, `self_agreement`.
    """
    votes = unpack(ballots)
    [chosen] = settings.to_dict("records")
    fit = fit_slice(
        votes.contested(), chosen["min_votes"], chosen["seed"], chosen.get("self_agreement", 0)
    )
    row = {"contested_rollcalls": votes.is_contested.sum()}
    if fit is None:
        return pd.DataFrame([row])
    network, ids = fit.network, votes.ids[fit.is_in_network]
    members = {
        "icpsr": ids,
        "community": network.communities,
        "divisiveness": network.divisiveness,
        "solidarity": pa.array(network.solidarity, from_pandas=True),
    }
    row |= {
        "max_modularity": network.max_modularity,
        "party_modularity": party_modularity(network.matrix, party_codes(voters, ids)),
        "eigenvalues": [network.eigenvalues],
        "members": nested(pa.table(members)),
    }
    return pd.DataFrame(row)
