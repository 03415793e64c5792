{# The four counts of agreement for two rows of ballots, `one` and `other`. #}
{% macro pair_counts() -%}
    {%- set shared = '(one.voted::bit & other.voted::bit)' -%}
    {%- set contested = '(' ~ shared ~ ' & one.contested::bit)' -%}
    {%- set type = if_midway('double', 'integer') -%}
    bit_count({{ shared }})::integer as shared_votes,
    (bit_count({{ shared }}) - {{ disagreements(shared) }})::{{ type }} as agreed_votes,
    bit_count({{ contested }})::integer as contested_shared_votes,
    (bit_count({{ contested }}) - {{ disagreements(contested) }})::{{ type }} as contested_agreed_votes
{%- endmacro %}


{#
    How often `one` and `other` differed on the roll calls of a bit set. Where abstention lies midway,
    differing on whether to vote yea is one half, and on whether to vote nay the other.
#}
{% macro disagreements(rollcalls) -%}
    {%- set on_yeas = 'bit_count(' ~ rollcalls ~ ' & xor(one.yeas::bit, other.yeas::bit))' -%}
    {%- set on_nays -%}
        bit_count({{ rollcalls }} & xor(one.yeas::bit | one.abstained::bit, other.yeas::bit | other.abstained::bit))
    {%- endset -%}
    {{ if_midway('(' ~ on_yeas ~ ' + ' ~ on_nays ~ ') / 2', on_yeas) }}
{%- endmacro %}


{# A query for the counts of every two members of a chamber, icpsr_a < icpsr_b. #}
{% macro member_pair_counts(ballots) -%}
    with bits as (
        select * replace (voted::bit as voted, yeas::bit as yeas, contested::bit as contested) from {{ ballots }}
    )
    -- DuckDB gives a table this small to one thread; each branch of a union gets its own.
    {%- for remainder in range(4) %}
    select
        one.congress,
        one.chamber,
        one.icpsr as icpsr_a,
        other.icpsr as icpsr_b,
        {{ pair_counts() }}
    from bits as one
    inner join bits as other using (congress, chamber)
    where one.icpsr < other.icpsr and one.congress % 4 = {{ remainder }}
    {{ 'union all' if not loop.last }}
    {%- endfor %}
{%- endmacro %}


{#
    A limit of Wilson's 95% score interval for a share: `side` is '-' or '+'. Null with no trial.
    The export renders it too, with plain Jinja, so it must be valid in PostgreSQL.
#}
{% macro wilson_limit(successes, trials, side='-') -%}
    {%- set z = '1.959963984540054::float8' -%}
    case when {{ trials }} > 0 then least(1, greatest(0, (
        {{ successes }} + pow({{ z }}, 2) / 2 {{ side }} {{ z }} * sqrt(
            {{ successes }} / {{ trials }} * ({{ trials }} - {{ successes }}) + pow({{ z }}, 2) / 4
        )
    ) / ({{ trials }} + pow({{ z }}, 2)))) end
{%- endmacro %}


{% macro summed_pair_counts() -%}
    sum(shared_votes)::integer as shared_votes,
    sum(agreed_votes)::{{ if_midway('double', 'integer') }} as agreed_votes,
    sum(contested_shared_votes)::integer as contested_shared_votes,
    sum(contested_agreed_votes)::{{ if_midway('double', 'integer') }} as contested_agreed_votes
{%- endmacro %}


{# The rates that follow from the four counts. #}
{% macro agreement_rates() -%}
    agreed_votes / nullif(shared_votes, 0) as agreement,
    contested_agreed_votes / nullif(contested_shared_votes, 0) as contested_agreement,
    {{ wilson_limit('contested_agreed_votes', 'contested_shared_votes', '-') }} as contested_agreement_low,
    {{ wilson_limit('contested_agreed_votes', 'contested_shared_votes', '+') }} as contested_agreement_high
{%- endmacro %}
