models:
  - name: members
    description: >
      One row per term, chamber and member id, replacements and delegates included. Someone who
      changes party within a term has a row for each party, so rank people with `absences` or
      `member_rankings`. Presidents are in `presidents`.
    config:
      tags: [us_columns]
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, icpsr]}
      - foreign_key:
          arguments:
            columns: [person_id]
            to: ref('people')
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: icpsr, description: '{{ doc("icpsr") }}'}
      - {name: person_id, description: '{{ doc("person_id") }}'}
      - {name: name, description: '{{ doc("name") }}'}
      - {name: voteview_name, description: '{{ doc("voteview_name") }}'}
      - {name: state, description: '{{ doc("state") }}'}
      - {name: district, description: '{{ doc("district") }}'}
      - {name: party_code, description: '{{ doc("party_code") }}'}
      - {name: party_name, description: '{{ doc("party_name") }}'}
      - {name: is_delegate, description: '{{ doc("is_delegate") }}'}
      - {name: nominate_dim1, description: '{{ doc("nominate_dim1") }}'}
      - {name: nominate_dim2, description: '{{ doc("nominate_dim2") }}'}
      - {name: nokken_poole_dim1, description: '{{ doc("nokken_poole_dim1") }}'}
      - {name: nokken_poole_dim2, description: '{{ doc("nokken_poole_dim2") }}'}
      - {name: caucus_party_code, description: '{{ doc("caucus_party_code") }}'}
      - {name: caucus_party, description: '{{ doc("caucus_party") }}'}
      - name: is_caucus_inferred
        description: >
          True when an independent's caucus is inferred, from their votes or from an earlier
          term.
      - name: seniority
        description: >
          Congresses that the person has served in this chamber, this one included. Null when the
          career reaches back to one that is not loaded, and in another legislature.
      - name: is_seniority_exact
        description: >
          True when the members of every earlier Congress are loaded. Otherwise service before a
          break may be missed.
      - name: seat_share
        description: Share of the chamber's roll calls during which the id held a seat, 0-1.
      - {name: attendance, description: '{{ doc("attendance") }}'}
      - {name: party_unity, description: '{{ doc("party_unity") }}'}
      - {name: presidential_support, description: '{{ doc("presidential_support") }}'}
      - name: is_speaker
        description: >
          True for whoever presided during any part of the term, which in Congress is a Speaker of
          the House. Null when no votes are loaded, or when another legislature's votes do not show
          who presided.
      - name: first_day
        description: Date of the first roll call held while the id had its seat.
      - name: last_day
        description: Date of the last loaded roll call held while the id had its seat.
      - name: eligible_votes
        description: Roll calls on which the member could have voted. Null where attendance is.
      - name: missed_votes
        description: >
          Roll calls missed under this id. `absences` adds up a person's ids.
      - {name: score_vintage, description: '{{ doc("score_vintage") }}'}
      - {name: is_at_large, description: '{{ doc("is_at_large") }}'}
      - {name: is_support_incomplete, description: '{{ doc("is_support_incomplete") }}'}
      - name: is_speaker_inferred
        description: >
          For whoever presided, true when that is inferred from their being listed as not voting on
          nearly every roll call. Null for other members.
