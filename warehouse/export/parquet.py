"""The Parquet export: a folder per table, with Hive partitions for the large ones."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path
from urllib.parse import quote

from duckdb import DuckDBPyConnection

from loaders.sql import literal
from warehouse.export.folder import replacing_our_files
from warehouse.export.relations import (
    PAIR_TABLES,
    Relation,
    Say,
    computed,
    published_relations,
    simulated_over_real,
)
from warehouse.storage.database import is_simulated

# Spark, Trino and Arrow pass over names that begin with an underscore.
_DICTIONARY = "_tables.json"
_SIMULATED = "_SIMULATED.txt"
# Sorting makes each export the same. On the longest tables, a key is much faster than all columns.
_KEYS = {
    "main.votes": "chamber, rollnumber, icpsr",
    "main.agreement": "chamber, icpsr_a, icpsr_b",
    "main.member_pairs": "chamber, icpsr_a, icpsr_b",
    "main.person_agreement": "chamber, person_id_a, person_id_b",
    "main.career_agreement": "person_id_a, person_id_b",
}


def export_parquet(
    source: DuckDBPyConnection, folder: Path, all_pairs: bool | None, say: Say
) -> None:
    relations, simulated = published_relations(source), is_simulated(source)
    with replacing_our_files(folder) as (draft, earlier):
        if simulated and earlier and _SIMULATED not in earlier:
            raise simulated_over_real(folder, "choose another folder")
        if all_pairs is None:
            # Something may be reading them, so they go only when the user says so.
            all_pairs = any(".".join(name.split("/")[:2]) in PAIR_TABLES for name in earlier)
        if not all_pairs:
            relations = [relation for relation in relations if str(relation) not in PAIR_TABLES]
        tables = []
        for relation in relations:
            place = Path(relation.schema, quote(relation.name, safe=""))
            with computed(source, relation, f"from {relation.quoted}") as whole:
                rows = _write_table(source, relation, whole, draft / place)
            tables.append({"folder": place.as_posix(), "rows": rows, **asdict(relation)})
            if relation.is_large:
                say(f"{relation}: {rows:,} rows")
        dictionary = json.dumps({"is_simulated": simulated, "tables": tables}, indent=2)
        (draft / _DICTIONARY).write_text(dictionary + "\n", newline="\n")
        if simulated:
            (draft / _SIMULATED).write_text("Every number here is from a simulated legislature.\n")
    label = " of SIMULATED DATA" if simulated else ""
    say(f"Exported {len(relations)} tables{label} to {folder}; {_DICTIONARY} describes them.")
    if not all_pairs:
        say(f"`agreement` has each pair once. --all-pairs adds {', '.join(PAIR_TABLES)}.")


def _write_table(source: DuckDBPyConnection, relation: Relation, whole: str, folder: Path) -> int:
    def write(connection: DuckDBPyConnection, query: str, place: Path) -> int:
        file = place / "data.parquet"
        place.mkdir(parents=True, exist_ok=True)
        [(rows,)] = connection.execute(f"""
            copy ({query} order by {_KEYS.get(str(relation), "all")}) to {literal(file)} (
                format parquet, parquet_version v1, compression zstd,
                kv_metadata {{comment: {literal(relation.comment or "")}}}
            )
        """).fetchall()
        if not rows and place != folder:
            file.unlink()
        return rows

    def write_congress(congress: int) -> int:
        # BigQuery refuses a file that repeats the column of its partition.
        query = f"select * exclude (congress) from ({whole}) where congress = {congress}"
        with source.cursor() as cursor:
            return write(cursor, query, folder / f"congress={congress}")

    rows = 0
    if relation.is_large:
        congresses = source.execute("select distinct congress from members").fetchall()
        [(threads,)] = source.execute("select current_setting('threads')").fetchall()
        # One Congress is too small for DuckDB to give it a second thread.
        with ThreadPoolExecutor(threads) as pool:
            rows = sum(pool.map(write_congress, (congress for (congress,) in congresses)))
    # An empty table gets one file too, which tells readers its columns.
    return rows or write(source, whole, folder)
