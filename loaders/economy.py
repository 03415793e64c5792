"""Yearly figures of the US economy."""

from loaders.kinds import YEAR, Kind, present
from loaders.reading.cells import real

ECONOMY = Kind(
    "economy",
    "economy",
    (
        YEAR,
        present("gdp_billions", real(0)),
        present("cpi", real(0)),
        present("debt_pct_gdp", real(0)),
    ),
    key=("year",),
    part="year",
    marks=("gdp_billions", "debt_pct_gdp"),
)
