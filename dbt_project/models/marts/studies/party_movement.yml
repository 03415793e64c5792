models:
  - name: party_movement
    description: >
      One row per Congress, chamber and party that also sat in the Congress before: how far its
      mean Nokken-Poole score moved, and whether its members changed or were replaced. Right is
      positive. The common_ columns ask the same of ideology_scores.common_score, whose unit differs.
      A party is followed through a change of label. Chambers that are not comparable
      are left out.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, party_code]}
    columns:
      - {name: congress, data_type: smallint, description: '{{ doc("congress") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: party_code, data_type: integer, description: The party's commonest label in this Congress.}
      - {name: party_name, data_type: varchar, description: '{{ doc("party_name") }}'}
      - {name: members, data_type: integer, description: People in the party who have a score.}
      - {name: continuing_members, data_type: integer, description: Those of them who were in it in the Congress before.}
      - {name: movement, data_type: double, description: "Change in the party's mean: adaptation + replacement."}
      - {name: adaptation, data_type: double, description: Mean change among the continuing members.}
      - name: replacement
        data_type: double
        description: "The rest: departures + arrivals. A change of party counts as one or the other."
      - name: departures
        data_type: double
        description: How far the loss of those who left moved the mean. Null if nobody continued.
      - name: arrivals
        data_type: double
        description: How far the newcomers moved the mean. Null if nobody continued.
      - {name: skip_reason, data_type: varchar, description: Why the changes in Nokken-Poole scores are null.}
      - name: adaptation_error
        data_type: double
        description: >
          Standard error of adaptation, from the spread of the continuing members' changes. It
          leaves out errors that they share, for which Voteview gives no measure.
      - name: common_movement
        data_type: double
        description: Change in the party's mean common_score. Null unless the two chambers are on one scale.
      - {name: common_movement_error, data_type: double, description: 'Standard error of common_movement, from the draws of the fit.'}
      - name: common_adaptation
        data_type: double
        description: >
          Mean change in common_score among the continuing members. The scale rests on those who
          stay, so a move that they all made together would not show.
      - {name: common_adaptation_error, data_type: double, description: 'Standard error of common_adaptation, from the draws of the fit.'}
