with named as (
    select
        max(name) as name,
        max(source) as source
    from {{ source('raw', 'legislature') }}
),

members as (
    select count(party_code) > 0 as has_parties from {{ ref('int_members') }}
)

select
    coalesce(named.name, 'US Congress') as name,
    named.name is null as is_congress,
    case
        when is_congress then 'Congress'
        when named.source in ('unvotes', 'Voeten', 'UNDL') or starts_with(named.source, 'LegiScan') then 'session'
        else 'term'
    end as term_noun,
    term_noun || if(is_congress, 'es', 's') as term_noun_plural,
    members.has_parties,
    '{{ abstentions() }}' as abstentions
from named
cross join members
