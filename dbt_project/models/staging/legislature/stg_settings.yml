models:
  - name: stg_settings
    description: >
      One row: the settings, typed.
    columns:
      - name: depth
        description: '`core`, `standard` or `full`.'
      - {name: lopsided_cutoff, description: '{{ doc("lopsided_cutoff") }}'}
      - {name: count_paired_votes, description: '{{ doc("count_paired_votes") }}'}
      - name: independents
        description: The party labels that the user says mean no party, with commas between.
      - {name: include_delegates, description: '{{ doc("include_delegates") }}'}
      - {name: min_votes, description: '{{ doc("min_votes") }}'}
      - name: min_participation
        description: Share of a chamber's contested votes that a person must cast to be ranked.
      - {name: named_left, description: 'The party or member that the setting `left` names, in lower case.'}
      - {name: ideology_step, description: A member's typical move from one term to the next.}
      - {name: seed, description: '{{ doc("seed") }}'}
      - name: is_simulated
        description: True when the loaded files are simulated.
