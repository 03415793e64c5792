"""Hashes that tell, without starting dbt, whether a warehouse is up to date."""

import hashlib
import os
from pathlib import Path

from duckdb import DuckDBPyConnection

import loaders
import udfs
from warehouse.storage.database import FORMAT_VERSION
from warehouse.storage.location import PROJECT_FOLDER
from warehouse.storage.settings import read_settings

_GENERATED = {"target", "logs", "__pycache__", ".user.yml"}


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def folder_hash(root: Path) -> str:
    """Hash a folder's source files."""
    files = []
    for folder, folders, names in os.walk(root, followlinks=True):
        folders[:] = sorted(name for name in folders if name not in _GENERATED)
        paths = (Path(folder, name) for name in sorted(names) if name not in _GENERATED)
        files += [
            (path.relative_to(root).parts, path.read_bytes()) for path in paths if path.is_file()
        ]
    return digest(files)


def code_hash() -> str:
    """Hash this installation's dbt project and the Python that decides what it gives."""
    packages = (Path(package.__path__[0]) for package in (udfs, loaders))
    return digest(FORMAT_VERSION, *map(folder_hash, (PROJECT_FOLDER, *packages)))


def state_hash(connection: DuckDBPyConnection, code: str) -> str:
    """Hash all that our tables depend on: the code, the loaded files and the settings.

    The result starts with `code`, so that a caller can tell whether this code built a warehouse.
    """
    return f"{code} {digest(loaders.loaded_fingerprint(connection), read_settings(connection))}"


def shared_code_hash() -> str:
    """Hash the code that any model may call, which is our macros and the numerical functions."""
    return digest(*map(folder_hash, (PROJECT_FOLDER / "macros", Path(udfs.__path__[0]))))
