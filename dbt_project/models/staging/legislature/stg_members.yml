models:
  - name: stg_members
    description: One row per Congress, chamber and legislator id.
    columns:
      - {name: congress, description: '{{ doc("congress") }}'}
      - {name: chamber, description: '{{ doc("chamber") }}'}
      - {name: icpsr, description: '{{ doc("icpsr") }}'}
      - {name: voteview_name, description: '{{ doc("voteview_name") }}'}
      - {name: state, description: '{{ doc("state") }}'}
      - {name: state_icpsr, description: '{{ doc("state_icpsr") }}'}
      - {name: district, description: '{{ doc("district") }}'}
      - {name: party_code, description: '{{ doc("party_code") }}'}
      - {name: occupancy, description: '{{ doc("occupancy") }}'}
      - {name: last_means, description: '{{ doc("last_means") }}'}
      - {name: born, description: '{{ doc("born") }}'}
      - {name: died, description: '{{ doc("died") }}'}
      - {name: nominate_dim1, description: '{{ doc("nominate_dim1") }}'}
      - {name: nominate_dim2, description: '{{ doc("nominate_dim2") }}'}
      - {name: nokken_poole_dim1, description: '{{ doc("nokken_poole_dim1") }}'}
      - {name: nokken_poole_dim2, description: '{{ doc("nokken_poole_dim2") }}'}
      - {name: is_delegate, description: '{{ doc("is_delegate") }}'}
      - {name: region, description: '{{ doc("region") }}'}
      - {name: is_governing, description: '{{ doc("is_governing") }}'}
      - name: may_preside
        description: >
          Whether the member could be a presiding officer, who is listed only when choosing to vote.
      - name: state_seats
        description: The seats that every state has in the chamber; null where that varies.
      - name: is_upper_pole
        description: Whether the member is of the group that the second dimension of a map puts on top.
      - name: is_anchor
        description: Whether custom puts the member on the positive side of a scale that has no left.
      - name: known_caucus_code
        description: >
          The party that history has the member caucus with, in this Congress or else the latest
          before it.
      - name: is_caucus_known
        description: Whether known_caucus_code is that of this Congress.
