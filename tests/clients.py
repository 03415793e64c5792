"""Asking a warehouse from a client that has only DuckDB."""

import json
import subprocess

CLIENT = """
import duckdb, json, sys
path, queries = json.load(sys.stdin)
offline = {"autoinstall_known_extensions": False, "autoload_known_extensions": False}
connection = duckdb.connect(path, read_only=True, config=offline)
answers = {}
for name, query in queries.items():
    try:
        cursor = connection.cursor().execute("set enable_progress_bar = false")
        answers[name] = [list(row) for row in cursor.execute(query).fetchall()]
    except duckdb.Error as error:
        answers[name] = str(error)
json.dump(answers, sys.stdout, default=str)
"""


def ask(python, path, queries):
    """Return each query's rows, or its error, from a client that has only DuckDB."""
    request = json.dumps([str(path), queries])
    return json.loads(subprocess.check_output([python, "-I", "-c", CLIENT], input=request.encode()))
