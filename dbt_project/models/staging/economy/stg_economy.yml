models:
  - name: stg_economy
    description: >
      One row per year of the economy file.
    columns:
      - name: year
        description: Calendar year.
      - name: gdp_billions
        description: Nominal GDP, in billions of dollars.
      - name: cpi
        description: Consumer price index.
      - name: debt_pct_gdp
        description: Gross federal debt, as a percentage of GDP.
