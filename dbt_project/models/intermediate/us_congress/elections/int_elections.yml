models:
  - name: int_elections
    description: One row per House and person, with the columns of `elections`.
