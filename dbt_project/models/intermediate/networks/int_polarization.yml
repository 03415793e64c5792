models:
  - name: int_polarization
    description: One row per chamber with a vote that counts.
    config:
      meta:
        skips:
          - analysis: polarization
            where: contested_rollcalls = 0
            reason: No roll call was contested, so there is no network.
          - analysis: polarization
            where: contested_rollcalls > 0 and max_modularity is null
            reason: No two members with enough contested votes ever agreed, so there is no network.
