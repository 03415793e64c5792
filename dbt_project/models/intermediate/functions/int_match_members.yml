models:
  - name: int_match_members
    description: >
      One row per text and person in the scope whom it fits, as a person_id, as an icpsr (which is
      then kept) or as words of a name. is_whole is false if a word fits only in part.
    config:
      materialized: sql_macro
      meta:
        depth: core
        parameters:
          - texts
          - congress
          - chamber
