"""Superset's configuration."""

import os
import secrets
import sys
from pathlib import Path

import duckdb
from flask_caching.backends import FileSystemCache
from superset.config import TALISMAN_CONFIG

# Superset loads this file by its path, first of all. This makes its folder the package `server`.
sys.path.append(str(Path(__file__).parents[1]))
from server import published
from server.verbatim import Verbatim

HOME = Path(os.environ["SUPERSET_HOME"])


def _search_refusal(text: str) -> str:
    with duckdb.connect() as connection:
        return published.search_refusal(published.attach(connection), text)


SECRET_KEY = (HOME / "secret_key").read_text().strip()
# API tokens end with the server, and so cannot outlive a change to the password file.
JWT_SECRET_KEY = secrets.token_urlsafe()
LOG_LEVEL = "ERROR"
SQLGLOT_DIALECTS_EXTENSIONS = {"rollcall": Verbatim}
# A cached result would outlive a refresh.
DATA_CACHE_CONFIG = {"CACHE_TYPE": "NullCache", "CACHE_NO_NULL_WARNING": True}
# SQL Lab shows and downloads this many rows, and says so when there are more.
DEFAULT_SQLLAB_LIMIT = DISPLAY_MAX_ROW = SQL_MAX_ROW = ROW_LIMIT = 100_000
# A download must hold the rows that were shown, even of a sample, so SQL Lab keeps its results.
RESULTS_BACKEND = FileSystemCache(str(HOME / "results"), threshold=100)
# A streamed download would run the query again.
CSV_STREAMING_ROW_THRESHOLD = SQL_MAX_ROW + 1
# The pages' queries read their filters and their address through Jinja.
FEATURE_FLAGS = {"ENABLE_TEMPLATE_PROCESSING": True}
JINJA_CONTEXT_ADDONS = {"search_refusal": _search_refusal}
# A page's search box is a form in its Markdown. Superset puts the prefix before a field's name.
HTML_SANITIZATION_SCHEMA_EXTENSIONS = {
    "tagNames": ["form", "button"],
    "attributes": {"input": ["placeholder", "ariaLabel"]},
    "required": {"input": {"type": "search", "disabled": False}},
    "protocols": {"action": ["http", "https"]},
    "clobberPrefix": "find-",
}
# Superset's pages would otherwise load a tracking pixel.
TALISMAN_CONFIG["content_security_policy"]["img-src"] = ["'self'", "blob:", "data:"]
TALISMAN_CONFIG["content_security_policy"]["form-action"] = ["'self'"]
