select
    (select is_simulated from meta.warehouse) as is_simulated,
    (select strftime(max(finished_at), '%-d %B %Y') from meta.builds) as built_on,
    (
        select coalesce(string_agg(name || '=' || value, ', ' order by name), '')
        from meta.settings
        where value <> default_value and name <> 'depth'
    ) as changed_settings,
    (select count(*) > 0 from meta.election_matches) as has_elections,
    (select max(source) from raw.legislature) as source,
    (select abstentions from legislature) as abstentions,
    (
        select value::double from meta.settings
        where name = 'lopsided_cutoff'
    ) as lopsided_cutoff,
    (
        select value::double from meta.settings
        where name = 'min_participation'
    ) as min_participation,
    count(*) as chambers
from polarization
