models:
  - name: party_agreement
    description: >
      One row per term and chamber, with the mean agreement of pairs of members by caucus. Each
      pair that shared a vote counts once.
    data_tests:
      - primary_key:
          arguments:
            columns: [congress, chamber]
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: same_party, data_type: double, description: '{{ doc("same_party") }}'}
      - {name: cross_party, data_type: double, description: '{{ doc("cross_party") }}'}
      - {name: majority_pairs, data_type: double, description: '{{ doc("majority_pairs") }}'}
      - {name: minority_pairs, data_type: double, description: '{{ doc("minority_pairs") }}'}
      - {name: contested_same_party, data_type: double, description: '{{ doc("contested_same_party") }}'}
      - {name: contested_cross_party, data_type: double, description: '{{ doc("contested_cross_party") }}'}
      - {name: contested_majority_pairs, data_type: double, description: '{{ doc("contested_majority_pairs") }}'}
      - {name: contested_minority_pairs, data_type: double, description: '{{ doc("contested_minority_pairs") }}'}
