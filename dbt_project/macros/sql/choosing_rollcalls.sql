{# The filters that choose roll calls, for the macros that are stored in the file. See stored_macros.sql. #}

{# Passes on the parameters that choose roll calls. #}
{% macro rollcall_filters() -%}
    since := since, until := until, vote_type := vote_type, rollnumbers := rollnumbers, among := among,
    topic := topic
{%- endmacro %}


{% macro has_no_filter() -%}
    (
        since is null and until is null and vote_type is null and among is null and topic is null
        and {{ is_omitted('rollnumbers') }}
    )
{%- endmacro %}


{# Whether a list parameter was left out. `list()` over no rows is a typed null, and must not mean all. #}
{% macro is_omitted(parameter) -%}
    (typeof({{ parameter }}) = typeof(null))
{%- endmacro %}


{# The CTE `_chosen`: the rows of int_chosen_rollcalls for the macro's parameters. #}
{% macro chosen(name='_chosen') -%}
    {{ name }} as materialized (
        select * from {{ ref('int_chosen_rollcalls') }}(congress, chamber, {{ rollcall_filters() }})
    )
{%- endmacro %}


{#
    The CTE `_people` has the members that a slice names. `_chosen` has its roll calls, but only in the chambers
    where at least `together` of those members sat. Missing data in any other chamber then causes no error.
#}
{% macro chosen_and_people(together=1) -%}
    {{ chosen('_filtered') }},

    _people as materialized (
        select * from {{ ref('int_identify_members') }}(members, congress, chamber)
    ),

    _served as (
        select
            seats.congress,
            seats.chamber
        from {{ ref('int_members') }} as seats
        semi join _people using (person_id)
        group by all
        having count(distinct seats.person_id) >= {{ together }}
    ),

    _chosen as materialized (
        select _filtered.*
        from _filtered
        left join _served on _filtered.congress = _served.congress and _filtered.chamber = _served.chamber
        where {{ is_omitted('members') }} or _served.congress is not null
    )
{%- endmacro %}


{# A CASE branch for refuse(): a filter must be able to keep or drop every roll call. #}
{% macro needs_judged() -%}
    when exists (select 1 from _chosen where lacking is not null)
        then (
            with _unjudged as (
                select
                    lacking,
                    concat(_chosen.chamber, ' ', _chosen.congress) as place,
                    count(*) as rollcalls,
                    min(earliest_date) as first_date,
                    max(latest_date) as last_date,
                    count(*) over (partition by lacking) - 1 as other_places
                from _chosen
                where lacking is not null
                group by lacking, _chosen.congress, _chosen.chamber
            )

            select format(
                case lacking
                    when 'date' then 'No date is loaded for {1} roll calls of {0}, which may lie on either side of '
                        || 'yours. Load the rollcalls file, or give a date outside {2} to {3}.'
                    when 'type' then 'Vote types are unknown for {0}, where {1} roll calls have no question. '
                        || 'Leave them out with a congress, `since` a date after {3}, or `among`.'
                    else 'No scheme that has this topic is loaded for {0}. '
                        || 'Load one, or leave it out with a congress, a chamber or dates.'
                end,
                place || case when other_places > 0 then format(' (and {} more chambers)', other_places) else '' end,
                rollcalls, first_date, last_date
            )
            from _unjudged
            order by lacking asc, last_date desc, place asc
            limit 1
        )
{%- endmacro %}


{# CASE branches for refuse(): roll calls that are asked for one by one must have votes, and so must some. #}
{% macro needs_chosen_votes() -%}
    {{ needs_judged() }}
    when (
        select bool_or(not has_votes) and (rollnumbers is not null or among is not null or not bool_or(has_votes))
        from _chosen
    )
        then (
            select concat('The votes of ', _chosen.chamber, ' ', _chosen.congress, ', roll call ', _chosen.rollnumber)
                || ', are not loaded. Load its votes file.'
            from _chosen
            where not has_votes
            order by _chosen.congress, _chosen.chamber, _chosen.rollnumber
            limit 1
        )
{%- endmacro %}


{# The CTE `_masks`: each chamber's chosen roll calls as a bitset, for masked(). #}
{% macro masks() -%}
    _masks as (
        select
            _chosen.congress,
            _chosen.chamber,
            {{ rollcall_bitset() }} as mask
        from _chosen
        where has_votes
        group by all
    )
{%- endmacro %}


{% macro masked(bitset) -%}
    ({{ bitset }}::bit & array_slice(_masks.mask, 1, octet_length({{ bitset }}))::bit)::blob
{%- endmacro %}
