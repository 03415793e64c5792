select
    blocs.level,
    blocs.chamber,
    blocs.congress,
    blocs.bloc_id,
    blocs.label,
    blocs.size,
    parties.party_name,
    parties.lineage
from bloc_congresses as blocs
left join parties
    on
        blocs.congress = parties.congress and blocs.chamber = parties.chamber
        and blocs.leading_party_code = parties.party_code
anti join chambers on blocs.congress = chambers.congress and blocs.chamber = chambers.chamber and chambers.is_partial
order by all
