models:
  - name: int_member_stability
    description: >
      One row per member of a network, under the default method.
    config:
      materialized: rollcall_view
    columns:
      - name: congress
        description: '{{ doc("congress") }}'
      - name: chamber
        description: '{{ doc("chamber") }}'
      - name: icpsr
        description: '{{ doc("icpsr") }}'
      - name: community_stability
        description: '{{ doc("community_stability") }}'
