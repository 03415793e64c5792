{% macro tally(rows) %}

        viz_type: pivot_table_v2
        groupbyColumns: [Vote]
        metrics: [column: Members]
        metricsLayout: COLUMNS
        aggregateFunction: Sum
        valueFormat: d
        colTotals: true
        rowOrder: key_a_to_z
        colOrder: key_z_to_a
        allow_render_html: false
        groupbyRows: [{{ rows }}]
{% endmacro %}
title: Find a vote
{% if is_congress %}
filters: {congress: Congress, chamber: Chamber, bill: 'Type a title, or a number such as HR3684', rollcall: Roll call}
{% else %}
filters:
  term: {{ term_noun | capitalize }}
  chamber: Chamber
  {% if has_bills %}
  bill: Type a measure's number
  {% endif %}
  rollcall: Roll call, or words of its subject
{% endif %}
choices: |
  select
      congress,
      chamber,
      {% if is_congress %}
      concat(
          coalesce(bill_id, bill_number, 'No bill'), ' (Congress ', congress, ')',
          ': ' || nullif(concat_ws(' / ', title, other_titles), '')
      ) as bill,
      {% else %}
      label as term,
      concat(coalesce(bill_id, bill_number, 'No measure'), ' (', label, ')') as bill,
      {% endif %}
      concat({{ sitting }}, ' #', rollnumber, ': ', concat_ws(', ', date, question, left(description, 150))) as rollcall,
      rollnumber,
      row_number() over (
          order by congress desc, is_final_vote is true desc, date desc nulls last, chamber desc, rollnumber desc
      ) as place
  from main.rollcalls{{ join_terms }}
  left join (select congress, bill_id, title, other_titles from main.bills) using (congress, bill_id)
  where has_votes
rows:
  - - name: Roll call
      height: 22
      sql: |
        select
            concat({{ sitting }}, ', roll call ', rollnumber) as "Roll call",
            cast(date as varchar) as "Date",
            {% if has_bills %}
            concat_ws(': ', bill_number, bill_title) as "{{ bill | capitalize }}",
            {% endif %}
            concat_ws(': ', question, description) as "Subject",
            {% if is_congress %}
            result as "Result",
            recorded_yeas as "Yeas",
            recorded_nays as "Nays"
            {% else %}
            {% if has_results %}
            result as "Result",
            {% endif %}
            coalesce(recorded_yeas, yeas) as "Yeas",
            coalesce(recorded_nays, nays{{ ' - abstentions' if abstentions == 'nay' }}) as "Nays",
            abstentions as "Abstentions"
            {% endif %}
        from chosen inner join main.rollcalls using (congress, chamber, rollnumber){{ join_terms }}
      width: {{ 10 if is_congress else 12 }}
    {% if is_congress %}
    - name: Source
      height: 22
      width: 2
      html: true
      sql: |
        select
            if(
                regexp_full_match(source_url, 'https?://[^\s"<>]+'),
                concat('<a href="', source_url, '" target="_blank">', split_part(source_url, '/', 3), '</a>'),
                'None'
            ) as "The record"
        from chosen inner join main.rollcalls using (congress, chamber, rollnumber)
    {% endif %}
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
      sql: |
        select {{ party }} as "Party", position as "Vote", count(*) as "Members"
        from chosen, vote_breakdown(chosen.congress, chosen.chamber, chosen.rollnumber)
        group by all
      params: {{ tally("Party") }}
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
      sql: |
        select name as "Name", party_name as "Party", {% if has_states %}concat_ws('-', state, district) as "Seat", {% endif %}position as "Vote"
        from chosen, vote_breakdown(chosen.congress, chosen.chamber, chosen.rollnumber)
        where is_defection
        order by party_name, state, district, name
  {% endif %}
  -
    {% if has_states %}
    - name: Tally by state
      width: 5
      height: 70
      sql: |
        select state as "State", position as "Vote", count(*) as "Members"
        from chosen, vote_breakdown(chosen.congress, chosen.chamber, chosen.rollnumber)
        group by all
      params: {{ tally("State") }}
    {% endif %}
    - name: Every member's vote
      width: {{ 7 if has_states else 12 }}
      height: 70
      search: true
      sql: |
        select
            name as "Name",
            {% if has_parties %}
            party_name as "Party",
            {% endif %}
            {% if has_states %}
            concat_ws('-', state, district) as "Seat",
            {% endif %}
            concat(position, if(is_tactical, ' (tactical)', '')) as "Vote"
        from chosen, vote_breakdown(chosen.congress, chosen.chamber, chosen.rollnumber)
        order by state, district, name
  {% if has_bills %}
  - - name: Roll calls on this {{ bill }}
      height: 50
      search: true
      sql: |
        select
            concat(listed.chamber, {{ "' ', listed.congress" if is_congress else "', ', chosen.term" }}, ' #', listed.rollnumber) as "Roll call",
            cast(listed.date as varchar) as "Date",
            concat_ws(': ', listed.question, listed.description) as "Subject",
            {% if is_congress %}
            listed.result as "Result",
            listed.recorded_yeas as "Yeas",
            listed.recorded_nays as "Nays"
            {% else %}
            {% if has_results %}
            listed.result as "Result",
            {% endif %}
            coalesce(listed.recorded_yeas, listed.yeas) as "Yeas",
            coalesce(listed.recorded_nays, listed.nays{{ ' - listed.abstentions' if abstentions == 'nay' }}) as "Nays"
            {% endif %}
        from chosen
        inner join main.rollcalls as shown using (congress, chamber, rollnumber)
        inner join main.rollcalls as listed on shown.congress = listed.congress and shown.bill_id = listed.bill_id
        order by listed.date desc, listed.chamber, listed.rollnumber desc
  {% endif %}
