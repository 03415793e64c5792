with _members as materialized (
    select
        labelled.*,
        case
            when group_name is not null then 'group ' || group_name
            when others = 'alone' then labelled.icpsr::varchar
            else 'others'
        end as label
    from query_table(labelled_table) as labelled
    qualify count(group_name) over (partition by labelled.congress, labelled.chamber) > 0
),

_grouped as (
    select * from _members
    where group_name is not null or others <> 'excluded'
),

{{ chosen() }},

{{ masks() }},

_ballots as materialized (
    select
        ballots.congress,
        ballots.chamber,
        ballots.icpsr,
        {{ masked('ballots.voted') }}::bit & ballots.contested::bit as voted,
        {{ if_midway('ballots.abstained,') }}
        ballots.yeas::bit as yeas
    from {{ ref('int_ballots') }} as ballots
    inner join _masks using (congress, chamber)
    where not {{ has_no_filter() }}
),

_ties as (
    select
        ties.congress,
        ties.chamber,
        ties.icpsr_a,
        ties.icpsr_b,
        ties.contested_agreed_votes / ties.contested_shared_votes as agreement
    from {{ ref('int_agreement') }} as ties
    where {{ has_no_filter() }} and ties.contested_agreed_votes > 0 and {{ in_scope('ties') }}

    union all

    select
        one.congress,
        one.chamber,
        one.icpsr as icpsr_a,
        other.icpsr as icpsr_b,
        1 - {{ disagreements('one.voted & other.voted') }}
        / nullif(bit_count(one.voted & other.voted), 0) as agreement
    from _ballots as one
    inner join _ballots as other using (congress, chamber)
    where one.icpsr < other.icpsr
),

_scores as (
    {{ grouping_modularity('_ties', '_grouped') }}
),

_counts as (
    select
        _members.congress,
        _members.chamber,
        count(distinct group_name)::integer as group_count,
        count(group_name)::integer as grouped_members,
        (count(*) - count(group_name))::integer as other_members,
        string_agg(distinct group_name, ', ' order by group_name) as group_names
    from _members
    group by all
)

{% set problems %}
    when others is null or others not in ('together', 'alone', 'excluded')
        then concat('others is ''', others, ''', expected ''together'', ''alone'' or ''excluded''.')
    when {{ has_no_filter() }} then null
    {{ needs_chosen_votes() }}
{% endset %}
{{ refuse(problems, after=['_chosen']) }}

(
    select
        _counts.congress,
        _counts.chamber,
        _scores.modularity,
        networks.max_modularity,
        _scores.modularity / nullif(networks.max_modularity, 0) as share_of_max,
        _counts.* exclude (congress, chamber)
    from _counts
    left join _scores using (congress, chamber)
    left join {{ ref('int_polarization') }} as networks
        on
            _counts.congress = networks.congress
            and _counts.chamber = networks.chamber
            -- The stored maximum is that of the whole chamber.
            and (others <> 'excluded' or _counts.other_members = 0) and {{ has_no_filter() }}
    order by _counts.congress, _counts.chamber
)
