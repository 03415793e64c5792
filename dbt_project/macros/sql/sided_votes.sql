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
    How far a pair's rate of agreement would move if one of them had not missed any roll call. Their party's
    line stands in for the absentee. It agreed with the other member on the share `overall` of all roll calls,
    and on `matched` of those that the absentee `attended`.
#}
{% macro absence_correction(overall, matched, attended) -%}
    coalesce({{ overall }} - {{ matched }} / nullif({{ attended }}, 0), 0)
{%- endmacro %}


{#
    The weight to give absence_correction(), since a party's line says little about someone who seldom follows
    it. It is how much more often the pair agreed where the line agreed with the other member than where it did
    not.

    The line agreed on `matched` of the pair's shared votes, and the pair `differed` on some of those. The macro
    also reads the columns `contested_shared_votes` and `splits`, the count of all the votes on which they
    differed.
#}
{% macro stand_in_sway(matched, differed) -%}
    coalesce(
        ({{ matched }} - {{ differed }}) / nullif({{ matched }}, 0)
        - (contested_shared_votes - splits - {{ matched }} + {{ differed }})
        / nullif(contested_shared_votes - {{ matched }}, 0),
        0
    )
{%- endmacro %}
