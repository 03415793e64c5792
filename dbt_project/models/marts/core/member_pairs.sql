{# The export to PostgreSQL makes its view from this file with plain Jinja, so it must be valid there. #}
with pairs as not materialized (
    select * from {{ ref('agreement') }}
),

legislators as not materialized (
    select * from {{ ref('members') }}
)

-- Joining each direction apart lets a filter on either member reach the pairs.
{% for first, second in [('a', 'b'), ('b', 'a')] %}
    select
        pairs.congress,
        pairs.chamber,
        member_a.icpsr as icpsr_a,
        member_a.person_id as person_id_a,
        member_a.name as name_a,
        member_a.party_name as party_a,
        member_a.state as state_a,
        member_b.icpsr as icpsr_b,
        member_b.person_id as person_id_b,
        member_b.name as name_b,
        member_b.party_name as party_b,
        member_b.state as state_b,
        pairs.shared_votes,
        pairs.agreed_votes,
        pairs.agreement,
        pairs.contested_shared_votes,
        pairs.contested_agreed_votes,
        pairs.contested_agreement
    from pairs
    inner join legislators as member_a
        on
            pairs.congress = member_a.congress
            and pairs.chamber = member_a.chamber
            and pairs.icpsr_{{ first }} = member_a.icpsr
    inner join legislators as member_b
        on
            pairs.congress = member_b.congress
            and pairs.chamber = member_b.chamber
            and pairs.icpsr_{{ second }} = member_b.icpsr
    {{ 'union all' if loop.first }}
{% endfor %}
