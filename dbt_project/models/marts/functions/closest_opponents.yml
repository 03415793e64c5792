models:
  - name: closest_opponents
    description: >
      One row per colleague who voted regularly, least upper limit of contested agreement first,
      over a career or a Congress. Example: from closest_opponents('Murkowski', 117)
    config:
      materialized: sql_macro
      meta:
        depth: core
        parameters:
          - member
          - congress := null
          - chamber := null
          - top := 10
