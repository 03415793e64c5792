title: '{{ 'How Congress votes' if is_congress else 'LEGISLATURE: how its members vote' }}'
slug: {{ slug }}
filters: {chamber: Chamber, {{ term }}: {{ term_noun | capitalize }} }
choices: |
  select chamber, congress, label as term, row_number() over (order by congress desc, chamber desc) as place
  from main.polarization inner join main.terms using (congress)
# Superset keeps one filter when the other changes, so the two may name a chamber that is not loaded.
chosen: |
  with asked as (
      select congress, label from main.terms
      where cast({{ 'congress' if is_congress else 'label' }} as varchar) = {{ in_filter(term) }}
  ),
  chosen as (
      select congress, chamber, (select min(label) from asked where asked.congress <> loaded.congress) as instead_of
      from main.polarization as loaded
      order by chamber = {{ in_filter('chamber') }} desc, abs(congress - (select min(congress) from asked)), congress desc, chamber desc
      limit 1
  )
rows:
  - - name: Polarization over time
      about: >-
        **Modularity** says how sharply members divide into blocs that vote together: 0 is no
        division, and 0.5 is two equal blocs that never agree. It counts **contested** roll calls,
        which are those that were not nearly unanimous. Chambers with too little on record are left out.
        {% if not has_parties %}
        No parties are on record, so nothing is shown by party.
        {% endif %}
      width: {{ 6 if has_parties else 12 }}
      height: 50
      sql: |
        select chamber, {{ time }} as "{{ time_name }}", max_modularity as "Modularity"
        from main.polarization inner join main.terms using (congress)
        where is_comparable
      params:
{{ timeline }}
        groupby: [chamber]
        metrics: [column: Modularity]
        y_axis_title: Modularity
        y_axis_format: .3f
    {% if has_parties %}
    - name: Same- and cross-party agreement
      about: >-
        Two members' **agreement** is the share of the roll calls that both voted on in which they
        voted alike. The lines give its mean over all roll calls, for pairs in the same party and
        for pairs in different parties.{{ abstaining }}
      width: 6
      height: 50
      sql: |
        select chamber, {{ time }} as "{{ time_name }}", same_party as "Same party", cross_party as "Cross party"
        from main.polarization
        inner join main.terms using (congress)
        inner join main.party_agreement using (congress, chamber)
        where is_comparable
      params:
{{ timeline }}
        groupby: [chamber]
        metrics: [column: Same party, column: Cross party]
        y_axis_title: Mean agreement
        y_axis_format: .0%
        truncateYAxis: true
        y_axis_bounds: [0, 1]
    {% endif %}
  - - name: The chamber shown below
      height: 16
      sql: |
        select
            concat(chamber, ', ', label) as "Chamber",
            start_year as "First year",
            contested_rollcalls as "Contested roll calls",
            printf('%.3f', max_modularity) as "Modularity",
            concat_ws(
                ' ', 'This chamber has no votes loaded for ' || instead_of || ', so the nearest is shown.',
                case when is_partial then 'Only part is loaded.' when is_in_session then 'In session.' when is_incomplete then 'Incomplete.' end
            ) as "Note"
        from chosen inner join main.polarization using (congress, chamber) inner join main.terms using (congress)
  - - name: Ideology and divisiveness
      about: >-
        {% if is_congress %}
        Each dot is a member who voted regularly. **Ideology** places them from left to right of
        this chamber's mean, 0. **Divisiveness** is how much their votes split the chamber: about 1
        in two blocs that never agree.
        {% else %}
        Each dot is a member who voted regularly. **Ideology** places them along the chamber's main
        line of division, whose ends need not be left and right. **Divisiveness** is how much their
        votes split the chamber: about 1 in two blocs that never agree.
        {% endif %}
      height: 56
      sql: |
        select
            {% if is_congress %}
            concat(name, ' (', concat_ws(', ', state, person_id), ')') as "Member",
            {% else %}
            concat(name, ' (' || nullif(concat_ws(', ', state, nullif(person_id, name)), '') || ')') as "Member",
            {% endif %}
            {% if has_parties %}
            {{ party }} as "Party",
            {% else %}
            concat('Bloc ', community) as "Bloc",
            {% endif %}
            score as "Ideology",
            divisiveness as "Divisiveness",
            participation as "Participation"
        from chosen
        inner join main.member_rankings using (congress, chamber)
        left join (
            -- Someone who changed party has a score under each, and one dot.
            select congress, chamber, person_id, weighted_avg(score, scaled_votes) as score
            from main.ideology_scores group by all
        ) using (congress, chamber, person_id)
      params:
        viz_type: bubble_v2
        entity: Member
        series: {{ 'Party' if has_parties else 'Bloc' }}
        x: {column: Ideology}
        y: {column: Divisiveness}
        size: {column: Participation}
        max_bubble_size: '5'
        opacity: 0.7
        show_legend: true
        x_axis_label: Ideology{{ ', left to right' if is_congress }}
        y_axis_label: Divisiveness
        x_axis_title_margin: 30
        y_axis_title_margin: 55
        xAxisFormat: .2f
        truncateXAxis: false
        xAxisLabelInterval: {{ 0.5 if is_congress else 1 }}
        y_axis_format: .2f
        tooltipSizeFormat: .0%
  - - name: Members, most divisive first
      about: >-
        {% if is_congress %}
        **Solidarity** is how closely a member votes with their own bloc, up to 1. **Bipartisanship**
        is agreement with the other main party on contested roll calls, so third parties have none.
        **Participation** is the share of those roll calls that the member voted on. **Missed votes**
        counts all roll calls while in office. Members who voted too seldom to be ranked come last.
        {% else %}
        **Solidarity** is how closely a member votes with their own bloc, up to 1.
        {% if has_parties %}
        **Bipartisanship** is agreement with the other main party on contested roll calls. It is empty
        for other parties, and where no majority is known.
        {% endif %}
        **Participation** is the share of contested roll calls that the member voted on. Members who
        voted too seldom to be ranked come last.
        {% endif %}
      height: 70
      search: true
      shares: [{{ 'Bipartisanship, ' if has_parties }}Participation]
      sql: |
        select
            seated.name as "Name",
            {% if has_parties %}
            coalesce(ranked.party_name, seated.party_name) as "Party",
            {% else %}
            ranked.community as "Bloc",
            {% endif %}
            {% if has_states %}
            seated.state as "State",
            {% endif %}
            divisiveness as "Divisiveness",
            solidarity as "Solidarity",
            {% if has_parties %}
            bipartisanship as "Bipartisanship",
            {% endif %}
            coalesce(ranked.participation, seated.participation) as "Participation",
            {% if has_absences %}
            missed_votes as "Missed votes",
            {% endif %}
        from (
            select
                congress, chamber, person_id, min(name) as name, min(members.state) as state,
                string_agg(party_name, ', ' order by icpsr) as party_name, sum(participation) as participation
            from chosen
            inner join main.members using (congress, chamber)
            left join (select congress, chamber, icpsr, participation from main.member_scores)
                using (congress, chamber, icpsr)
            group by congress, chamber, person_id
        ) as seated
        left join main.member_rankings as ranked using (congress, chamber, person_id)
        left join main.absences using (congress, chamber, person_id)
        order by divisiveness desc nulls last, seated.name
