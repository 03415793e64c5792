{% set votes = '(select * from chosen where has_votes) as voted, vote_breakdown(voted.congress, voted.chamber, voted.rollnumber)' %}
{% macro tally(group, heading) %}
        select
            side as "{{ heading }}",
            sum(if(position = 'yea', members, 0)) as "Yeas",
            sum(if(position = 'nay', members, 0)) as "Nays",
            coalesce(string_agg(members || ' ' || position, ', ' order by members desc, position) filter (where position not in ('yea', 'nay')), '') as "Others"
        from (select {{ group }} as side, position, count(*) as members from {{ votes }} group by all)
        group by all
        order by all
{% endmacro %}
{# The columns that describe a roll call, in the heading and in the lists. #}
{% macro outline() %}
            {{ date }} as "Date",
            {% if has_bills %}
            concat_ws(': ', bill_number, bill_title) as "{{ bill | capitalize }}",
            {% endif %}
            {{ subject }} as "Subject",
            {% if has_results %}
            coalesce(result, '') as "Result",
            {% endif %}
            concat_ws('–', coalesce(recorded_yeas, yeas), coalesce(recorded_nays, nays{{ ' - abstentions' if abstentions == 'nay' }})) as "Yeas–nays",
            {% if not is_congress %}
            cast(abstentions as varchar) as "Abstentions",
            {% endif %}
            concat_ws(
                ' ',
                'The vice president broke the tie by voting ' || vice_president_position || '.',
                case
                    when is_superseded then 'The chamber''s last vote on passing the {{ bill }}, but on an earlier text: the other chamber changed it afterwards.'
                    when is_final_vote then 'The chamber''s final vote on the {{ bill }}.'
                end,
                {% if is_congress %}
                if(recorded_yeas is null and has_votes, 'The tally is counted from the members'' positions, and may include pairs.', null),
                {% endif %}
                if(has_votes, null, 'The members'' votes are not loaded.')
            ) as "Note"
{% endmacro %}
{% set name = "concat(" ~ sitting ~ ", ', roll call ', rollnumber)" %}
{% macro no_votes(reason="'No member''s vote is on record.'") %}
case (select has_votes from chosen) when true then {{ reason }} when false then 'The members'' votes are not loaded.' else 'No roll call is shown.' end
{%- endmacro %}
{% set seat %}if(is_at_large, state || ' at large', concat_ws('-', state, district)){% endset %}
title: Find a vote
slug: vote
search: {{ "A bill's name, its number such as H.R. 3684, or words of the subject" if is_congress else
    "A measure's number, or words of the subject" if has_bills else 'Words of the subject' }}
filters: { {{ term }}: {{ term_noun | capitalize }}, chamber: Chamber}
choices: |
  select chamber, congress, label as term, row_number() over (order by congress desc, chamber desc) as place
  from (select distinct congress, chamber from main.rollcalls) inner join main.terms using (congress)
# Superset keeps one filter when the other changes, so `listed` holds whatever fits most of them.
chosen: |
  {{ "{% set refusal = search_refusal(" ~ text ~ ") if " ~ text ~ " else '' %}" }}
  with found as (
      {{ '{% if refusal %}' }} select *, null as unsearched, 1 as place from main.rollcalls where false
      {{ '{% elif ' ~ text ~ ' %}' }} select *, row_number() over () as place from find_rollcalls({{ typed }})
      {{ otherwise }} select
          *, null as unsearched,
          row_number() over (order by congress desc, has_votes desc, date desc nulls last, chamber desc, rollnumber desc) as place
      from main.rollcalls {{ end }}
  ),
  listed as materialized (
      select
          congress, chamber, rollnumber, bill_id, has_votes, unsearched, place,
          concat_ws('-', congress, chamber, rollnumber) as id,
          coalesce(id = {{ in_address('show') }}, false) as is_picked,
          if(chamber <> {{ in_filter('chamber') }}, 2, 0)
              + if(cast({{ 'congress' if is_congress else 'label' }} as varchar) <> {{ in_filter(term) }}, 1, 0) as misfit
      from found inner join main.terms using (congress)
      qualify misfit = min(misfit) over ()
  ),
  chosen as (select * from listed order by is_picked desc, place limit 1)
rows:
  - - name: Search for a vote
      height: 19
      sql: |
        select concat_ws(
            ' ',
            case
                when {{ typed }} is null then 'Search above, or choose from the list of this chamber''s roll calls.'
                when count(*) = 0 then coalesce({{ encoded('refusal') }}, concat('No roll call fits "', {{ typed }}, '". Try fewer words.'))
                when count(*) = 1 then concat('One roll call fits "', {{ typed }}, '".')
                else format(
                    '{:,} roll calls fit "{}"{}. {} is shown, and the list has {}.',
                    count(*), {{ typed }},
                    if(count(distinct (congress, bill_id)) filter (where bill_id is not null) > 1, ', on more than one {{ bill }}', ''),
                    if(bool_or(is_picked), 'The one you chose', 'The best match'),
                    if(count(*) > 1000, 'the best 1,000', 'them all')
                )
            end,
            case max(misfit)
                when 1 then 'The chosen {{ term_noun }} has none, so that filter is set aside.'
                when 2 then 'The chosen chamber has none, so that filter is set aside.'
                when 3 then 'The chosen {{ term_noun }} and chamber have none, so the filters are set aside.'
            end,
            if({{ in_address('show') }} is not null and not bool_or(is_picked), 'The roll call that the link names is not among these.', null),
            'Descriptions are missing for ' || any_value(unsearched) || ', so there may be more.'
        ) as "Result"
        from listed
  - - name: Roll call
      height: 26
      width: {{ 10 if is_congress else 12 }}
      empty: "'No roll call is shown.'"
      sql: |
        select
            {{ name }} as "Roll call",
{{ outline() }}
        from (select congress, chamber, rollnumber from chosen)
        inner join main.rollcalls using (congress, chamber, rollnumber){{ join_terms }}
    {% if is_congress %}
    - name: Source
      height: 26
      width: 2
      html: Official number
      empty: "'No roll call is shown.'"
      sql: |
        select if(
            regexp_full_match(source_url, 'https?://[^\s"<>]+'),
            concat('<a href="', source_url, '" target="_blank">', coalesce(number, 'The record'), '</a>'),
            coalesce(number, 'Not on record')
        ) as "Official number"
        from (
            select source_url, if(chamber = 'House', 'Clerk''s roll ', 'Senate vote ') || clerk_rollnumber || coalesce(', session ' || session, '') as number
            from chosen inner join main.rollcalls using (congress, chamber, rollnumber)
        )
    {% endif %}
  - - name: Roll calls found
      height: 50
      search: true
      html: Roll call
      empty: "'No roll call was found.'"
      sql: |
        select
            {{ link(name) }} as "Roll call",
{{ outline() }}
        from (
            select congress, chamber, rollnumber, id, place from listed
            {{ if_typed }} order by place limit 1000 {{ otherwise }} semi join chosen using (congress, chamber) {{ end }}
        )
        inner join main.rollcalls using (congress, chamber, rollnumber){{ join_terms }}
        order by place
  {% if has_parties %}
  - - name: Tally by party
      about: >-
        {% if is_congress %}
        A **paired** or **announced** member did not vote, but put a position on record.
        {% else %}
        The tally counts every member with a vote or an absence on record.
        {% endif %}
      width: 5
      height: 40
      empty: {{ no_votes() }}
      sql: |
{{ tally(party, "Party") }}
    - name: Defectors
      about: >-
        {% if is_congress %}
        A **defector** voted against most of the party that they caucus with. A **tactical** nay,
        which a leader casts in order to move to reconsider, is not a defection.
        {% else %}
        A **defector** voted against most of their party.
        {% endif %}
      width: 7
      height: 40
      empty: {{ no_votes("if(" ~ is_core ~ ", 'Defectors need standard depth.', 'Nobody broke with their party.')") }}
      sql: |
        select name as "Name", party_name as "Party", {% if has_states %}{{ seat }} as "Seat", {% endif %}position as "Vote"
        from {{ votes }}
        where is_defection
        order by party_name, state, district, name
  {% endif %}
  -
    {% if has_states %}
    - name: Tally by state
      width: 5
      height: 70
      empty: {{ no_votes() }}
      sql: |
{{ tally("coalesce(state, 'None')", "State") }}
    {% endif %}
    - name: Every member's vote
      width: {{ 7 if has_states else 12 }}
      height: 70
      search: true
      empty: {{ no_votes() }}
      sql: |
        select
            name as "Name",
            {% if has_parties %}
            {{ party }} as "Party",
            {% endif %}
            {% if has_states %}
            {{ seat }} as "Seat",
            {% endif %}
            concat(position, if(is_tactical, ' (tactical)', '')) as "Vote"
        from {{ votes }}
        order by state, district, name
  {% if has_bills %}
  - - name: Roll calls on this {{ bill }}
      height: 50
      search: true
      html: Roll call
      empty: if(exists (select 1 from chosen), 'No {{ bill }} is on record for this roll call.', 'No roll call is shown.')
      sql: |
        select
            {{ link(name, search=false) }} as "Roll call",
{{ outline() }}
        from (select *, concat_ws('-', congress, chamber, rollnumber) as id from main.rollcalls)
        semi join chosen using (congress, bill_id){{ join_terms }}
        order by date desc, chamber, rollnumber desc
  {% endif %}
