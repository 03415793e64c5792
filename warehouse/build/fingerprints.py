"""Hashes that tell whether the code or the state of a warehouse has changed."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from duckdb import DuckDBPyConnection

import loaders
from warehouse.storage.settings import read_settings

_ROOT = Path(__file__).resolve().parents[2]
_GENERATED = {"target", "logs", "__pycache__", ".user.yml"}


def shared_code_hash(project: Path) -> str:
    """Hash the code that any model may call: the numerical functions and the SQL macros."""
    numerics = _hash_files(_ROOT, (_ROOT / "udfs").rglob("*.py"))
    return _hash_text(numerics, _hash_files(project, (project / "macros").rglob("*.sql")))


def project_hash(project: Path) -> str:
    """Hash everything that a build runs."""
    sources = (
        path
        for path in project.rglob("*")
        if path.is_file() and _GENERATED.isdisjoint(path.relative_to(project).parts)
    )
    return _hash_text(shared_code_hash(project), _hash_files(project, sources))


def state_hash(connection: DuckDBPyConnection, code: str) -> str:
    """Hash all that the published tables depend on: loaded files, settings and code."""
    return _hash_text(loaders.loaded_fingerprint(connection), read_settings(connection), code)


def _hash_files(root: Path, paths: Iterable[Path]) -> str:
    return _hash_text(
        *((path.relative_to(root).parts, path.read_bytes()) for path in sorted(paths))
    )


def _hash_text(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()
