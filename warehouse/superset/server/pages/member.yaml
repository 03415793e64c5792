title: Find a member
filters: {member: Type a name}
choices: |
  select
      -- The search does not ignore accents.
      {% if is_congress %}
      concat(
          strip_accents(people.name), ' (', arg_max(state, congress), ', Congress ',
          min(congress), nullif('-' || max(congress), '-' || min(congress)), ', ', person_id, ')'
      ) as member,
      {% else %}
      concat(
          strip_accents(people.name), ' (', concat_ws(
              ', ', arg_max(state, congress),
              concat_ws(' to ', arg_min(label, congress), nullif(arg_max(label, congress), arg_min(label, congress))),
              nullif(person_id, people.name)
          ), ')'
      ) as member,
      {% endif %}
      person_id,
      row_number() over (order by max(congress) desc, min(congress), person_id) as place
  from main.people inner join main.members using (person_id){{ join_terms }}
  group by person_id, people.name
rows:
  - - name: Member
      height: 16
      sql: |
        select
            people.name as "Name",
            {% if has_states %}
            string_agg(distinct state, ', ' order by state) as "State",
            {% endif %}
            {% if has_parties %}
            string_agg(distinct party_name, ', ' order by party_name) as "Party",
            {% endif %}
            string_agg(distinct chamber, ', ' order by chamber) as "Chamber",
            concat_ws(' to ', arg_min(label, congress), nullif(arg_max(label, congress), arg_min(label, congress))) as "On record"
        from chosen
        inner join main.people using (person_id)
        inner join main.members using (person_id)
        inner join main.terms using (congress)
        group by people.name
  - - name: Record
      about: >-
        {% if is_congress %}
        **Attendance** is the share of roll calls that the member voted on while in office.
        **Party unity** is how often they sided with their party when most of it opposed most of the
        other. **Bipartisanship** is how often they voted like members of the other main party, on
        roll calls that were not nearly unanimous. **Ideology** places them from left (negative) to
        right (positive) within one chamber and Congress.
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
        **Ideology** places them along the main line of division of one chamber and {{ term_noun }}. Its
        ends need not be left and right.
        {% endif %}
      height: 40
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
            coalesce(note, '') as "Note"
        from chosen, member_profile(chosen.person_id){{ join_terms }}
        order by congress desc, chamber
  - - name: Closest colleagues
      about: >-
        **Closeness** is how high a colleague stood, from 0 to 100, among those who voted most like
        the member at the time. **Agreement** is the share of their shared votes on which the two
        voted alike. Both leave out roll calls that were nearly unanimous.{{ abstaining }}
      height: 48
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
        from chosen, closest_allies(chosen.person_id) as allies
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
      search: true
      sql: |
        select
            cast(date as varchar) as "Date",
            concat({{ sitting }}, ', roll call ', rollnumber) as "Roll call",
            {% if has_bills %}
            coalesce(bill_number, '') as "{{ bill | capitalize }}",
            {% endif %}
            concat_ws(': ', question, description) as "Subject",
            position as "Vote",
            party_yeas as "Party's yeas",
            party_nays as "Party's nays"
        from main.party_defections{{ join_terms }}
        where person_id = (select person_id from chosen)
        order by congress desc, date desc, rollnumber desc
  {% endif %}
