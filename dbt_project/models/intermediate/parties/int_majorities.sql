with known as (
    select * from {{ ref('stg_known_majorities') }}
),

main_parties as (
    select * from {{ ref('int_parties') }}
    where is_main_party
),

-- These stand in for seats until a chamber has voted.
caucuses as (
    select
        congress,
        chamber,
        caucus_party_code as party_code,
        count(*) as members
    from {{ ref('int_caucuses') }}
    inner join {{ ref('int_members') }} using (congress, chamber, icpsr)
    where not is_delegate
    group by all
),

governments as (
    select
        congress,
        chamber,
        string_agg(party_name, ' + ' order by seats desc, party_code asc) as government
    from {{ ref('int_parties') }}
    where is_governing
    group by all
),

labels as (
    select * from {{ ref('stg_party_labels') }}
),

inferred as (
    select
        congress,
        chamber,
        main_parties.party_code
    from main_parties
    left join caucuses using (congress, chamber, party_code)
    left join known using (congress, chamber)
    -- Elsewhere the largest party need not run the chamber.
    where {{ is_congress() }} or coalesce(main_parties.is_governing, main_parties.caucus_seat_share > 0.5)
    qualify row_number() over (
        partition by congress, chamber
        order by
            round(coalesce(main_parties.caucus_seats, caucuses.members)) desc,
            main_parties.party_code = known.tie_party_code desc,
            main_parties.caucus_seats desc,
            main_parties.party_code asc
    ) = 1
),

majorities as (
    select
        congress,
        chamber,
        labels.party_code as majority_party_code,
        coalesce(governments.government, labels.party_name) as majority_party,
        labels.lineage,
        labels.parent_lineage,
        known.party_code is null and governments.government is null as is_majority_inferred,
        known.note
    from known
    full join inferred using (congress, chamber)
    left join governments using (congress, chamber)
    inner join labels on coalesce(known.party_code, inferred.party_code) = labels.party_code
),

minorities as (
    select
        congress,
        chamber,
        main_parties.party_code as minority_party_code,
        main_parties.party_name as minority_party
    from main_parties
    inner join majorities using (congress, chamber)
    where main_parties.party_code <> majorities.majority_party_code
    qualify row_number() over (
        partition by congress, chamber order by main_parties.seats desc, main_parties.party_code asc
    ) = 1
)

select
    majorities.*,
    minorities.minority_party_code,
    minorities.minority_party,
    case
        -- Only Congresses are known to be numbered without gaps.
        when majorities.congress = previous.congress + 1 or not {{ is_congress() }}
            then not {{ continues_party('majorities', 'previous') }}
    end as is_majority_switch
from majorities
left join minorities using (congress, chamber)
asof left join majorities as previous
    on majorities.chamber = previous.chamber and majorities.congress > previous.congress
order by majorities.congress, majorities.chamber
