title: Find a vote
filters: {congress: Congress, chamber: Chamber, bill: 'Type a title, or a number such as HR3684', rollcall: Roll call}
choices: |
  select
      congress,
      chamber,
      concat(
          coalesce(bill_id, bill_number, 'No bill'), ' (Congress ', congress, ')',
          ': ' || nullif(concat_ws(' / ', title, other_titles), '')
      ) as bill,
      concat(chamber, ' ', congress, ' #', rollnumber, ': ', concat_ws(', ', date, question, left(description, 150))) as rollcall,
      rollnumber,
      row_number() over (
          order by congress desc, is_final_vote is true desc, date desc nulls last, chamber desc, rollnumber desc
      ) as place
  from main.rollcalls
  left join (select congress, bill_id, title, other_titles from main.bills) using (congress, bill_id)
  where has_votes
rows:
  - - name: Roll call
      height: 22
      sql: |
        select
            concat(chamber, ' ', congress, ', roll call ', rollnumber) as "Roll call",
            cast(date as varchar) as "Date",
            concat_ws(': ', bill_number, bill_title) as "Bill",
            concat_ws(': ', question, description) as "Subject",
            result as "Result",
            recorded_yeas as "Yeas",
            recorded_nays as "Nays"
        from chosen inner join main.rollcalls using (congress, chamber, rollnumber)
      width: 10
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
  - - name: Tally by party
      about: >-
        A **paired** or **announced** member did not vote, but put a position on record.
      width: 5
      height: 40
      sql: |
        select party_name as "Party", position as "Vote", count(*) as "Members"
        from chosen, vote_breakdown(chosen.congress, chosen.chamber, chosen.rollnumber)
        group by all
      params:
        <<: &tally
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
        groupbyRows: [Party]
    - name: Defectors
      about: >-
        A **defector** voted against most of the party that they caucus with. A **tactical** nay,
        which a leader casts in order to move to reconsider, is not a defection.
      width: 7
      height: 40
      sql: |
        select name as "Name", party_name as "Party", concat_ws('-', state, district) as "Seat", position as "Vote"
        from chosen, vote_breakdown(chosen.congress, chosen.chamber, chosen.rollnumber)
        where is_defection
        order by party_name, state, district, name
  - - name: Tally by state
      width: 5
      height: 70
      sql: |
        select state as "State", position as "Vote", count(*) as "Members"
        from chosen, vote_breakdown(chosen.congress, chosen.chamber, chosen.rollnumber)
        group by all
      params: {<<: *tally, groupbyRows: [State]}
    - name: Every member's vote
      width: 7
      height: 70
      search: true
      sql: |
        select
            name as "Name",
            party_name as "Party",
            concat_ws('-', state, district) as "Seat",
            concat(position, if(is_tactical, ' (tactical)', '')) as "Vote"
        from chosen, vote_breakdown(chosen.congress, chosen.chamber, chosen.rollnumber)
        order by state, district, name
  - - name: Roll calls on this bill
      height: 50
      search: true
      sql: |
        select
            concat(listed.chamber, ' ', listed.congress, ' #', listed.rollnumber) as "Roll call",
            cast(listed.date as varchar) as "Date",
            concat_ws(': ', listed.question, listed.description) as "Subject",
            listed.result as "Result",
            listed.recorded_yeas as "Yeas",
            listed.recorded_nays as "Nays"
        from chosen
        inner join main.rollcalls as shown using (congress, chamber, rollnumber)
        inner join main.rollcalls as listed on shown.congress = listed.congress and shown.bill_id = listed.bill_id
        order by listed.date desc, listed.chamber, listed.rollnumber desc
