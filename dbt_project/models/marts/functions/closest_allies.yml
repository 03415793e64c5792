models:
  - name: closest_allies
    description: >
      One row per colleague who voted regularly, highest closeness first, over a career or a
      term. Closeness is the colleague's percentile of agreement among the member's other
      colleagues at the time, averaged over terms and drawn toward 50 when those are few.
      Example: from closest_allies('Murkowski', 117)
    config:
      materialized: sql_macro
      meta:
        depth: core
        parameters:
          - member
          - congress := null
          - chamber := null
          - top := 10
