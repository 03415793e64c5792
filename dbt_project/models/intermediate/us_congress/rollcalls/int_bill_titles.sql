{% set titled_bill = bill_opening() ~ bill_pattern()
    ~ '[),.;]+ *(?:the )?["“]?((?:[^;.()]|\\b\\w\\.)+?\\bact\\b(?:,? (?:of )?\\d{4})?)' %}

with rollcalls as (
    select * from {{ ref('stg_rollcall_records') }}
),

vote_types as (
    select * exclude (measure, bill_id) from {{ ref('int_vote_types') }}
),

law_names as (
    select
        *,
        0 as source
    from {{ history(ref('law_names')) }}
),

-- The House describes a vote by the bill's title. So does the Senate, unless an amendment is pending.
own_titles as (
    select
        congress,
        bill_id,
        description as title,
        case chamber when 'House' then 1 else 4 end as source,
        date,
        rollnumber
    from rollcalls
    inner join vote_types using (congress, chamber, rollnumber)
    where
        bill_id = measure and description is distinct from detail and vote_type <> 'amendment'
        and (
            chamber = 'House' or vote_type in ('passage', 'veto_override') and is_final_vote
            or regexp_matches(description, '(?i)^an? (original )?(bill|act|(joint |concurrent )?resolution)\b')
        )
),

official_titles as (
    select
        congress,
        bill_id,
        official_title as title,
        3 as source,
        date,
        rollnumber
    from rollcalls
),

-- As in a special rule: "consideration of H.R. 4173, the Dodd-Frank Wall Street Reform and Consumer Protection Act".
mentions as (
    select
        congress,
        date,
        rollnumber,
        unnest(regexp_extract_all(coalesce(detail, description), '{{ titled_bill }}')) as mention
    from rollcalls
    where len(named_bills) > 0 and coalesce(detail, description) ilike '% act%'
),

mentioned_titles as (
    select
        congress,
        {{ named_bills('mention') }}[1] as bill_id,
        regexp_extract(mention, '{{ titled_bill }}', 1) as title,
        2 as source,
        date,
        rollnumber
    from mentions
    -- A clause is no title: "H.R. 45, to repeal the Affordable Care Act" names another law.
    where
        length(title) < 120
        and not regexp_matches(
            title, ' (THE|TO|AN) |(?i)^(to|by|an?|and|which|that|so|as)\b|\bamend(s|ing)?\b|ing the\b'
        )
),

titles as (
    select * from law_names
    union all by name
    select * from own_titles
    union all by name
    select * from official_titles
    union all by name
    select * from mentioned_titles
),

distinct_titles as (
    select
        congress,
        bill_id,
        title,
        min(first_date) as first_date,
        max(date) as last_use,
        min(source) as best_source,
        arg_min(date, (source, -epoch(date))) as last_date,
        max(rollnumber) as last_rollnumber
    from titles
    where bill_id is not null and title is not null
    group by all
)

select
    congress,
    bill_id,
    title,
    first_date,
    case
        when best_source > 0 and last_use < max(first_date) over bill then max(first_date) over bill
    end as dropped_date,
    -- A bill may be emptied and filled with another, so the latest title comes first.
    row_number() over (
        partition by congress, bill_id order by best_source asc, last_date desc, last_rollnumber desc, title asc
    )::integer as title_rank
from distinct_titles
window bill as (partition by congress, bill_id)
order by congress, bill_id, title_rank
