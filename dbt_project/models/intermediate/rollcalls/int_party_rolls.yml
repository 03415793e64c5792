models:
  - name: int_party_rolls
    description: One row per party and vote on passing a bill or joint resolution.
