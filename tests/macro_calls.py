"""An example call of every stored macro."""

# `one` and `other` are two senators' names.
CALLS = {
    "bloc_test": "117, 'Senate', 'caucus'",
    "closest_allies": "{one}, 117",
    "closest_opponents": "{one}",
    "compare_members": "{one}, {other}, by_congress := true",
    "cross_party_pairs": "117, 'Senate'",
    "find_members": "{one}",
    "find_rollcalls": "{bill}, 117",
    "member_profile": "{one}",
    "modularity_by": "117, 'Senate', 'region'",
    "modularity_of": "117, 'Senate', 'caucus'",
    "slice_agreement": "117, 'Senate', since := '2022-01-01'",
    "slice_rollcalls": "among := 'key_votes'",
    "slice_votes": "117, 'Senate', members := [{one}, {other}]",
    "split_votes": "{one}, {other}, 117",
    "vote_breakdown": "117, 'Senate', 5",
    "int_chosen_rollcalls": "117, 'Senate', vote_type := 'passage'",
    "int_group_modularity": "117, 'Senate', 'labelled', 'together'",
    "int_identify_members": "[{one}], 117, 'Senate'",
    "int_match_members": "[{one}], 117, 'Senate'",
    "int_network_input": "'some_votes', true, true",
    "slice_ballots": "117, 'Senate', null, null, null, null, [1, 2, 3], null",
}
OWN_TABLES = """
    create temp table labelled as select congress, chamber, icpsr, state as group_name
    from main.members where congress = 117 and chamber = 'Senate';
    create temp table caucus as select icpsr from labelled order by icpsr limit 5;
    create temp table key_votes as select 117 as congress, 'Senate' as chamber, 5 as rollnumber;
    create temp table some_votes as from main.votes where congress = 117 and chamber = 'Senate';
"""
