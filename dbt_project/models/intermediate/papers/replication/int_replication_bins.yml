models:
  - name: int_replication_bins
    description: One row per bin, as in int_agreement_bins, under the papers' conventions and by party label.
    config:
      materialized: per_chamber
