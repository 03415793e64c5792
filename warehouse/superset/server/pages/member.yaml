title: Find a member
filters: {member: Type a name}
choices: |
  select
      -- The search does not ignore accents.
      concat(
          strip_accents(people.name), ' (', arg_max(state, congress), ', Congress ',
          min(congress), nullif('-' || max(congress), '-' || min(congress)), ', ', person_id, ')'
      ) as member,
      person_id,
      row_number() over (order by max(congress) desc, min(congress), person_id) as place
  from main.people inner join main.members using (person_id)
  group by person_id, people.name
rows:
  - - name: Member
      height: 16
      sql: |
        select
            people.name as "Name",
            string_agg(distinct state, ', ' order by state) as "State",
            string_agg(distinct party_name, ', ' order by party_name) as "Party",
            string_agg(distinct chamber, ', ' order by chamber) as "Chamber",
            concat_ws(' to ', arg_min(label, congress), nullif(arg_max(label, congress), arg_min(label, congress))) as "On record"
        from chosen
        inner join main.people using (person_id)
        inner join main.members using (person_id)
        inner join main.terms using (congress)
        group by people.name
  - - name: Record
      about: >-
        **Attendance** is the share of roll calls that the member voted on while in office.
        **Party unity** is how often they sided with their party when most of it opposed most of the
        other. **Bipartisanship** is how often they voted like members of the other main party, on
        roll calls that were not nearly unanimous. **Ideology** places them from left (negative) to
        right (positive) within one chamber and Congress.
      height: 40
      shares: [Attendance, Party unity, Bipartisanship]
      sql: |
        select
            congress as "Congress",
            chamber as "Chamber",
            party_name as "Party",
            missed_votes as "Missed votes",
            attendance as "Attendance",
            party_unity as "Party unity",
            bipartisanship as "Bipartisanship",
            ideology as "Ideology",
            coalesce(note, '') as "Note"
        from chosen, member_profile(chosen.person_id)
        order by congress desc, chamber
  - - name: Closest colleagues
      about: >-
        **Closeness** is how high a colleague stood, from 0 to 100, among those who voted most like
        the member at the time. **Agreement** is the share of their shared votes on which the two
        voted alike. Both leave out roll calls that were nearly unanimous.
      height: 48
      shares: [Agreement]
      sql: |
        select
            name as "Name",
            party_name as "Party",
            state as "State",
            contested_shared_votes as "Shared votes",
            contested_agreement as "Agreement",
            closeness as "Closeness"
        from chosen, closest_allies(chosen.person_id) as allies
        order by closeness desc, contested_shared_votes desc, allies.person_id
  - - name: Breaks with their party
      about: >-
        A **break** is a vote against most of the party that the member caucuses with. Tactical
        nays and votes for Speaker are left out.
      height: 70
      search: true
      sql: |
        select
            cast(date as varchar) as "Date",
            concat(chamber, ' ', congress, ', roll call ', rollnumber) as "Roll call",
            coalesce(bill_number, '') as "Bill",
            concat_ws(': ', question, description) as "Subject",
            position as "Vote",
            party_yeas as "Party's yeas",
            party_nays as "Party's nays"
        from main.party_defections
        where person_id = (select person_id from chosen)
        order by congress desc, date desc, rollnumber desc
