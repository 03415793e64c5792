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
    chambers.score_vintage,
    q as max_modularity,
    dw as dw_nominate_distance,
    w as wnominate_distance,
    (q - min(q) over history) / nullif(max(q) over history - min(q) over history, 0) as max_modularity_rescaled,
    (dw - min(dw) over history) / nullif(max(dw) over history - min(dw) over history, 0)
        as dw_nominate_distance_rescaled,
    (w - min(w) over history) / nullif(max(w) over history - min(w) over history, 0) as wnominate_distance_rescaled
from histories
left join chambers using (congress, chamber)
window history as (partition by chamber)
qualify count(*) over history > 1
order by chamber, congress
