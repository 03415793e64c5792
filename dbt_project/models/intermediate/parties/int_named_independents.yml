models:
  - name: int_named_independents
    description: One row per label in the setting `independents`, with whether any party has it.
    config:
      meta:
        depth: core
        skips:
          - analysis: independents
            where: not is_found
            reason: The setting independents names {label}, which is no label in members.party_name.
