models:
  - name: closest_allies
    description: >
      One row per colleague who voted regularly, by the lower limit of contested agreement, over a
      career or a Congress. Example: from closest_allies('Murkowski', 117)
    config:
      materialized: sql_macro
      meta:
        depth: core
        parameters:
          - member
          - congress := null
          - chamber := null
          - top := 10
