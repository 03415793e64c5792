"""The one error that loading raises."""

from pathlib import Path

OTHER_LEGISLATURE = "Load another legislature into a warehouse of its own, with --legislature NAME."


class LoadError(Exception):
    """A complete message for the user: the place, the cause and the way out."""

    path: Path | None = None
    """The file at fault, if there is one."""
    cause: str = ""
    """The message, less what became of the load."""


def refusal(
    cause: str, path: Path | str | None = None, line: int | None = None, unit: str = "line"
) -> LoadError:
    """Return the error for input that cannot be loaded. `cause` is one or more sentences."""
    place = f"{path}, {unit} {line}: " if line else f"{path}: " if path else ""
    error = LoadError(f"{place}{cause} Nothing was loaded; the warehouse is unchanged.")
    error.path, error.cause = Path(path) if path else None, place + cause
    return error
