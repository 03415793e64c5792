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
    How far a rate of agreement would move over all the roll calls compared, and not only those that
    someone `attended`. A stand-in agreed on `matched` of those, and on the share `overall` of all.
#}
{% macro absence_correction(overall, matched, attended) -%}
    coalesce({{ overall }} - {{ matched }} / nullif({{ attended }}, 0), 0)
{%- endmacro %}


{#
    How much more often a pair agreed where the stand-in agreed than elsewhere: a party's line says little of one
    who seldom follows it. The stand-in agreed on `matched` of their votes, and they `differed` on some of those.
    It reads the pair's `contested_shared_votes` and its count of `splits`.
#}
{% macro stand_in_sway(matched, differed) -%}
    coalesce(
        ({{ matched }} - {{ differed }}) / nullif({{ matched }}, 0)
        - (contested_shared_votes - splits - {{ matched }} + {{ differed }})
        / nullif(contested_shared_votes - {{ matched }}, 0),
        0
    )
{%- endmacro %}
