models:
  - name: ideology_scores
    description: >
      One row per term, chamber and member with a vote that counts: their place from left to
      right, with 95% intervals. score and rank are within the chamber. To compare terms or
      chambers, use common_score. All come from one fit, in which each person's terms are tied
      together.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, icpsr]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: icpsr, data_type: integer, description: '{{ doc("icpsr") }}'}
      - {name: person_id, data_type: varchar, description: '{{ doc("person_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: party_code, data_type: integer, description: '{{ doc("party_code") }}'}
      - {name: party_name, data_type: varchar, description: '{{ doc("party_name") }}'}
      - {name: state, data_type: varchar, description: '{{ doc("state") }}'}
      - name: score
        data_type: double
        description: >
          Place on the chamber's main line of division, in standard deviations from its mean
          member. Right is positive.
      - name: score_low
        data_type: double
        description: >
          Lower limit of the score's 95% interval. Where nobody sits between two disciplined
          parties, the interval is too narrow, and that of the rank is the one to trust.
      - {name: score_high, data_type: double, description: Upper limit of the score's 95% interval.}
      - {name: standard_error, data_type: double, description: Standard error of the score.}
      - name: rank
        data_type: integer
        description: >
          Place among all who have a score, 1 being the leftmost. Members whom no vote, in this
          term or another, tells apart share the lowest of their ranks.
      - {name: rank_low, data_type: integer, description: Leftmost rank in the 95% interval.}
      - {name: rank_high, data_type: integer, description: Rightmost rank in the 95% interval.}
      - name: off_axis_rate
        data_type: double
        description: >
          Share of the member's votes that their place does not predict any better than a coin
          toss, 0-1. It is high for rebels, and for those who follow a second line of division.
      - {name: scaled_votes, data_type: integer, description: '{{ doc("scaled_votes") }}'}
      - {name: classification_errors, data_type: integer, description: '{{ doc("classification_errors") }}'}
      - {name: skip_reason, data_type: varchar, description: '{{ doc("scaling_skip_reason") }}'}
      - name: is_off_axis
        data_type: boolean
        description: >
          True where off_axis_rate is 0.4 or more. No one place describes such a member, and
          their score and rank should not be quoted.
      - {name: scale_id, data_type: integer, description: '{{ doc("scale_id") }}'}
      - name: common_score
        data_type: double
        description: >
          Place on one scale for all terms and chambers with the same scale_id, in standard
          deviations of all their members. Null for a chamber that is tied to none of the others.
      - {name: common_score_low, data_type: double, description: Lower limit of common_score's 95% interval.}
      - {name: common_score_high, data_type: double, description: Upper limit of common_score's 95% interval.}
      - name: common_change
        data_type: double
        description: >
          Change in common_score since the person's last score on this scale, which may be in the
          other chamber, or earlier in this term under another party. Special sessions are passed
          over if they have an older score. Null for their first. It is a change in how they vote,
          which a new agenda or a new role can cause as well as a change of mind.
      - {name: common_change_low, data_type: double, description: Lower limit of that change's 95% interval.}
      - {name: common_change_high, data_type: double, description: Upper limit of that change's 95% interval.}
