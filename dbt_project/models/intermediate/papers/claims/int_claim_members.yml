models:
  - name: int_claim_members
    description: >
      One row per scope, House and member who ran again. The other columns are those of
      `studies.reelection_sample`, with divisiveness rescaled over the scope.
    columns:
      - name: method
        description: The scope again, under the name by which `int_claim_fits` tracks changed parts.
      - name: raw_divisiveness
        description: Divisiveness before rescaling.
      - name: member_type
        description: The type in Waugh et al.'s table 8, or null.
