models:
  - name: stg_official_rollcalls
    description: One row per roll call in the Clerk's or the Senate's own record.
