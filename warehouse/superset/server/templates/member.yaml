title: Find a member
slug: member
search: A name, or part of one
chosen: |
  with found as (
      {{ if_typed }} select person_id, row_number() over () as place from find_members({{ typed }})
      {{ otherwise }} select person_id, row_number() over (order by last_congress desc, first_congress, person_id) as place from main.people
      {{ end }}
  ),
  listed as materialized (
      select *, person_id as id, coalesce(id = {{ in_address('show') }}, false) as is_picked from found
  ),
  chosen as (select * from listed order by is_picked desc, place limit 1)
{% macro careers(people) %}
            {% if has_states %}
            coalesce(string_agg(distinct state, ', ' order by state), '') as "State",
            {% endif %}
            {% if has_parties %}
            coalesce(string_agg(distinct party_name, ', ' order by party_name), '') as "Party",
            {% endif %}
            string_agg(distinct chamber, ', ' order by chamber) as "Chamber",
            concat_ws(' to ', arg_min(label, congress), nullif(arg_max(label, congress), arg_min(label, congress))) as "On record"
        from {{ people }}
        inner join main.people using (person_id)
        inner join main.members using (person_id)
        inner join main.terms using (congress)
        group by people.name, id, place
        order by place
{% endmacro %}
rows:
  - - name: Search for a member
      height: 16
      sql: |
        select concat_ws(
            ' ',
            case
                when {{ typed }} is null then 'Type a name above and press Enter, or choose from the list of recent members.'
                when count(*) = 0 then concat('Nobody fits "', {{ typed }}, '". Try the surname alone.')
                when count(*) = 1 then concat('One person fits "', {{ typed }}, '".')
                else format(
                    '{:,} people fit "{}". {} is shown, and the list has {}.',
                    count(*), {{ typed }}, if(bool_or(is_picked), 'The one you chose', 'The best match'),
                    if(count(*) > 1000, 'the best 1,000', 'them all')
                )
            end,
            if({{ in_address('show') }} is not null and not bool_or(is_picked), 'The person whom the link names is not on record here.', null)
        ) as "Result"
        from listed
  - - name: Member
      height: 16
      empty: "'Nobody is shown.'"
      sql: |
        select
            people.name as "Name",
{{ careers('chosen') }}
  - - name: People found
      height: 30
      html: Name
      empty: "'Nobody was found.'"
      sql: |
        select
            {{ link('people.name') }} as "Name",
{{ careers('(select * from listed order by place limit 1000)') }}
  - - name: Career on the common scale
      about: >-
        **Ideology** is the member's place on one scale for all {{ term_noun_plural }}, in standard deviations.
        {{ 'Left is negative and right is positive.' if is_congress else 'Its ends need not be left and right.' }}
        The pale lines are the limits of its 95% interval, and a move that stays between them may be noise.
        The record below says where a place is left out because it is on another scale, or does not describe the member.
      height: 45
      empty: >-
        case
            when not exists (select 1 from chosen) then 'Nobody is shown.'
            when {{ is_core }} then 'Ideology needs standard depth.'
            else 'Their votes give them no place on the scale.'
        end
      sql: |
        unpivot (
            select
                {{ time }} as "{{ time_name }}",
                ideology as "Ideology",
                ideology_low as "Lower limit",
                ideology_high as "Upper limit",
                common_mean as "Their chamber's mean"
            from chosen, member_profile(chosen.person_id)
            inner join main.terms using (congress)
            left join main.ideology_fits using (congress, chamber)
            where ideology is not null and ideology_note is null
            -- Someone who changed chamber during a term is drawn where they served longer.
            qualify row_number() over (partition by congress order by days_served desc, chamber) = 1
        ) on columns(* exclude "{{ time_name }}") into name "Line" value "Place"
      params:
{{ timeline }}
        groupby: [Line]
        metrics: [column: Place]
        # The legend then says why nothing is drawn.
        show_empty_columns: true
        y_axis_title: Ideology{{ ', left to right' if is_congress }}
        y_axis_format: .2f
  - - name: Record
      about: >-
        {% if is_congress %}
        **Attendance** is the share of roll calls that the member voted on while in office.
        **Party unity** is how often they sided with their party when most of it opposed most of the
        other. **Bipartisanship** is how often they voted like members of the other main party, on
        roll calls that were not nearly unanimous. **Ideology** is on the common scale, as above.
        Someone who changed party during a Congress has one row for it.
        {% else %}
        {% if has_absences %}
        **Attendance** is the share of roll calls that the member voted on while in office.
        {% else %}
        No absences are on record, so attendance is not shown.
        {% endif %}
        {% if has_parties %}
        **Party unity** is how often they sided with their party when most of it opposed most of the
        other main party. **Bipartisanship** is how often they voted like that party's members, on roll calls
        that were not nearly unanimous. Both can be empty: they need two main parties, and the second a majority.
        {% endif %}
        **Ideology** is on the common scale, as above.
        {% endif %}
      height: 40
      empty: "'Nobody is shown.'"
      shares: [{{ 'Attendance, ' if has_absences }}{{ 'Party unity, Bipartisanship' if has_parties }}]
      sql: |
        select
            {{ 'congress' if is_congress else 'label' }} as "{{ term_noun | capitalize }}",
            chamber as "Chamber",
            {% if has_parties %}
            party_name as "Party",
            {% endif %}
            {% if has_absences %}
            missed_votes as "Missed votes",
            attendance as "Attendance",
            {% endif %}
            {% if has_parties %}
            party_unity as "Party unity",
            bipartisanship as "Bipartisanship",
            {% endif %}
            ideology as "Ideology",
            concat_ws('; ', note, ideology_note) as "Note"
        from chosen, member_profile(chosen.person_id){{ join_terms }}
        order by congress desc, chamber
  - - name: Closest colleagues
      about: >-
        **Closeness** is how high a colleague stood, from 0 to 100, among those who voted most like
        the member at the time. **Agreement** is the share of their shared votes on which the two
        voted alike. Both leave out roll calls that were nearly unanimous.{{ abstaining }}
      height: 50
      empty: if(exists (select 1 from chosen), 'Too few of their votes are loaded to compare.', 'Nobody is shown.')
      shares: [Agreement]
      sql: |
        select
            name as "Name",
            {% if has_parties %}
            party_name as "Party",
            {% endif %}
            {% if has_states %}
            state as "State",
            {% endif %}
            contested_shared_votes as "Shared votes",
            contested_agreement as "Agreement",
            closeness as "Closeness"
        -- closest_allies refuses anyone who has no votes in a chamber that is loaded whole.
        from (
            select distinct person_id from chosen
            inner join main.member_scores using (person_id)
            inner join main.polarization using (congress, chamber)
            where not is_partial
        ) as voter, closest_allies(voter.person_id) as allies
        order by closeness desc, contested_shared_votes desc, allies.person_id
  {% if has_parties %}
  - - name: Breaks with their party
      about: >-
        {% if is_congress %}
        A **break** is a vote against most of the party that the member caucuses with. Tactical
        nays and votes for Speaker are left out.
        {% else %}
        A **break** is a vote against most of the member's party.
        {% endif %}
      height: 70
      empty: >-
        case
            when not exists (select 1 from chosen) then 'Nobody is shown.'
            when not exists (select 1 from chosen semi join main.member_scores using (person_id)) then 'None of their votes is counted.'
            when {{ is_core }} then 'Breaks need standard depth.'
            else 'No break is on record.'
        end
      search: true
      sql: |
        select
            concat({{ sitting }}, ', roll call ', rollnumber) as "Roll call",
            {{ date }} as "Date",
            {% if has_bills %}
            coalesce(bill_number, '') as "{{ bill | capitalize }}",
            {% endif %}
            {{ subject }} as "Subject",
            position as "Vote",
            party_yeas as "Party's yeas",
            party_nays as "Party's nays"
        from main.party_defections{{ join_terms }}
        semi join (select congress, chamber, icpsr from main.members semi join chosen using (person_id))
            using (congress, chamber, icpsr)
        order by congress desc, date desc, rollnumber desc
  {% endif %}
