seeds:
  - name: standard_mix
    description: >
      One row per chamber and kind of roll call, with its weight in standardized_modularity. The
      shares are the rounded means of Houses 107-117 and Senates 105-118. They are fixed, so that
      loading another Congress changes no earlier figure.
    config:
      column_types: {share: double}
    columns:
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: kind, description: 'amendment, passage, procedure, and suspension or nomination.'}
      - {name: share, description: The kind's share of the chamber's contested roll calls in the mix.}
