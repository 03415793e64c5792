"""The table functions that need Python, which a connection gains when it is opened.

A macro stored in the file may not call Python, so these last only as long as the connection. Each
one's body is the .sql file of its name. DuckDB checks a new macro's body up to the first use of a
parameter, so the bodies begin with one, as in `(select recount)`. That lets them be created before
a first build has stored the macros that they call.
"""

from pathlib import Path
from string import Template

from duckdb import DuckDBPyConnection

from udfs.networks.limits import MAX_MEMBERS, OVER_THE_LIMIT
from warehouse.functions.numerics import register_numerics

FILTERS = ("members", "since", "until", "vote_type", "rollnumbers", "among", "topic")
"""What the stored macro `slice_votes` takes after a Congress and a chamber, in its order."""

MAX_CELLS = 10_000_000
"""The most members times roll calls that a slice may scale. The fit holds 60 bytes for each."""

# This wrapping keeps DuckDB from optimizing away a macro's error when the caller filters its
# result. The `sql_macro` materialization explains how.
_KEEPING_REFUSALS = "select unnest([_row], max_depth := 2) from (from ({}) offset 0) as _row"


def register_functions(connection: DuckDBPyConnection, catalog: str | None = None) -> None:
    """Add the Python functions, and the table functions over them.

    The table functions are temporary macros, which the connection's cursors cannot see. To let
    cursors call them, name an in-memory `catalog` to hold them.
    """
    register_numerics(connection)
    names = ("congress", "chamber", *FILTERS)
    optional = [f"{name} := null" for name in names]
    # Callers give these options by position, straight after `among`.
    options, place = ["by_person := false", "recount := false"], names.index("among") + 1
    signatures = {
        "communities_of": ["votes_table", *options],
        "slice_communities": [*optional[:place], *options, *optional[place:]],
        "slice_ideal_points": [*optional, "robust := true"],
    }
    blanks = {
        "filter_arguments": ", ".join(names),
        "rollcall_arguments": ", ".join(name for name in names if name != "members"),
        "max_members": MAX_MEMBERS,
        "max_cells": MAX_CELLS,
        "advice": OVER_THE_LIMIT,
    }
    for name, parameters in signatures.items():
        body = Template(Path(__file__).with_name(f"{name}.sql").read_text("utf-8"))
        macro = f"macro {catalog}.{name}" if catalog else f"temp macro {name}"
        query = _KEEPING_REFUSALS.format(body.substitute(blanks))
        connection.execute(f"create {macro}({', '.join(parameters)}) as table {query}")
