models:
  - name: member_pairs
    description: >
      One row per pair in `agreement` and direction, with names, parties and states.
    config:
      materialized: rollcall_view
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: icpsr_a, description: '{{ doc("icpsr_a") }}'}
      - name: person_id_a
        description: Person id of the first member.
      - name: name_a
        description: Name of the first member.
      - name: party_a
        description: Party label of the first member.
      - name: state_a
        description: State of the first member.
      - {name: icpsr_b, description: '{{ doc("icpsr_b") }}'}
      - name: person_id_b
        description: Person id of the second member.
      - name: name_b
        description: Name of the second member.
      - name: party_b
        description: Party label of the second member.
      - name: state_b
        description: State of the second member.
      - {name: shared_votes, description: '{{ doc("shared_votes") }}'}
      - {name: agreed_votes, description: '{{ doc("agreed_votes") }}'}
      - {name: agreement, description: '{{ doc("agreement") }}'}
      - {name: contested_shared_votes, description: '{{ doc("contested_shared_votes") }}'}
      - {name: contested_agreed_votes, description: '{{ doc("contested_agreed_votes") }}'}
      - {name: contested_agreement, description: '{{ doc("contested_agreement") }}'}
