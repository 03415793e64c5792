models:
  - name: legislature
    description: 'One row: the legislature that this file holds, and the words for it.'
    config:
      meta:
        skips:
          - analysis: parties
            where: not has_parties and not is_congress
            reason: No member has a party, so every table and column about parties is empty.
    columns:
      - name: name
        description: The name given with --legislature, or `US Congress`.
      - name: is_congress
        description: True for the US Congress, real or simulated.
      - name: term_noun
        description: What one value of the `congress` columns is called, such as `session`.
      - name: term_noun_plural
        description: Its plural.
      - name: has_parties
        description: True when some member has a party.
      - name: abstentions
        description: How an abstention counts, which is `midway`, `nay` or `ignored`.
