with returns as (
    select * from {{ ref('stg_mit_returns') }}
),

terms as (
    select * from {{ ref('int_house_terms') }}
),

placed as (
    select
        *,
        {{ congress_elected_in('year') }} as congress,
        is_runoff = bool_or(is_runoff) over (partition by year, state, district) as is_final,
        row_number() over round as place,
        if(place = 1, coalesce(nth_value(votes, 2) over round, 0), first_value(votes) over round)
            as rival_votes
    from returns
    window round as (
        partition by year, state, district, is_runoff
        order by votes desc, candidate asc
        rows between unbounded preceding and unbounded following
    )
),

candidates as (
    select
        row_number() over (order by year, state, district, candidate, is_runoff) as candidate_id,
        year,
        congress,
        state,
        district,
        candidate,
        party,
        is_final and place = 1 as is_winner,
        case
            when not is_final then null
            -- Some states do not count an unopposed candidate's votes.
            when rival_votes = 0 then 100
            else {{ lead_in_points('votes', 'rival_votes') }}
        end as margin,
        {{ name_words('candidate') }} as words,
        words[-1] as surname,
        {{ formal_names('words[:-2]') }} as given_names,
        {{ prefixes('given_names', 1) }} as initials
    from placed
    qualify row_number() over (
        partition by year, state, district, candidate order by is_runoff desc
    ) = 1
),

members as (
    select
        *,
        regexp_replace(voteview_name, '^[^,]*', '') as after_surname,
        {{ name_words("split_part(voteview_name, ',', 1)") }} as surnames,
        surnames[-1] as surname,
        {{ name_words('after_surname') }} as words,
        {{ formal_names('words') }} as given_names,
        {{ prefixes('given_names', 1) }} as initials
    from terms
    where congress + 1 >= (select min(placed.congress) from placed)
),

-- A winner is looked for in the seat won. Anyone else is a sitting member who has no next seat.
pairs as materialized (
    select
        candidates.candidate_id,
        members.congress,
        members.person_id
    from candidates
    inner join members using (congress, state, district)
    where candidates.is_winner
    union all
    select
        candidates.candidate_id,
        members.congress,
        members.person_id
    from candidates
    inner join members on candidates.congress = members.congress + 1 and candidates.state = members.state
    where members.next_district is null and (
        candidates.district = members.district
        or jaro_similarity(candidates.surname, members.surname) > 0.8
        or candidates.words[-2] = members.surname
    )
),

compared as (
    select
        pairs.candidate_id,
        pairs.person_id,
        members.turn,
        members.congress = candidates.congress and members.is_elected as has_seat,
        members.district = candidates.district as has_district,
        members.party = candidates.party as has_party,
        has_party or 'Other' in (members.party, candidates.party) as has_no_rival_party,
        list_has_any(candidates.words[2:], members.surnames)
        or ends_with(array_to_string(candidates.words, ''), members.surname)
        or damerau_levenshtein(candidates.surname, members.surname) <= len(members.surname) // 4
            as has_surname,
        list_has_any(
            list_filter({{ prefixes('candidates.given_names', 3) }}, lambda word: len(word) > 1),
            {{ prefixes('members.given_names', 3) }}
        ) as has_given_name,
        -- Al for Alfred, Rick for Frederick.
        has_given_name or list_contains(members.initials, candidates.words[1][1])
        or contains(array_to_string(members.words, ' '), candidates.given_names[1])
            as has_short_name,
        list_has_all(members.initials, candidates.initials)
        or list_has_all(candidates.initials, members.initials) as has_initials,
        regexp_matches(candidates.candidate, ' (III|IV)$')
        and not regexp_matches(members.voteview_name, ' (III|IV)') as is_son
    from pairs
    inner join candidates using (candidate_id)
    inner join members on pairs.congress = members.congress and pairs.person_id = members.person_id
    where coalesce(members.died >= candidates.year, true)
),

-- The less the seat and the party say, the more the name must: relatives often run for a seat.
matches as (
    select
        *,
        case
            when has_seat then has_surname or has_given_name
            when is_son or not has_surname then false
            when has_district and has_party then has_short_name
            when has_district then has_no_rival_party and has_given_name and has_initials
            else has_party and has_short_name and has_initials
        end as is_certain
    from compared
    where is_certain or (has_surname and has_district and has_party)
    qualify row_number() over (
        partition by candidate_id
        order by is_certain desc, has_seat desc, has_given_name desc, has_district desc, turn desc, person_id asc
    ) = 1
)

select
    candidates.year,
    candidates.congress,
    candidates.state,
    candidates.district,
    candidates.candidate,
    candidates.is_winner,
    candidates.margin,
    case when matches.is_certain then matches.person_id end as person_id,
    case when not matches.is_certain then matches.person_id end as namesake_id
from candidates
left join matches using (candidate_id)
