with terms as (
    select * from {{ ref('int_spell_terms') }}
),

shifts as (
    select * from {{ ref('int_voting_shifts') }}
),

ballots as (
    select * from {{ ref('int_sided_ballots') }}
),

tallies as (
    select * from {{ ref('int_party_tallies') }}
),

main_parties as (
    select * from {{ ref('int_party_seats') }}
    inner join {{ ref('stg_party_labels') }} using (party_code)
    where is_main_party
),

unity_rollcalls as (
    select * from {{ ref('int_rollcall_alignments') }}
    where is_party_unity
),

relabellings as (
    select
        later.person_id,
        later.spell,
        later.term,
        later.chamber,
        later.first_rollnumber,
        earlier.congress as old_congress,
        later.congress as new_congress,
        earlier.lineage as old_lineage,
        later.lineage as new_lineage,
        earlier.chamber = later.chamber as is_one_chamber
    from terms as later
    inner join terms as earlier on later.person_id = earlier.person_id and later.term = earlier.term + 1
    where later.spell > earlier.spell
),

-- When a member's label changes only between Congresses, it does not give the day of the change. A shift in their
-- voting from one side to the other does.
crossings as (
    select
        relabellings.person_id,
        relabellings.spell,
        shifts.congress,
        shifts.rollnumber,
        shifts.p_value,
        case
            when terms.spell < relabellings.spell
                then
                    shifts.loyalty_before > 0.5 and shifts.loyalty_after < 0.5
                    and shifts.rollnumber = max(shifts.rollnumber) over same_term
            else
                shifts.loyalty_before < 0.5 and shifts.loyalty_after > 0.5
                and shifts.rollnumber = min(shifts.rollnumber) over same_term
        end as is_crossing
    from relabellings
    inner join terms
        on relabellings.person_id = terms.person_id and terms.term in (relabellings.term - 1, relabellings.term)
    inner join shifts
        on terms.congress = shifts.congress and terms.chamber = shifts.chamber and terms.icpsr = shifts.icpsr
    inner join ballots
        on terms.congress = ballots.congress and terms.chamber = ballots.chamber and terms.icpsr = ballots.icpsr
    where
        relabellings.is_one_chamber and relabellings.new_congress = relabellings.old_congress + 1
        and terms.party_code = ballots.party_code
    window same_term as (partition by terms.person_id, relabellings.spell, terms.term)
),

changes as (
    select
        relabellings.*,
        coalesce(crossings.congress, relabellings.new_congress) as congress,
        coalesce(crossings.rollnumber, relabellings.first_rollnumber) as rollnumber,
        case
            when crossings.rollnumber is not null then 'votes'
            when relabellings.is_one_chamber and relabellings.old_congress = relabellings.new_congress then 'rollcall'
            else 'congress'
        end as date_source
    from relabellings
    left join crossings
        on
            relabellings.person_id = crossings.person_id and relabellings.spell = crossings.spell
            and crossings.is_crossing
    qualify row_number() over (
        partition by relabellings.person_id, relabellings.spell order by crossings.p_value, crossings.congress
    ) = 1
),

nearby_votes as (
    select
        changes.person_id,
        changes.spell,
        changes.chamber,
        changes.old_lineage,
        changes.new_lineage,
        terms.congress,
        unity_rollcalls.rollnumber,
        get_bit(ballots.yeas::bit, unity_rollcalls.rollnumber - 1) = 1 as is_yea,
        case changes.date_source
            when 'votes' then (terms.congress, unity_rollcalls.rollnumber) >= (changes.congress, changes.rollnumber)
            else terms.spell = changes.spell
        end as is_after
    from changes
    inner join terms
        on
            changes.person_id = terms.person_id and changes.chamber = terms.chamber
            and terms.spell in (changes.spell - 1, changes.spell)
            and terms.congress between changes.old_congress - 1 and changes.new_congress + 1
    inner join ballots
        on terms.congress = ballots.congress and terms.chamber = ballots.chamber and terms.icpsr = ballots.icpsr
    inner join unity_rollcalls on terms.congress = unity_rollcalls.congress and terms.chamber = unity_rollcalls.chamber
    where
        changes.is_one_chamber
        and get_bit(xor({{ took_sides('ballots') }}, ballots.tactical::bit), unity_rollcalls.rollnumber - 1) = 1
),

-- The same number of votes on each side, the nearest to the change.
windows as (
    select
        *,
        least(200, count(*) filter (where is_after) over change, count(*) filter (where not is_after) over change)
            as window_votes
    from nearby_votes
    window change as (partition by person_id, spell)
    qualify window_votes >= row_number() over (
        partition by person_id, spell, is_after
        order by case when is_after then 1 else -1 end * (congress::bigint * 1000000 + rollnumber), is_yea
    )
),

-- A party counts only if it was one of the two main parties throughout both windows.
support as (
    select
        windows.person_id,
        windows.spell,
        main_parties.lineage,
        avg((windows.is_yea = tallies.is_yea)::integer) filter (where not windows.is_after) as support_before,
        avg((windows.is_yea = tallies.is_yea)::integer) filter (where windows.is_after) as support_after,
        sum(greatest(tallies.yeas, tallies.nays)) filter (where not windows.is_after)
        / sum(tallies.yeas + tallies.nays) filter (where not windows.is_after) as unity_before,
        sum(greatest(tallies.yeas, tallies.nays)) filter (where windows.is_after)
        / sum(tallies.yeas + tallies.nays) filter (where windows.is_after) as unity_after
    from windows
    inner join tallies using (congress, chamber, rollnumber)
    inner join main_parties using (congress, chamber, party_code)
    where windows.window_votes >= 10
    group by windows.person_id, windows.spell, main_parties.lineage, windows.window_votes
    having count(*) = 2 * windows.window_votes
),

sizes as (
    select distinct
        person_id,
        spell,
        window_votes
    from windows
)

select
    changes.person_id,
    changes.spell,
    changes.congress,
    changes.chamber,
    changes.rollnumber,
    changes.date_source,
    coalesce(sizes.window_votes, 0)::integer as window_votes,
    old_party.support_before as old_party_support_before,
    old_party.support_after as old_party_support_after,
    new_party.support_before as new_party_support_before,
    new_party.support_after as new_party_support_after,
    old_party.unity_before as old_party_unity_before,
    old_party.unity_after as old_party_unity_after,
    new_party.unity_before as new_party_unity_before,
    new_party.unity_after as new_party_unity_after
from changes
left join sizes using (person_id, spell)
left join support as old_party
    on
        changes.person_id = old_party.person_id and changes.spell = old_party.spell
        and changes.old_lineage = old_party.lineage
left join support as new_party
    on
        changes.person_id = new_party.person_id and changes.spell = new_party.spell
        and changes.new_lineage = new_party.lineage
order by changes.person_id, changes.spell
