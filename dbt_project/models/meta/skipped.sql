-- Each model writes its own rows to meta.model_skips as it is built, so this view needs no ref.
select distinct
    model_skips.analysis,
    model_skips.congress,
    model_skips.chamber,
    model_skips.reason,
    false as is_inapplicable
from meta.model_skips
where model_skips.is_inapplicable is not true

union all

select
    string_agg(distinct analysis, ', ' order by analysis) as analysis,
    null as congress,
    null as chamber,
    reason,
    true as is_inapplicable
from meta.model_skips
where model_skips.is_inapplicable
group by reason
order by is_inapplicable, analysis, congress, chamber, reason
