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

_ties as (
    select
        ties.*,
        ties.contested_agreed_votes / ties.contested_shared_votes as agreement
    from {{ ref('int_agreement') }} as ties
    where ties.contested_agreed_votes > 0 and {{ in_scope('ties') }}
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
            and (others <> 'excluded' or _counts.other_members = 0)
    order by _counts.congress, _counts.chamber
)
{% set problems %}
    when others is null or others not in ('together', 'alone', 'excluded')
        then concat('others is ''', others, ''', expected ''together'', ''alone'' or ''excluded''.')
{% endset %}
{{ refuse(problems) }}
