{#
    Count a member's votes, from a row of int_ballots, on the roll calls where `side` took a position,
    and those that agreed with it. `side` has two rollcall_bitset() columns: `taken` and `yeas`.
#}
{% macro votes_on(side, ballots='ballots') -%}
    bit_count({{ shared_bits(side, ballots) }})::integer
{%- endmacro %}


{% macro votes_with(side, ballots='ballots') -%}
    bit_count(
        {{ shared_bits(side, ballots) }}
        & ~xor({{ ballots }}.yeas::bit, array_slice({{ side }}.yeas, 1, octet_length({{ ballots }}.yeas))::bit)
    )::integer
{%- endmacro %}


{% macro shared_bits(side, ballots) -%}
    {{ took_sides(ballots) }} & array_slice({{ side }}.taken, 1, octet_length({{ ballots }}.voted))::bit
{%- endmacro %}


{# The roll calls on which a row of ballots has a yea or a nay. #}
{% macro took_sides(ballots) -%}
    ({{ ballots }}.voted::bit {{- if_midway(' & ~' ~ ballots ~ '.abstained::bit') }})
{%- endmacro %}


{#
    How far a rate of agreement would move if it were taken over all the `compared` roll calls, and not
    only those that someone `attended`. `matched` holds the compared ones on which a stand-in agreed.
#}
{% macro absence_correction(matched, compared, attended) -%}
    coalesce(
        bit_count({{ matched }}) / nullif(bit_count({{ compared }}), 0)
        - bit_count({{ matched }} & {{ attended }}) / nullif(bit_count({{ compared }} & {{ attended }}), 0),
        0
    )
{%- endmacro %}


{#
    How much more often a pair agreed where the stand-in `matched` than elsewhere, from the pair's counts
    and its bit sets `both_voted` and `both_agreed`. A party's line says little of one who seldom follows it.
#}
{% macro stand_in_sway(matched) -%}
    {%- set votes = 'bit_count(both_voted & ' ~ matched ~ ')' -%}
    {%- set agreed = 'bit_count(both_agreed & ' ~ matched ~ ')' -%}
    coalesce(
        {{ agreed }} / nullif({{ votes }}, 0)
        - (bit_count(both_agreed) - {{ agreed }}) / nullif(contested_shared_votes - {{ votes }}, 0),
        0
    )
{%- endmacro %}
