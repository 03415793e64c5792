{#
    The steps from votes to networks, each a query over the results of earlier ones. They are macros so
    that a study can take the same steps with other `settings`.
#}

{% macro counted_voters(members, settings) -%}
    select
        members.congress,
        members.chamber,
        members.icpsr,
        members.party_code,
        members.is_southern,
        settings.count_paired_votes
    from {{ members }} as members
    cross join {{ settings }} as settings
    where settings.include_delegates or not members.is_delegate
{%- endmacro %}


{% macro counted_votes(votes, voters) -%}
    select
        votes.congress,
        votes.chamber,
        votes.rollnumber,
        votes.icpsr,
        {{ 'coalesce(votes.is_yea, false)' if abstentions() == 'nay' else 'votes.is_yea' }} as is_yea,
        votes.is_paired,
        votes.printed_position,
        voters.party_code,
        voters.is_southern
    from {{ votes }} as votes
    inner join {{ voters }} as voters using (congress, chamber, icpsr)
    where
        (votes.is_yea is not null {{ "or votes.position = 'abstain'" if abstentions() != 'ignored' }})
        and (voters.count_paired_votes or not votes.is_paired)
{%- endmacro %}


{% macro count_votes(votes, by='') -%}
    select
        congress,
        chamber,
        rollnumber,
        {{ by ~ ',' if by }}
        coalesce(sum(is_yea::integer), 0)::integer as yeas,
        (count(is_yea) - yeas)::integer as nays,
        count(*)::integer as cast_votes
    from {{ votes }}
    group by all
{%- endmacro %}


{% macro tally(counts, settings) -%}
    select
        congress,
        chamber,
        rollnumber,
        sum(counts.yeas)::integer as yeas,
        sum(counts.nays)::integer as nays,
        {{ is_contested('sum(counts.yeas)', 'sum(counts.nays)', 'sum(counts.cast_votes)', 'settings.lopsided_cutoff') }}
            as is_contested
    from {{ counts }} as counts
    cross join {{ settings }} as settings
    group by congress, chamber, rollnumber, settings.lopsided_cutoff
    order by congress, chamber, rollnumber
{%- endmacro %}


{# The bit sets are cut to the chamber's own length, so that its rows do not depend on what else is loaded. #}
{% macro pack_ballots(votes, tallies) -%}
    select
        congress,
        chamber,
        ballots.icpsr,
        array_slice(ballots.voted, 1, agendas.bytes) as voted,
        array_slice(ballots.yeas, 1, agendas.bytes) as yeas,
        {{ if_midway('array_slice(ballots.abstained, 1, agendas.bytes) as abstained,') }}
        array_slice(agendas.contested, 1, agendas.bytes) as contested,
        bit_count(ballots.voted::bit & agendas.contested::bit)::integer as contested_votes,
        contested_votes / nullif(bit_count(agendas.contested::bit), 0) as participation
    from (
        select
            congress,
            chamber,
            icpsr,
            {{ rollcall_bitset() }} as voted,
            {{ if_midway(rollcall_bitset('is_yea is null') ~ ' as abstained,') }}
            {{ rollcall_bitset('is_yea') }} as yeas
        from {{ votes }}
        group by all
    ) as ballots
    inner join (
        select
            congress,
            chamber,
            (max(rollnumber) + 7) // 8 as bytes,
            {{ rollcall_bitset('is_contested') }} as contested
        from {{ tallies }}
        group by all
    ) as agendas using (congress, chamber)
    order by congress, chamber, ballots.icpsr
{%- endmacro %}


{% macro chamber_networks(fits) -%}
    select
        congress,
        chamber,
        coalesce(len(members), 0)::integer as network_size,
        contested_rollcalls,
        max_modularity,
        party_modularity,
        party_modularity / nullif(max_modularity, 0) as party_share,
        list_max(list_transform(members, lambda member: member.community)) as community_count
    from {{ fits }}
    order by congress, chamber
{%- endmacro %}


{% macro network_members(fits, ballots) -%}
    select
        scores.*,
        ballots.contested_votes,
        ballots.participation
    from ({{ member_rows(fits) }}) as scores
    inner join {{ ballots }} as ballots using (congress, chamber, icpsr)
    order by scores.congress, scores.chamber, scores.icpsr
{%- endmacro %}


{% macro network_communities(scores) -%}
    select
        communities.*,
        party_sizes.party_code as leading_party_code,
        party_sizes.party_name as leading_party,
        case when party_sizes.party_code is not null then party_sizes.party_size / communities.size end
            as leading_party_share
    from (
        select
            congress,
            chamber,
            community,
            count(*)::integer as size,
            {{ exact_avg('divisiveness') }} as mean_divisiveness,
            {{ exact_avg('solidarity') }} as mean_solidarity
        from {{ scores }}
        group by all
    ) as communities
    inner join (
        select
            congress,
            chamber,
            community,
            party_code,
            party_name,
            count(*) as party_size
        from {{ scores }}
        inner join {{ ref('int_members') }} using (congress, chamber, icpsr)
        group by all
    ) as party_sizes using (congress, chamber, community)
    qualify
        row_number() over (
            partition by communities.congress, communities.chamber, communities.community
            order by party_sizes.party_size desc, party_sizes.party_code asc
        ) = 1
    order by communities.congress, communities.chamber, communities.community
{%- endmacro %}
