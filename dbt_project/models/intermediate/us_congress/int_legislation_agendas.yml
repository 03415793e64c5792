models:
  - name: int_legislation_agendas
    description: One row per Congress and chamber with a vote that counts.
    config:
      meta:
        skips:
          - analysis: vote_type
            where: not has_vote_types
            reason: No question is loaded. Voteview's rollcalls files give it from the 101st Congress on.
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - name: untyped_rollcalls
        description: Contested roll calls that may or may not be on a nomination.
      - name: legislation_rollcalls
        description: Contested roll calls known not to be on a nomination.
      - name: is_typed
        description: True when at most 5% of the contested roll calls are untyped.
      - name: legislation
        description: The legislation_rollcalls as a bit set.
      - name: has_vote_types
        description: Whether any roll call has a question to take its type from.
