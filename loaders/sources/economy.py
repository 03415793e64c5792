"""Yearly figures of the US economy."""

from loaders.cells import real, whole
from loaders.kinds import Column, Kind

ECONOMY = Kind(
    "economy",
    "economy",
    "One row per year of the US economy.",
    (
        Column("year", "smallint", whole(1, 32_000), "Calendar year.").filled(),
        Column("gdp_billions", "double", real(0), "Nominal GDP in billions of dollars.").present(),
        Column("cpi", "double", real(0), "Consumer price index.").present(),
        Column(
            "debt_pct_gdp", "double", real(0), "Gross federal debt as a percentage of GDP."
        ).present(),
    ),
    key=("year",),
    part="year",
    marks=("gdp_billions", "debt_pct_gdp"),
)
