models:
  - name: stg_identities
    description: >
      One row per Voteview id, presidents included, with the person who held it.
    config:
      materialized: rollcall_table
    columns:
      - {name: icpsr, description: '{{ doc("icpsr") }}'}
      - {name: bioguide_id, description: '{{ doc("bioguide_id") }}'}
      - {name: voteview_name, description: '{{ doc("voteview_name") }}'}
      - {name: gender, description: '{{ doc("gender") }}'}
      - {name: birthday, description: '{{ doc("birthday") }}'}
      - {name: person_id, description: '{{ doc("person_id") }}'}
      - {name: name, description: '{{ doc("name") }}'}

unit_tests:
  - name: names_read_as_written_and_ids_resolve_to_people
    model: stg_identities
    given:
      - input: source('raw', 'members')
        rows:
          - {congress: 1, icpsr: 1, bioguide_id: A1, bioname: "McTEST, Addison Mitchell (Mitch)"}
          - {congress: 2, icpsr: 1, bioname: MCTEST}
          - {congress: 1, icpsr: 2, bioname: "O'TÉST-SAMPLE, Joseph R., Jr."}
          - {congress: 1, icpsr: 3, bioguide_id: C3, bioname: "de la TEST, Eligio III"}
          - {congress: 1, icpsr: 4, bioname: TEST}
          - {congress: 1, icpsr: 5, bioguide_id: E5, bioname: "TEST, James Strom"}
      - input: source('raw', 'legislators')
        rows:
          - {bioguide_id: D4, icpsr_id: 4, last_name: Test, nickname: Bernie, full_name: Bernard Test}
          - {bioguide_id: E5, full_name: J. Strom Test Jr., wikipedia_id: Strom Test (politician)}
    expect:
      rows:
        - {icpsr: 1, person_id: A1, name: Mitch McTest}
        - {icpsr: 2, person_id: icpsr-2, name: Joseph R. O'Tést-Sample Jr.}
        - {icpsr: 3, person_id: C3, name: Eligio de la Test III}
        - {icpsr: 4, person_id: D4, name: Bernie Test}
        - {icpsr: 5, person_id: E5, name: Strom Test}
