with tagged as (
    select
        congress,
        chamber,
        rollcall_topics.scheme,
        rollcall_topics.topic,
        list(rollnumber order by rollnumber) as rollnumbers
    from rollcall_topics
    inner join rollcalls using (congress, chamber, rollnumber)
    where rollcalls.is_contested
    group by all
),

slices as (
    -- Topics that a source puts on the very same roll calls are one finding.
    select
        polarization_by_topic.*,
        list(topic order by topic) over twins as names
    from polarization_by_topic
    inner join tagged using (congress, chamber, scheme, topic)
    window twins as (partition by congress, chamber, scheme, tagged.rollnumbers)
    qualify topic = min(topic) over twins

    union all by name

    select
        *,
        'vote_type' as scheme,
        [upper(vote_type[1]) || replace(vote_type[2:], '_', ' ')] as names
    from polarization_by_vote_type
)

select
    congress,
    chamber,
    scheme,
    names,
    contested_rollcalls as rollcalls,
    round(max_modularity, 3) as modularity,
    round(modularity_low, 3) as low,
    round(modularity_high, 3) as high
from slices
where max_modularity is not null
order by congress asc, chamber asc, max_modularity desc, scheme asc, names asc
