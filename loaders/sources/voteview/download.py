"""Keep a local copy of Voteview's files up to date, fetching only those that changed."""

import hashlib
import json
import re
import threading
import time
from collections.abc import Collection
from itertools import count
from multiprocessing.pool import ThreadPool
from pathlib import Path
from typing import BinaryIO

import requests
import urllib3
from filelock import FileLock
from requests.utils import get_auth_from_url, urldefragauth
from tqdm import tqdm

from loaders.engine.family import Downloads
from loaders.engine.parts import Part, Place, describe, spans
from loaders.errors import LoadError
from loaders.reading.rows import read_rows
from loaders.sources.congress import CHAMBERS
from loaders.sources.voteview.recognition import Recogniser

DEFAULT_BASE_URL = "https://voteview.com/static/data/out"
CONNECT_SECONDS = 4.0
STALL_SECONDS = 20.0
RETRY_PAUSES = (0.5, 1.5)

_recognise = Recogniser()
_CONNECTIONS = 4
_MIN_BYTES_PER_SECOND = 1_000
# The largest file asked for, one House's votes, is under 30 MB.
_MAX_BYTES = 2**30
_URL = re.compile(r"https?://([^/?#\[\]]*@)?([\w.-]+|\[[\da-f:]+\])(:\d+)?(/[^?#@]*)?", re.I)
_CONDITIONS = {"ETag": "If-None-Match", "Last-Modified": "If-Modified-Since"}
_PARTIES = "HSall_parties.csv"
# The files of each chamber, and what it means that the server lacks one.
_ENDINGS = {
    "votes.csv": "The server has no votes for {} yet",
    "rollcalls.csv": "The server has no roll calls file, with the dates and descriptions, for {}",
    "rollcalls.json": "No topics were downloaded for {}",
}
_WAY_OUT = (
    "Files already downloaded are kept, so try again later. To work offline, pass a folder of "
    "Voteview's files (rollcall build FOLDER), or try the simulated data (rollcall demo)."
)


class _BadResponseError(Exception):
    """A response that a second try may mend."""


def download(
    cache: Path, congresses: Collection[int] | None = None, base_url: str = DEFAULT_BASE_URL
) -> Downloads:
    """Bring `cache` up to date for these Congresses (None for all) and return the files to load."""
    if not _URL.fullmatch(base_url):
        raise LoadError(
            "--base-url is not an address such as https://example.org/out. Percent-encode any "
            "password in it. For files on disk, pass their folder as a PATH."
        )
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / ".lock"), requests.Session() as session:
            return _Mirror(cache, base_url, session).refresh(congresses)
    except OSError as error:
        raise LoadError(f"Cannot write the downloads to {cache}: {error.strerror}.") from error


class _Mirror:
    def __init__(self, cache: Path, base_url: str, session: requests.Session) -> None:
        self.cache, self.session = cache, session
        # URLs are printed and stored, so a password travels apart from them.
        self.base_url = urldefragauth(base_url).rstrip("/")
        if any(credentials := get_auth_from_url(base_url)):
            session.auth = credentials
        self.has_connected = False
        self.is_over = threading.Event()
        self.notes: set[str] = set()

    def refresh(self, congresses: Collection[int] | None) -> Downloads:
        members = self.fetch("HSall_members.csv")
        if not members:
            raise LoadError(f"{self.url('HSall_members.csv')} is missing. Check --base-url.")
        listed = _chambers(members)
        chambers = [place for place in listed if congresses is None or place[0] in congresses]
        if not chambers:
            known = spans(congress for congress, _ in listed)
            raise LoadError(f"Voteview has Congresses {known}, and none of those asked for.")
        places = {
            f"{chamber[0]}{congress:03}_{ending}": (congress, chamber)
            for congress, chamber in chambers
            for ending in _ENDINGS
        }
        names = [_PARTIES, *places]
        # Unlike an executor's, this pool's threads do not hold up Ctrl-C.
        with ThreadPool(_CONNECTIONS) as pool:
            try:
                fetches = pool.imap_unordered(lambda name: (name, self.fetch(name)), names)
                found = dict(tqdm(fetches, "Downloading", len(names), unit="file", disable=None))
            finally:
                self.is_over.set()

        downloads = Downloads([members], notes=sorted(self.notes))
        for name in names:
            if path := found[name]:
                downloads.paths.append(path)
                if name in places and name.endswith(".csv"):
                    downloads.chambers[path] = places[name]
                else:
                    downloads.optional.add(path)
        for ending, absence in _ENDINGS.items():
            absent = [name for name in places if name.endswith(ending) and not found[name]]
            if absent:
                which = describe(Part("votes", *places[name]) for name in absent)
                more = f" and {len(absent) - 1:,} more" * (len(absent) > 1)
                downloads.notes.append(f"{absence.format(which)} ({absent[0]}{more}).")
        return downloads

    def url(self, name: str) -> str:
        return f"{self.base_url}/{_kind_name(name)}/{name}"

    def fetch(self, name: str) -> Path | None:
        """Return the file, up to date, or None if the server has none."""
        pauses = iter(RETRY_PAUSES)
        while True:
            try:
                return self._fetch_once(name)
            except (
                requests.RequestException,
                urllib3.exceptions.HTTPError,
                _BadResponseError,
            ) as error:
                if name.endswith(".json"):
                    return None  # It adds only topics, and everything else works without them.
                is_offline = isinstance(error, requests.ConnectTimeout) and not self.has_connected
                pause = next(pauses, None)
                if pause is None or is_offline or self.is_over.wait(pause):
                    cause = f"Could not download {self.url(name)}: {_cause(error)}."
                    raise LoadError(f"{cause} {_WAY_OUT}") from error

    def _fetch_once(self, name: str) -> Path | None:
        url, (path, conditions) = self.url(name), self._own_copy(name)
        record, partial = _record_of(path), self.cache / f".{name}.part"
        with self.session.get(
            url,
            headers=conditions,
            stream=True,
            timeout=(CONNECT_SECONDS, STALL_SECONDS),
        ) as response:
            self.has_connected = True
            is_empty = response.status_code == 200 and response.headers.get("Content-Length") == "0"
            if response.status_code == 404 or is_empty:
                return None
            if response.status_code == 304 and path.exists():
                # Reading the empty body frees the connection for the next request.
                response.raw.drain_conn()
                return path
            if response.status_code != 200:
                raise _BadResponseError(f"the server answered {response.status_code}")
            try:
                with partial.open("w+b") as file:
                    self._copy(response, file)
                _require_kind(partial, _kind_name(name))
                path.parent.mkdir(exist_ok=True)
                # If the server did not mark the body's end, the file may be cut short without our
                # knowing. Keep no validators then, or later requests would be told that it is up to
                # date.
                headers = response.headers if _is_delimited(response) else {}
                sent = {ask: headers[got] for got, ask in _CONDITIONS.items() if got in headers}
                entry = json.dumps([url, _sha256(partial), sent])
                # A file that does not match its record is taken for the user's own. In this order,
                # an interruption cannot leave such a file.
                path.unlink(missing_ok=True)
                record.write_text(entry, encoding="utf-8")
                partial.replace(path)
            finally:
                partial.unlink(missing_ok=True)
        return path

    def _own_copy(self, name: str) -> tuple[Path, dict[str, str]]:
        """Return where the file may be written, and the headers that ask whether it changed.

        A file that is not as it was downloaded is the user's, and ours goes to a hidden folder.
        """
        folders = (self.cache / f".copy{number}" if number else self.cache for number in count())
        for path in (folder / name for folder in folders):
            if not path.exists():
                return path, {}
            if (conditions := _conditions(path, self.url(name))) is not None:
                return path, conditions
            self.notes.add(
                f"{path} was edited, or not downloaded by rollcall. It was left as it is, and the "
                "server's file is used in its place. To load yours, give it as a PATH."
            )
        raise AssertionError("there is no last folder")

    def _copy(self, response: requests.Response, file: BinaryIO) -> None:
        start, last_chunk = time.monotonic(), b""
        while chunk := response.raw.read1(2**20, decode_content=True):
            file.write(last_chunk := chunk)
            allowed = STALL_SECONDS + file.tell() / _MIN_BYTES_PER_SECOND
            if self.is_over.is_set() or time.monotonic() - start > allowed:
                raise _BadResponseError("the server stalled")
            if file.tell() > _MAX_BYTES:
                raise _BadResponseError("the file is larger than the limit of 1 GB")
        if not _is_delimited(response) and not last_chunk.endswith(b"\n"):
            raise _BadResponseError("the connection dropped")


def _kind_name(file_name: str) -> str:
    return Path(file_name).stem.partition("_")[2]


def _is_delimited(response: requests.Response) -> bool:
    """Return whether the server marks the body's end, so that urllib3 notices a cut."""
    return "Content-Length" in response.headers or response.raw.chunked


def _record_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.json")


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _conditions(path: Path, url: str) -> dict[str, str] | None:
    """Return the headers for a conditional request, or None if the file is not as downloaded."""
    record = _record_of(path)
    try:
        recorded_url, proof, conditions = json.loads(record.read_text(encoding="utf-8"))
    except (FileNotFoundError, ValueError, TypeError):
        return None
    if isinstance(proof, int):
        # The first release recorded the size, just after it wrote the file.
        stat = path.stat()
        is_intact = proof == stat.st_size and stat.st_mtime_ns <= record.stat().st_mtime_ns
    else:
        is_intact = proof == _sha256(path)
    return (conditions if recorded_url == url else {}) if is_intact else None


def _require_kind(path: Path, kind_name: str) -> None:
    try:
        layout = _recognise(path)
    except LoadError:
        layout = None
    if not layout or layout.kind.name != kind_name:
        raise _BadResponseError(f"the server sent something other than a {kind_name} CSV")


def _chambers(members: Path) -> list[Place]:
    layout = _recognise(members)
    rows = read_rows(members, layout) if layout else ()
    return sorted({(row[0], row[1]) for _, row in rows if row[1] in CHAMBERS})


def _cause(error: Exception) -> str:
    if isinstance(error, requests.ReadTimeout | urllib3.exceptions.ReadTimeoutError):
        return "the server stalled"
    if isinstance(error, urllib3.exceptions.ProtocolError):
        return "the connection dropped"
    if isinstance(error, requests.exceptions.SSLError):
        return "the server's certificate could not be verified"
    if isinstance(error, requests.ConnectionError):
        return "the server cannot be reached, or it dropped the connection"
    return str(error)
