models:
  - name: int_agendas
    description: >
      One row per contested roll call of known type, in the chambers where 95% have one, with its
      kind and the share of that kind in the standard mix, if it is in it.
    data_tests:
      - primary_key:
          arguments: {columns: [congress, chamber, rollnumber]}
