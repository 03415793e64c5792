models:
  - name: stg_presiding_officers
    description: >
      One row per member who presided over a chamber for some of a term, and so voted only by
      choice. Outside Congress this is inferred from the votes.
