"""`rollcall matrix`."""

from pathlib import Path
from typing import Any

import click

import warehouse
from warehouse.cli.options import warehouse_option
from warehouse.cli.output import check_target, write_file
from warehouse.cli.query import FORMULA_START
from warehouse.errors import WarehouseError
from warehouse.frames import ABSTAINED, NAY, NOT_SEATED, YEA, coded_votes
from warehouse.storage.database import is_simulated
from warehouse.storage.location import Location


@click.command()
@click.option("--congress", type=int, help="Default: all that are loaded.")
@click.option("--chamber", help="Default: both.")
@click.option("--since", metavar="DATE", help="The first day.")
@click.option("--until", metavar="DATE", help="The last day.")
@click.option("--vote-type", multiple=True, help="Such as passage. May be repeated.")
@click.option("--topic", help="Such as Health.")
@click.option("--rollnumber", "rollnumbers", type=int, multiple=True, help="May be repeated.")
@click.option("--member", "members", multiple=True, help="A name or an id. May be repeated.")
@click.option("--contested", is_flag=True, help="Leave out the lopsided roll calls.")
@click.option("--by-person", is_flag=True, help="Give a person with two ids one row.")
@click.option("--out", metavar="FILE", required=True, help="The CSV file to write.")
@warehouse_option
def matrix(
    congress: int | None,
    chamber: str | None,
    contested: bool,
    by_person: bool,
    out: str,
    path: str | None,
    **filters: Any,
) -> None:
    """Write members by roll calls as a CSV file, in the codes of R's pscl::rollcall."""
    import numpy as np
    import pandas as pd

    target = Path(out).expanduser().resolve()
    check_target(target, Location.find(path))
    given = {name: value for name, value in filters.items() if value not in (None, ())}
    with warehouse.connect(path) as connection:
        members, codes = coded_votes(connection, congress, chamber, contested, by_person, given)
        label = " of SIMULATED DATA" * is_simulated(connection)
    if codes.empty:
        raise WarehouseError("The slice has no votes. Nothing was written.")
    known = (YEA, NAY, ABSTAINED, NOT_SEATED)
    words = np.select([codes == code for code in known], list(map(str, known)), "NA")
    names = [f"{chamber}_{congress}_{number}" for congress, chamber, number in codes.columns]
    labels = members.reset_index().replace(FORMULA_START, r"'\1", regex=True)
    table = labels.join(pd.DataFrame(words, columns=names, dtype=object))
    write_file(target, table.to_csv(index=False, lineterminator="\n"))
    click.echo(f"Wrote {len(codes):,} members and {len(names):,} roll calls{label} to {target}.")
