models:
  - name: int_common_movement
    description: >
      One row per chamber and party lineage that also sat in the Congress before, on the same scale:
      the common_ columns of studies.party_movement.
