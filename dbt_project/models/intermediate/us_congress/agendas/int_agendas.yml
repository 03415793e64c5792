models:
  - name: int_agendas
    description: >
      One row per contested roll call of known type, in the chambers where 95% have one, with its
      kind in the standard mix.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, rollnumber]}
