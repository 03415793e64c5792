with histories as (
    select
        chamber,
        congress,
        max_modularity as q,
        dw_nominate_distance as dw,
        wnominate_distance as w
    from polarization
    where max_modularity is not null and is_comparable
)

select
    chamber,
    congress,
    terms.start_year,
    chambers.score_vintage,
    (q - min(q) over history) / nullif(max(q) over history - min(q) over history, 0) as max_modularity,
    (dw - min(dw) over history) / nullif(max(dw) over history - min(dw) over history, 0) as dw_nominate_distance,
    (w - min(w) over history) / nullif(max(w) over history - min(w) over history, 0) as wnominate_distance
from histories
inner join chambers using (congress, chamber)
inner join terms using (congress)
window history as (partition by chamber)
qualify count(*) over history > 1
order by chamber, congress
