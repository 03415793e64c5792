name: Data
height: 16
sql: |
  select
      if((select is_simulated from meta.warehouse), 'SIMULATED DATA', 'Voteview (voteview.com)') as "Source",
      concat(min(congress), ' to ', max(congress)) as "Congresses",
      count(*) as "Chambers",
      coalesce(cast(max(votes_through) as varchar), 'No dates are loaded') as "Votes through",
      if(
          (select value from meta.settings where name = 'depth') = 'core',
          'core. Rankings and breaks with the party are empty until you run: rollcall build --depth standard',
          (select value from meta.settings where name = 'depth')
      ) as "Depth"
  from main.polarization
