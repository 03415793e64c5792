models:
  - name: person_agreement
    description: >
      One row per term, chamber and ordered pair of people with a shared vote, a switcher's ids
      merged. Computed when read: filter by person or term.
    config:
      materialized: rollcall_view
      meta: {depth: core}
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: person_id_a, description: '{{ doc("person_id_a") }}'}
      - {name: name_a, description: '{{ doc("name_a") }}'}
      - name: party_a
        description: The first person's party; for a switcher, that of most of their contested votes.
      - name: state_a
        description: The first person's state.
      - name: is_regular_a
        description: True when the first person voted often enough to be ranked.
      - {name: person_id_b, description: '{{ doc("person_id_b") }}'}
      - {name: name_b, description: '{{ doc("name_b") }}'}
      - name: party_b
        description: The second person's party; for a switcher, that of most of their contested votes.
      - name: state_b
        description: The second person's state.
      - name: is_regular_b
        description: True when the second person voted often enough to be ranked.
      - {name: shared_votes, description: '{{ doc("shared_votes") }}'}
      - {name: agreed_votes, description: '{{ doc("agreed_votes") }}'}
      - {name: contested_shared_votes, description: '{{ doc("contested_shared_votes") }}'}
      - {name: contested_agreed_votes, description: '{{ doc("contested_agreed_votes") }}'}
      - {name: agreement, description: '{{ doc("agreement") }}'}
      - {name: contested_agreement, description: '{{ doc("contested_agreement") }}'}
      - {name: contested_agreement_low, description: '{{ doc("contested_agreement_low") }}'}
      - {name: contested_agreement_high, description: '{{ doc("contested_agreement_high") }}'}
