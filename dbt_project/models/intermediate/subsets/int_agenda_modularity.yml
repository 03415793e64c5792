models:
  - name: int_agenda_modularity
    description: >
      One row per chamber with a network: its modularity on legislation, and at the standard mix.
    config:
      meta:
        skips:
          - analysis: polarization.legislation_modularity
            where: nomination_share is null
            reason: >
              The question is unknown for over 5% of the contested roll calls, so nothing is measured
              on legislation, by vote type or at the standard mix.
          - analysis: polarization.legislation_modularity
            where: nomination_share is not null and legislation_modularity is null
            reason: 'Too little to measure. Contested roll calls on legislation: {legislation_rollcalls}.'
          - analysis: polarization.standardized_modularity
            where: nomination_share is not null and standardized_modularity is null
            reason: Some kind of roll call in the standard mix was contested too seldom to stand for its share.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber]}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
