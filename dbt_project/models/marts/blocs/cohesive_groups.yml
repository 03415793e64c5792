models:
  - name: cohesive_groups
    description: >
      One row per group inside a chamber's two main parties that broke with the party together on at
      least 10 roll calls of its own. A party can have several, or none.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, party_code, group_number]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: party_code, data_type: integer, description: '{{ doc("bloc_party_code") }}'}
      - {name: party_name, data_type: varchar, description: '{{ doc("party_name") }}'}
      - {name: group_number, data_type: integer, description: '{{ doc("cohesive_group_number") }}'}
      - {name: size, data_type: integer, description: '{{ doc("bloc_size") }}'}
      - {name: split, data_type: varchar, description: '{{ doc("cohesive_group_split") }}'}
      - name: core_members
        data_type: varchar
        description: The names of the five members who joined it most often.
      - name: own_rollcalls
        data_type: integer
        description: >
          Roll calls on which most of the group voted against the party, joined by at most a fifth
          of the rest.
      - name: support
        data_type: double
        description: >
          The share of its members' votes on those roll calls that went with the group: at least
          2/3.
      - name: outside_support
        data_type: double
        description: The same share for the rest of the party.
      - name: margin
        data_type: double
        description: The least support of any member less the greatest of any outsider.
      - {name: inside_agreement, data_type: double, description: '{{ doc("bloc_inside_agreement") }}'}
      - {name: outside_agreement, data_type: double, description: '{{ doc("bloc_outside_agreement") }}'}
