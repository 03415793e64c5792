models:
  - name: agreement
    description: >
      One row per term, chamber and pair of members, icpsr_a < icpsr_b, with a shared vote.
    config:
      materialized: rollcall_view
    data_tests:
      - dense_primary_key:
          arguments: {columns: [congress, chamber, icpsr_a], counter: icpsr_b}
      - holds:
          name: agreement_counts_nest
          arguments:
            condition: icpsr_a < icpsr_b and contested_agreed_votes <= agreed_votes and agreed_votes <= shared_votes
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: icpsr_a, description: '{{ doc("icpsr_a") }}'}
      - {name: icpsr_b, description: '{{ doc("icpsr_b") }}'}
      - {name: shared_votes, description: '{{ doc("shared_votes") }}'}
      - {name: agreed_votes, description: '{{ doc("agreed_votes") }}'}
      - {name: agreement, description: '{{ doc("agreement") }}'}
      - {name: contested_shared_votes, description: '{{ doc("contested_shared_votes") }}'}
      - {name: contested_agreed_votes, description: '{{ doc("contested_agreed_votes") }}'}
      - {name: contested_agreement, description: '{{ doc("contested_agreement") }}'}
