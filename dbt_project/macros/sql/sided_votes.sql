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
