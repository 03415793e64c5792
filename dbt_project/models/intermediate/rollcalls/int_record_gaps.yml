models:
  - name: int_record_gaps
    description: >
      One row per term and chamber outside Congress, with what its files do not say of its roll
      calls and bills.
    config:
      meta:
        depth: core
        skips:
          - analysis: bill_history
            where: is_state and not has_history
            reason: >
              The bills' history is not loaded, so fewer outcomes are known, and the bills' status and
              links may be missing. Load the session's zip again, with its bills.csv and history.csv.
          - analysis: rollcalls.is_passed
            where: is_state and unknown_outcomes > 0
            reason: >
              Of {rollcalls} roll calls, {unknown_outcomes} have no outcome, because none is stated that fits the
              tally, and the usual thresholds differ on it.
          - analysis: rollcalls.margin
            where: is_state and unknown_margins > 0
            reason: >
              The files do not settle how many yeas were needed on {unknown_margins} of the divided votes on passage,
              so those have no margin.
          - analysis: rollcalls.is_passed
            where: not is_state and unknown_outcomes > 0
            reason: The files give no result for some or all of the roll calls.
          - analysis: rollcalls.vote_type
            where: unworded > 0
            reason: The files give no question for some or all of the roll calls, so those have no type.
          - analysis: rollcalls.vote_type
            where: 20 * untyped > rollcalls
            reason: >
              Of {rollcalls} roll calls, {untyped} have words that do not say what was put. They are of the
              type `other`, and may include final votes.
