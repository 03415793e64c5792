{# A bill's number as the files and people write it: H.R. 5, HR. 5, S 5, H. J. RES. 5, HJR5. Ignore case. #}
{% macro bill_pattern() -%}
    (?:[HS]\.? ?(?:J|CON|C)\.? ?(?:RES|RE|R)?|[HS]\.? ?R(?:ES|E)?|S)\.? ?[-#]?\d+\b
{%- endmacro %}


{# What must come before a bill's number, so that "U.S. 66" and "women's 2020" name no bill. #}
{% macro bill_opening() -%}
    (?i)(?:^|[\s(,;])
{%- endmacro %}


{# One spelling for H.J.Res. 7, HJRES7, HJRE7 and HJR007. Another legislature's prefixes stay as they are. #}
{% macro bill_key(text) -%}
    {%- if not is_congress() -%}
    regexp_replace(translate(upper({{ text }}), '. #', ''), '^(\D+)0+(\d)', '\1\2')
    {%- else -%}
    regexp_replace(regexp_replace(regexp_replace(regexp_replace(
        translate(upper({{ text }}), '. -#', ''),
        '^([HS])(?:(J)|(C)(?:ON)?)(?:R|RE|RES)?(\d)', '\1\2\3RES\4'),
        '^(?:(H)RE|(S)RE?)(\d)', '\1\2RES\3'),
        '^TREATYDOCNO', 'TREATYDOC'),
        '^(\D+)0+(\d)', '\1\2')
    {%- endif -%}
{%- endmacro %}


{# The list of the bills that a text names, in order. #}
{% macro named_bills(text) -%}
    list_transform(
        regexp_extract_all({{ text }}, '{{ bill_opening() }}({{ bill_pattern() }})', 1),
        lambda named: {{ bill_key('named') }}
    )
{%- endmacro %}


{# Whether the yeas prevailed, by the result or the description in a row of stg_rollcalls. #}
{% macro is_reported_passed() -%}
    case
        when recorded_yeas < recorded_nays then false
        -- Here the result is the fate of the point of order, whichever way the question was put.
        when question like '%Point of Order' then recorded_yeas > recorded_nays
        when regexp_matches(result, '(?i)\bnot\b|reject|fail|defeat|veto sustained') then false
        when regexp_matches(result, '(?i)agreed|passed|confirmed|overridden|guilty|sustained|germane|adopted|well taken')
            then true
        when contains(detail, '(MOTION PASS') then true
        when contains(detail, '(MOTION FAIL') then false
    end
{%- endmacro %}


{# The word "amendment" and its short forms. #}
{% macro amendments_pattern() -%}
    (?:amendments?|amdts?|adts?)
{%- endmacro %}
