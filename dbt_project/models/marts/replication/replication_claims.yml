models:
  - name: replication_claims
    description: >
      One row per figure or finding that Waugh et al. or Sinclair et al. state, beside what the
      warehouse computes and a verdict.
    config:
      alias: claims
    data_tests:
      - primary_key:
          arguments:
            columns: [claim_id]
    columns:
      - name: claim_id
        data_type: varchar
        description: 'A stable name for the claim: the chamber, then the figure.'
      - name: paper
        data_type: varchar
        description: '`Waugh et al.` or `Sinclair et al.`'
      - {name: section, data_type: varchar, description: '{{ doc("claim_section") }}'}
      - {name: chamber, data_type: varchar, description: '{{ doc("chamber") }}'}
      - {name: claim, data_type: varchar, description: '{{ doc("claim_text") }}'}
      - {name: is_headline, data_type: boolean, description: '{{ doc("claim_is_headline") }}'}
      - name: kind
        data_type: varchar
        description: >
          `count`, `decimal`, `percentage`, `coefficient`, `finding` or `fact`. It follows from what
          is printed, and fixes the rule of the verdict.
      - {name: printed, data_type: varchar, description: '{{ doc("claim_printed") }}'}
      - name: printed_value
        data_type: double
        description: '`printed` as a number, where it is one.'
      - name: reproduced
        data_type: double
        description: The value on the paper's sample under the paper's conventions. A fact is 1 or 0.
      - name: default_method
        data_type: double
        description: The value on the paper's sample under the default method and the warehouse's settings.
      - name: to_date
        data_type: double
        description: >
          The value under the default method from the paper's first Congress to the newest loaded,
          with history's switches.
      - name: reproduced_p_value
        data_type: double
        description: The p-value of `reproduced`, for a finding of a test.
      - name: default_p_value
        data_type: double
        description: The p-value of `default_method`.
      - name: to_date_p_value
        data_type: double
        description: The p-value of `to_date`.
      - name: verdict
        data_type: varchar
        description: >
          `matches`, `close`, `differs` or `not checked`, by the rule of the claim's kind in
          docs/reference/studies.md.
      - name: default_verdict
        data_type: varchar
        description: The same rule applied to `default_method`.
      - name: to_date_verdict
        data_type: varchar
        description: The same rule applied to `to_date`, for findings and coefficients only.
      - name: note
        data_type: varchar
        description: Why the claim was not checked, or else what to know when reading the verdict.
