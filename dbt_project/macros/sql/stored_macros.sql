{#
    Pieces of the macros that are stored in the file. In those, a bare `congress` is the parameter, so
    columns are qualified, and CTE names start with `_` so as not to hide the caller's tables.
#}

{#
    Stands between a stored macro's CTEs and its query, and fails the call when one of the CASE branches
    in `problems` gives a message. It is a branch of a union, so that it runs even when the optimizer finds
    the query empty, and the first branch, so that it runs before a client gets any row. `first_column`
    names the query's first column, which keeps the columns in their order. The CTEs in `after` call other
    macros, and are read to their end so that those macros' checks run too.
#}
{% macro refuse(problems='', after=[], first_column='congress') -%}
    select null as {{ first_column }}
    {#- DuckDB checks a new macro as far as the first use of a parameter, and would take later ones for columns. #}
    from (select {{ model.config.meta.parameters[0].split()[0] if execute else 'null' }} as _given) as _parameter
    where error(case
        {%- for name in after %}
            when (select count(*) from {{ name }}) < 0 then 'unreachable'
        {%- endfor %}
        {{ problems }}
    end)
    union all by name
{%- endmacro %}


{# A CASE branch for refuse(): what needs the party and vote-type tables. #}
{% macro needs_standard_depth(what, condition='true') -%}
    when {{ condition }} and (select settings.depth = 'core' from {{ ref('stg_settings') }} as settings)
        then '{{ what }} are left out at depth core. Run: rollcall build --depth standard'
{%- endmacro %}


{# The names of the chambers, each as a SQL string. #}
{% macro chamber_names() %}
    {% if is_congress() %}
        {{ return(["'House'", "'Senate'"]) }}
    {% endif %}
    {% set names = [] %}
    {% for row in run_query('select distinct chamber from raw.members order by 1') %}
        {% do names.append(rollcall.quoted_text(row[0])) %}
    {% endfor %}
    {{ return(names or ["''"]) }}
{% endmacro %}


{# A chamber as the tables spell it, in whatever case it was given. #}
{% macro chamber_name(text) -%}
    case lower({{ text }}::varchar)
        {%- for name in chamber_names() %} when lower({{ name }}) then {{ name }}{% endfor %} else {{ text }}::varchar
    end
{%- endmacro %}


{# Each term with votes: its number, its label, and the first and last year that may stand for it. #}
{% macro loaded_terms() %}
    {% set query %}
        select congress, label, start_year, greatest(start_year, year(end_date - 1))
        from {{ ref('stg_terms') }}
        where congress in (select congress from {{ ref('int_polarization') }})
        order by congress
    {% endset %}
    {{ return(run_query(query).rows if execute else []) }}
{% endmacro %}


{# The loaded terms of each year that is not itself a term's number. Outside Congress only. #}
{% macro terms_by_year() %}
    {% set terms, years = [] if execute and is_congress() else loaded_terms(), {} %}
    {% set numbers = terms | map(attribute=0) | list %}
    {% for term in terms if term[2] %}
        {% for year in range(term[2] | int, term[3] | int + 1) if year not in numbers %}
            {% do years.setdefault(year, []).append(term) %}
        {% endfor %}
    {% endfor %}
    {{ return(years) }}
{% endmacro %}


{# The number of a term that is given by its number, or by a year in which no other sat. #}
{% macro term_number(given='congress') -%}
    {%- set number = given ~ '::integer' -%}
    case
        {%- if is_congress() %}
        {#- Until 1935 a Congress sat into March of its third year. #}
        when {{ number }} > 1933 or {{ number }} = 1789 or ({{ number }} > 1789 and {{ number }} % 2 = 0)
            then ({{ number }} - 1787) // 2
        {%- endif %}
        {%- for year, terms in terms_by_year().items() if terms | length == 1 %}
        when {{ number }} = {{ year }} then {{ terms[0][0] }}
        {%- else %}
        {{ 'when false then null' if not is_congress() }}
        {%- endfor %}
        else {{ number }}
    end
{%- endmacro %}


{# Terms as text: runs of numbers as "1-118", and any other with its label, as "20230 (2023-2024 session)". #}
{% macro terms_text(terms) %}
    {% set numbers, parts = terms | map(attribute=0) | list, [] %}
    {% set has_runs = numbers | length > 3 and numbers[-1] < 10000 %}
    {% for term in terms %}
        {% if not has_runs %}
            {% do parts.append(term[0] ~ ('' if is_congress() else ' (' ~ term[1] ~ ')')) %}
        {% elif term[0] - 1 not in numbers %}
            {% do parts.append(term[0] | string) %}
        {% elif term[0] + 1 not in numbers %}
            {% do parts.append(parts.pop() ~ '-' ~ term[0]) %}
        {% endif %}
    {% endfor %}
    {{ return(rollcall.quoted_text(parts | join(', ')) if execute else "''") }}
{% endmacro %}


{# CASE branches for refuse(): a year has to stand for one term. #}
{% macro needs_one_term(given='congress') -%}
    when {{ given }}::double % 1 <> 0 then concat({{ given }}, ' is not the number or the year of a term.')
    {%- if is_congress() %}
    when {{ given }}::integer between 1791 and 1933 and {{ given }}::integer % 2 = 1
        then concat(
            'Congresses ', ({{ given }}::integer - 1789) // 2, ' and ', ({{ given }}::integer - 1787) // 2,
            ' both sat in ', {{ given }}, '. Give the number of one.'
        )
    {%- endif %}
    {%- for year, terms in terms_by_year().items() if terms | length > 1 %}
    when {{ given }}::integer = {{ year }}
        then 'Several terms sat in {{ year }}. Give the number of one: ' || {{ terms_text(terms) }} || '.'
    {%- endfor %}
{%- endmacro %}


{# Whether a row is in the `congress` and `chamber` asked for. Null asks for all. #}
{% macro in_scope(alias) -%}
    (congress is null or {{ alias }}.congress = {{ term_number() }})
    and (chamber is null or {{ alias }}.chamber = {{ chamber_name('chamber') }})
{%- endmacro %}


{# The legislature's name, as a SQL string. #}
{% macro legislature_name() -%}
    {{ "'Congress'" if is_congress() else rollcall.quoted_text(run_query('select name from raw.legislature')[0][0]) }}
{%- endmacro %}


{% macro scope_name() -%}
    concat_ws(' ', coalesce({{ chamber_name('chamber') }}, {{ legislature_name() }}), {{ term_number() }})
{%- endmacro %}


{#
    A CASE branch for refuse(). DuckDB pastes arguments into the body, where a caller's bare `congress`
    would mean our column and match every row. To detect that, the arguments are evaluated beside
    columns of those names that hold the word 'captured'. An argument that yields it was a bare column.
#}
{% macro needs_qualified(parameters, columns) -%}
    when (
        select contains(concat({{ parameters | join('::varchar, ') }}::varchar), 'captured')
        from (select 'captured' as {{ columns | join(", 'captured' as ") }}) as _probe
    )
        then 'Name the table of a column that you pass as an argument, as in t.{{ columns[0] }}.'
{%- endmacro %}


{# CASE branches for refuse(): the scope has to hold a chamber with votes. #}
{% macro needs_scope() -%}
    {{ needs_qualified(['congress', 'chamber'], ['congress', 'chamber']) }}
    {{ needs_one_term() }}
    {%- set names = chamber_names() | join(', ') %}
    when {{ chamber_name('chamber') }} not in ({{ names }})
        then concat('chamber is ''', chamber, ''', expected ''', concat_ws(''' or ''', {{ names }}), '''.')
    when not exists (select 1 from {{ ref('int_polarization') }} as loaded where {{ in_scope('loaded') }})
        then concat(
            'No votes are loaded for ', {{ scope_name() }}, '. The terms with votes are ',
            {{ terms_text(loaded_terms()) }}, ', and the polarization table lists their chambers.'
        )
{%- endmacro %}


{# The words of a name, without case, accents, full stops or apostrophes. #}
{% macro search_words(text) -%}
    regexp_extract_all(translate(lower(strip_accents({{ text }})), '.''’', ''), '[^\s,()"“”-]+')
{%- endmacro %}


{# The CTE `_ballots` of member_a and member_b, which paired_ballots() joins as `one` and `other`. #}
{% macro two_ballots() -%}
    _ballots as materialized (
        select * from {{ ref('slice_ballots') }}(
            congress, chamber, [member_a::varchar, member_b::varchar], {{ rollcall_filters() }}
        )
    )
{%- endmacro %}


{% macro paired_ballots() -%}
    _ballots as one
    inner join _ballots as other
        on one.congress = other.congress and one.chamber = other.chamber and one.person_id <> other.person_id
        and list_contains(one.spellings, trim(member_a::varchar))
{%- endmacro %}


{% macro needs_two_colleagues() -%}
    when not exists (select 1 from {{ paired_ballots() }})
        then concat('''', member_a, ''' and ''', member_b, ''' are not two people who voted in one chamber ')
            || 'at the time asked for.'
{%- endmacro %}
