"""Superset's configuration."""

import os
import secrets
from pathlib import Path

from superset.config import TALISMAN_CONFIG

SECRET_KEY = Path(os.environ["SUPERSET_HOME"], "secret_key").read_text().strip()
# API tokens end with the server, and so cannot outlive a change to the password file.
JWT_SECRET_KEY = secrets.token_urlsafe()
LOG_LEVEL = "ERROR"
# A cached result would outlive a refresh.
DATA_CACHE_CONFIG = {"CACHE_TYPE": "NullCache", "CACHE_NO_NULL_WARNING": True}
# SQL Lab shows and downloads this many rows, and says so when there are more.
DEFAULT_SQLLAB_LIMIT = DISPLAY_MAX_ROW = SQL_MAX_ROW = ROW_LIMIT = 100_000
# A streamed download takes a connection that ignores the chosen schema.
CSV_STREAMING_ROW_THRESHOLD = SQL_MAX_ROW + 1
# The pages' queries read their filters through Jinja.
FEATURE_FLAGS = {"ENABLE_TEMPLATE_PROCESSING": True}
# Superset's pages would otherwise load a tracking pixel.
TALISMAN_CONFIG["content_security_policy"]["img-src"] = ["'self'", "blob:", "data:"]
