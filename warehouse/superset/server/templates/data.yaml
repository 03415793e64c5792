name: Data
height: 16
sql: |
  select
      case
          when (select is_simulated from meta.warehouse) then 'SIMULATED DATA'
          else (select if(is_congress, 'Voteview (voteview.com)', name) from main.legislature)
      end as "Source",
      concat_ws(' to ', arg_min(label, congress), nullif(arg_max(label, congress), arg_min(label, congress))) as "Covers",
      {% if is_congress %}
      count(*) as "Chambers",
      {% else %}
      count(distinct congress) as "{{ term_noun_plural | capitalize }}",
      {% endif %}
      coalesce(cast(max(votes_through) as varchar), 'No dates are loaded') as "Votes through",
      if(
          {{ is_core }},
          'core. Rankings{{ ' and breaks with the party' if has_parties }} are empty until you run: rollcall build --depth standard',
          (select value from meta.settings where name = 'depth')
      ) as "Depth"
  from main.polarization inner join main.terms using (congress)
