models:
  - name: career_agreement
    description: >
      One row per ordered pair of people with a shared vote, over both chambers and all terms
      loaded. Computed when read: filter by person.
    config:
      materialized: rollcall_view
      meta: {depth: core}
    columns:
      - {name: person_id_a, description: '{{ doc("person_id_a") }}'}
      - {name: name_a, description: '{{ doc("name_a") }}'}
      - {name: person_id_b, description: '{{ doc("person_id_b") }}'}
      - {name: name_b, description: '{{ doc("name_b") }}'}
      - name: first_congress
        description: First term with a shared vote.
      - name: last_congress
        description: Last term with a shared vote.
      - name: are_regulars
        description: True when both voted often enough to be ranked in at least one chamber that they shared.
      - {name: shared_votes, description: '{{ doc("shared_votes") }}'}
      - {name: agreed_votes, description: '{{ doc("agreed_votes") }}'}
      - {name: contested_shared_votes, description: '{{ doc("contested_shared_votes") }}'}
      - {name: contested_agreed_votes, description: '{{ doc("contested_agreed_votes") }}'}
      - {name: agreement, description: '{{ doc("agreement") }}'}
      - {name: contested_agreement, description: '{{ doc("contested_agreement") }}'}
      - {name: contested_agreement_low, description: '{{ doc("contested_agreement_low") }}'}
      - {name: contested_agreement_high, description: '{{ doc("contested_agreement_high") }}'}
