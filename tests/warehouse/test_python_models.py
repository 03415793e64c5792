from types import SimpleNamespace

import duckdb
import pandas as pd

from warehouse.build.python_models import map_chambers


def test_each_part_gets_its_own_rows_in_order_and_types_that_other_parts_do_not_affect():
    def describe(votes, terms, settings):
        found = {"counts": [votes.yeas.tolist()], "type": str(votes.yeas.dtype)}
        return pd.DataFrame(found | {"year": terms.year[0], "seed": settings.seed[0]})

    session = duckdb.connect()
    # More parts than are read at once. The 7th Congress has a null, and the 8th no votes.
    session.execute("""
        attach ':memory:' as scratch;
        create table scratch.fits_pending as
        select congress, chamber, '' as input_hash
        from range(1, 41) as terms (congress), (values ('A'), ('O''B')) as chambers (chamber);
        create table votes as
        select congress, chamber, nullif(100 * congress + 10 * len(chamber) + n, 712) as yeas
        from scratch.fits_pending, range(3) as rollcalls (n) where congress <> 8
    """)
    found = map_chambers(
        SimpleNamespace(this=SimpleNamespace(identifier="fits")),
        session,
        describe,
        votes=session.table("votes").order("yeas desc"),
        terms=session.sql("select range as congress, 2000 + range as year from range(50)"),
        settings=session.sql("select 5 as seed"),
    ).set_index(["congress", "chamber"])

    assert len(found) == 80
    assert found.loc[(1, "A")].tolist() == [[112, 111, 110], "int64", 2001, 5]
    assert found.loc[(7, "O'B")].tolist() == [[732, 731, 730], "int64", 2007, 5]
    assert found.loc[(7, "A"), "type"] == "Int64"
    assert found.loc[(8, "A"), "counts"] == []
    assert found.loc[(40, "O'B"), "counts"] == [4032, 4031, 4030]
