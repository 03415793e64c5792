with _fits as materialized (
    select
        fits.congress,
        fits.chamber,
        fits.frame_draws,
        fits.member_draws,
        fits.skip_reason
    from {{ ref('int_linked_fit') }} as fits
    where {{ in_scope('fits') }}
),

_frames as (
    select
        _fits.congress,
        _fits.chamber,
        generate_subscripts(_fits.frame_draws, 1)::integer as draw,
        unnest(_fits.frame_draws, recursive := true)  -- noqa: AL03
    from _fits
),

_members as (
    select
        _fits.congress,
        _fits.chamber,
        unnest(_fits.member_draws, max_depth := 2)  -- noqa: AL03
    from _fits
),

_draws as (
    select
        _members.congress,
        _members.chamber,
        _members.icpsr,
        scores.person_id,
        scores.common_score is not null as is_common,
        generate_subscripts(_members.thousandths, 1)::integer as draw,
        scores.score + unnest(_members.thousandths) / 1000 as score
    from _members
    inner join {{ ref('ideology_scores') }} as scores using (congress, chamber, icpsr)
)


{% set problems -%}
    {{ needs_standard_depth('Ideal points') }}
    {{ needs_scope() }}
    when not exists (select 1 from _fits where _fits.skip_reason is null)
        then concat({{ scope_name() }}, ' has no scores. ', (select min(_fits.skip_reason) from _fits))
{%- endset %}
{{ refuse(problems) }}

select
    _draws.congress,
    _draws.chamber,
    _draws.draw,
    _draws.icpsr,
    _draws.person_id,
    _draws.score,
    case when _draws.is_common then _frames.origin + _frames.unit * _draws.score end as common_score
from _draws
inner join _frames using (congress, chamber, draw)
