{# The Congress in which the winner of a year's general election sits. #}
{% macro congress_elected_in(year) -%}
    (({{ year }} + 1 - {{ first_year(0) }}) // 2)
{%- endmacro %}

{# The points by which a candidate led a rival, out of the votes that the two shared. #}
{% macro lead_in_points(votes, rival_votes) -%}
    100 * ({{ votes }} - {{ rival_votes }})::double / nullif({{ votes }} + {{ rival_votes }}, 0)
{%- endmacro %}

{# A name's words in plain capitals, without titles or generational suffixes. #}
{% macro name_words(name) -%}
    list_filter(
        regexp_extract_all(regexp_replace(upper(strip_accents({{ name }})), '''|[^ -~]', '', 'g'), '[A-Z]+'),
        lambda word: word not in ('JR', 'SR', 'II', 'III', 'IV', 'DR', 'MR', 'MRS')
    )
{%- endmacro %}

{# The first letters of a list of words. #}
{% macro prefixes(words, letters) -%}
    list_transform({{ words }}, lambda word: word[:{{ letters }}])
{%- endmacro %}

{# A list of given names, with the nicknames that begin differently written out. #}
{% macro formal_names(words) -%}
    list_transform({{ words }}, lambda word: case
        when word in ('BOB', 'BOBBY') then 'ROBERT'
        when word in ('BILL', 'BILLY') then 'WILLIAM'
        when word in ('BETH', 'BETTY', 'LIZ') then 'ELIZABETH'
        when word in ('NED', 'TED') then 'EDWARD'
        when word in ('JIM', 'JIMMY') then 'JAMES'
        when word in ('TOM', 'TOMMY') then 'THOMAS'
        when word = 'CHUCK' then 'CHARLES'
        when word = 'JOE' then 'JOSEPH'
        when word = 'MIKE' then 'MICHAEL'
        when word = 'DICK' then 'RICHARD'
        when word = 'PEGGY' then 'MARGARET'
        when word = 'TONY' then 'ANTHONY'
        else word
    end)
{%- endmacro %}
