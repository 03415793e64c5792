"""`rollcall sql`: printing a query's result, and the shell."""

import re
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from loaders.sql import literal
from warehouse.cli.interrupts import run_interruptibly
from warehouse.storage.database import identifier

TABLE_ROWS = 500
UNLIMITED_WIDTH = 1_000_000
# A spreadsheet runs a cell that starts with one of these as a formula.
FORMULA_START = r"^(\s*[=+\-@]|[\t\r])"
# DuckDB writes these numbers as bare words, which JSON does not have.
STRING_OR_NOT_FINITE = re.compile(rb'("(?:[^"\\]++|\\.)*+")|-?(?:NaN|Infinity)')


def print_result(connection: DuckDBPyConnection, query: str, output_format: str) -> None:
    """Run the statements and print the last one's rows."""
    run_interruptibly(connection, lambda: _print_result(connection, query, output_format))


def _print_result(connection: DuckDBPyConnection, query: str, output_format: str) -> None:
    # A relation cannot be built on a query whose last semicolon is followed by a comment.
    result = connection.sql(re.sub(r";(\s*--[^\n']*)+\s*\Z", "", query))
    if result is None:
        return
    if output_format == "table":
        _print_table(result)
        return
    column, options = _FILE_FORMATS[output_format]
    with TemporaryDirectory(prefix="rollcall-") as folder:
        path = Path(folder, "rows")
        connection.register("printed_rows", _each_column(result, column))
        connection.execute(f"copy printed_rows to {literal(path)} ({options})")
        sys.stdout.flush()
        with path.open("rb") as file:
            if output_format == "json":
                sys.stdout.buffer.writelines(map(_null_if_not_finite, file))
            else:
                shutil.copyfileobj(file, sys.stdout.buffer)
        sys.stdout.flush()


def _each_column(
    rows: DuckDBPyRelation, column: Callable[[str, str, str], str]
) -> DuckDBPyRelation:
    columns = enumerate(zip(rows.types, rows.columns, strict=True), 1)
    return rows.project(", ".join(column(f"#{n}", kind.id, name) for n, (kind, name) in columns))


def _print_table(result: DuckDBPyRelation) -> None:
    # Cut a long result here. DuckDB would fetch 10,000 rows and show the last of those as if they
    # were the end.
    rows = _each_column(result.limit(TABLE_ROWS + 1), _table_column).materialize()
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else UNLIMITED_WIDTH
    rows.limit(TABLE_ROWS).show(max_rows=TABLE_ROWS, max_width=width, max_col_width=width // 3)
    if len(rows) > TABLE_ROWS:
        print(f"Only the first {TABLE_ROWS} rows are shown; --format csv prints them all.")


def _table_column(value: str, kind: str, name: str) -> str:
    """Keep four significant digits, so that a small p-value is not 0, and at least two decimals."""
    if kind in ("float", "double"):
        value = f"printf(if(abs({value}) < 100, '%.4g', '%.2f'), {value})::{kind}"
    return f"{value} as {identifier(name)}"


def _csv_column(value: str, kind: str, name: str) -> str:
    """Put an apostrophe before any text that a spreadsheet would take for a formula."""
    if kind in ("varchar", "enum"):
        value = f"regexp_replace({value}::varchar, {literal(FORMULA_START)}, '''\\1')"
    heading = f"'{name}" if re.match(FORMULA_START, name) else name
    return f"{value} as {identifier(heading)}"


def _json_column(value: str, kind: str, name: str) -> str:
    """Cast a float by way of text, or 0.1 would be written as 0.10000000149011612."""
    return f"{value}{'::varchar::double' if kind == 'float' else ''} as {identifier(name)}"


def _null_if_not_finite(line: bytes) -> bytes:
    if b"NaN" in line or b"Infinity" in line:
        return STRING_OR_NOT_FINITE.sub(lambda match: match[1] or b"null", line)
    return line


_FILE_FORMATS = {
    "csv": (_csv_column, "format csv, header"),
    "json": (_json_column, "format json, array"),
}


def shell(connection: DuckDBPyConnection, output_format: str) -> None:
    with suppress(ImportError):
        import readline  # noqa: F401  Gives input() editing and history, where there is one.

    print("End a query with a semicolon. `show tables;` lists the tables; Ctrl-D leaves.")
    lines: list[str] = []
    while True:
        try:
            lines.append(input("     ...> " if lines else "rollcall> "))
            query = "\n".join(lines).strip()
            if query.rstrip(";") in ("exit", "quit", ".exit", ".quit"):
                return
            if query.endswith(";") or not query:
                lines = []
                print_result(connection, query, output_format)
        except duckdb.Error as error:
            print(error, file=sys.stderr)
        except KeyboardInterrupt:
            lines = []
            print()
        except EOFError:
            print()
            return
