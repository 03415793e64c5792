models:
  - name: replication_party_agreement
    description: >
      One row per House of Sinclair et al.'s sample, 90-110, with the mean agreement of pairs of
      members by party label.
    config:
      alias: party_agreement
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: same_party, description: '{{ doc("same_party") }}'}
      - {name: cross_party, description: '{{ doc("cross_party") }}'}
      - {name: majority_pairs, description: '{{ doc("majority_pairs") }}'}
      - {name: minority_pairs, description: '{{ doc("minority_pairs") }}'}
      - {name: contested_same_party, description: '{{ doc("contested_same_party") }}'}
      - {name: contested_cross_party, description: '{{ doc("contested_cross_party") }}'}
      - {name: contested_majority_pairs, description: '{{ doc("contested_majority_pairs") }}'}
      - {name: contested_minority_pairs, description: '{{ doc("contested_minority_pairs") }}'}
