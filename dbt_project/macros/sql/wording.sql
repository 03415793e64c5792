{# What the words of a roll call, or of a step in a bill's history, say outside Congress. Texts are in lower case. #}

{# A text as its words alone, each between spaces, so that `contains` finds whole words and phrases. #}
{% macro spaced_words(text) -%}
    regexp_replace(' ' || lower(strip_accents({{ text }})) || ' ', '[^\pL\pN]+', ' ', 'g')
{%- endmacro %}


{#
    The motions that legislatures put, each with its vote type and its words. Of those that fit a text, the first is
    the one that was put: a motion to table an amendment is a motion to table. Those marked as a stage say only
    where in the day's business a vote fell, and give way to a step of the history that says more.
#}
{% macro motions() %}
    {{ return([
        ('override', 'veto_override',
            'overrid|\\bveto|objections of the|notwithstanding.*(governor|objection)|objection.*notwithstanding', false),
        ('reconsider', 'procedure', '\\brecon(sider|s?\\b)|rescind', false),
        ('untable', 'procedure', '(from|off) (the )?table', false),
        ('table', 'procedure', '\\btabled?\\b|postpon|\\bla(y|id) over|\\blo\\b|inexpedient|\\bitl\\b|ought not', false),
        ('cloture', 'cloture', 'cloture', false),
        ('concur', 'passage', '\\brecede', false),
        ('refuse', 'procedure',
            '\\b(not|non|refuses?( to)?)[ -]?(concur|cncr|adopt\\b)|disagree|insist|adhere|\\breject\\b', false),
        ('refer', 'procedure', '\\b(re-?)?(refer|commit)(red|ted|ral)?\\b|withdraw\\b|discharg|\\brecall', false),
        ('engross', 'procedure', 'to engross\\b|^senate engrossed|^house engrossed', false),
        ('order', 'procedure',
            '\\bprev(ious)?( question| \\?)|adjourn|recess|journal|quorum|\\bchair\\b|appeal|germane|point of order'
            ~ '|\\bperm(ission)?\\b|\\bsco?pe?\\b|transmit|divide|debate|dispense|special order$|effective from'
            ~ '|enacting clause|remove from|conferees|\\d\\w\\w (conference )?comm\\w*$|budget isolation'
            ~ '|whole adopt report|agree to committee report|\\bto (show|retain)\\b|\\bbe (placed|calendared)', false),
        ('nomination', 'nomination', 'confirm|nominat|advi[cs]e and consent', false),
        ('impeachment', 'impeachment', 'impeach', false),
        ('conference', 'passage', 'conf(erence|\\.)? (comm\\w*\\.? )?(rep|rpt)|\\bccr\\b|conference committee', false),
        ('concur', 'passage',
            '\\bconcur(s|red|rence|ring)?\\b|\\bagree[ds]? (to |with )?(the )?(house|hse|sen(ate)?|assembly)\\b'
            ~ '|(house|senate|assembly) (amendments?|substitute)\\b.*agreed', false),
        ('pass', 'passage', '\\bre-?pass|considered (house|senate) amendments', false),
        ('amend', 'amendment',
            '\\bam(end|endments?|dt?s?)\\b|^a\\d+ |\\badopt\\w* (committee |floor )?sub|substitute \\(', false),
        ('pass', 'passage',
            '\\b(re-?)?pass(ed|es|age|ing)?\\b|final (action|reading|vote)|enact|\\botpa?\\b', false),
        ('suspend', 'procedure', 'suspen[ds]', false),
        ('pass', 'passage', '\\b(second|third|fourth|2nd|3rd) (read|consid|time)|perfection|advanced? to', true),
        ('effect', 'procedure', 'immediate effect|effective date|emergency clause|\\btitle\\b|\\brules? of', true),
        ('pass', 'passage',
            '\\badopt|consent|calendar|uncontested|resolution|memorial|(senate|house) lost|constitutional', true),
    ]) }}
{% endmacro %}


{# A text without the phrases that describe the bill or an earlier vote, and would be taken for the motion. #}
{% macro motion_words(text) -%}
    regexp_replace(
        regexp_replace(regexp_replace({{ text }}, '\s+', ' ', 'g'), 'constitutional amendments?', 'constitutional', 'g'),
        '\b(?:with|without|no|w/) (?:\S+ )?amendments?\b|subject to amendment and debate|\bby which\b.*?(?:passed|failed|adopted|lost)'
        || '|\b(?:on|upon|after) reconsideration|reconsidered bill|\bas (?:passed|adopted)|\bpassed (?:over|by for)\b',
        ' ', 'g'
    )
{%- endmacro %}


{# The positions in motions(), from 1, of all that fit some motion_words(). #}
{% macro fitting_motions(words) -%}
    list_filter([
        {%- for motion in motions() %}
        if(regexp_matches({{ words }}, '{{ motion[2] }}'), {{ loop.index }}, 0){{ ',' if not loop.last }}
        {%- endfor %}
    ], lambda place: place > 0)
{%- endmacro %}


{#
    Whether some motion_words() say that the motion carried. Null if they say neither that nor the opposite, or both.
    "Be adopted" is what was asked, and not what happened.
#}
{% macro stated_outcome(words) -%}
    {%- set won = '(?:re-?)?passed|adopted|agreed|concurred|concurs|carried|prevailed|overridden|confirmed|enacted'
        ~ '|chair was sustained' -%}
    {%- set lost = '\\b(?:fail(?:ed|s|ing)(?: to \\w+)?|rejected|defeated|lost|negatived|adverse roll|refused|non-?concurred'
        ~ '|not (?:' ~ won ~ ')|did not \\w+|veto(?:es)? (?:\\S+ )?sustained)\\b' -%}
    {%- set told = "regexp_replace(" ~ words ~ ", '\\bbe (?:\\w+ly )?\\w+(?:ed|en)\\b', ' ', 'g')" -%}
    case
        when regexp_matches(regexp_replace({{ told }}, '{{ lost }}', ' ', 'g'), '\b(?:{{ won }})\b|result was to')
            then case when not regexp_matches({{ told }}, '{{ lost }}') then true end
        when regexp_matches({{ told }}, '{{ lost }}') then false
    end
{%- endmacro %}


{# The yeas and nays that a text gives, as a list: "Yea: 27 Nay: 13", "40-Y 0-N", "(31-29-0-0)". #}
{% macro stated_tally(text) -%}
    list_transform(regexp_extract_all(regexp_extract(
        {{ text }},
        '\b(?:yeas?|ayes?|yes)\W*\d+\W+(?:nays?|noes|no)\W*\d+|\b\d+[ -]?(?:yeas?|ayes?|y)\W+\d+[ -]?n'
        || '|(?:^|[ (:])\d{1,3}-\d{1,3}\b'
    ), '\d+'), lambda digits: try_cast(digits as integer))
{%- endmacro %}


{#
    A roll call's yeas (side 1) or nays (side 2). They are the listed ones, unless its question gives a tally with more
    votes, as it does where a publisher has only part of the roll.
#}
{% macro full_tally(side) -%}
    {%- set stated = [] -%}
    {%- for group in (1, 2) -%}
        {%- do stated.append(
            "try_cast(regexp_extract(vote_question, '(?i)\\b(?:yea|aye)s?: ?(\\d+)\\W+(?:nays?|noes): ?(\\d+)', "
            ~ group ~ ") as smallint)"
        ) -%}
    {%- endfor -%}
    case
        when not {{ is_congress() }} and {{ stated | join(' + ') }} > yea_count + nay_count then {{ stated[side - 1] }}
        else {{ ('yea_count', 'nay_count')[side - 1] }}
    end
{%- endmacro %}


{# The chamber's own number for a vote, as in "Roll Call # 344" or "RV#12". #}
{% macro stated_serial(text) -%}
    try_cast(regexp_extract({{ text }}, '\b(?:vote|call|roll|rcs?|rv) ?(?:#|no\b\.?) ?(\d+)', 1) as integer)
{%- endmacro %}


{# Which of the two chambers a name stands for: 'house', 'senate' or null. #}
{% macro chamber_role(name) -%}
    case
        when regexp_full_match(lower({{ name }}), '(state )?(senate|upper)') then 'senate'
        when regexp_full_match(lower({{ name }}), '(state )?(house( of (representatives|delegates))?|assembly|lower)')
            then 'house'
    end
{%- endmacro %}
