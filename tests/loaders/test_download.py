"""Downloads from a loopback server that can misbehave."""

import base64
import gzip
import hashlib
import socket
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from loaders import LoadError
from loaders.voteview import download
from tests.loaders.samples import joined, members, rollcalls, votes

VOTES = "/votes/S090_votes.csv"


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        server = self.server
        fault = server.faults.pop(0) if server.faults and self.path == VOTES else None
        body = server.files.get(self.path, "").encode()
        tag = hashlib.sha256(body).hexdigest()
        validator, condition = server.validator
        if fault == "error" or self.path not in server.files:
            return self.send_error(503 if fault else 404)
        if self.headers[condition] == tag:
            self.send_response(304)
            return self.end_headers()
        server.sent.append(self.path)
        server.authorization = self.headers["Authorization"]
        self.send_response(200)
        self.send_header(validator, tag)
        if fault == "html":
            body = b"<html>Please sign in</html>"
        if fault == "gzip":
            body = gzip.compress(body)
            self.send_header("Content-Encoding", "gzip")
        if fault != "unmarked drop":
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.close_connection = bool(fault)
        return self.send_body(body, fault)

    def send_body(self, body, fault):
        if fault == "drip":
            with suppress(OSError):
                while not self.server.is_done.wait(0.05):
                    self.wfile.write(b" ")
        elif fault in ("drop", "unmarked drop", "stall"):
            self.wfile.write(body[:100])
            self.server.is_done.wait(30 if fault == "stall" else 0)
        else:
            self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(download, "RETRY_PAUSES", (0,))


@pytest.fixture
def server():
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.url = f"http://127.0.0.1:{server.server_port}"
    server.files = {
        "/members/HSall_members.csv": joined(members(), members(119, "House"), members(120)),
        VOTES: votes(),
        "/votes/H119_votes.csv": votes(119, "House"),
        "/rollcalls/S090_rollcalls.csv": rollcalls(),
    }
    server.faults, server.sent, server.is_done = [], [], threading.Event()
    server.validator = ("ETag", "If-None-Match")
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.is_done.set()
    server.shutdown()
    server.server_close()


@pytest.mark.parametrize(
    "validator", [("ETag", "If-None-Match"), ("Last-Modified", "If-Modified-Since")]
)
def test_a_refresh_fetches_and_loads_only_what_changed(server, store, validator, capsys):
    server.validator = validator
    report = store.load(*download.download(store.folder, None, server.url))
    assert report.row_counts == {"votes": 60, "members": 30, "rollcalls": 3}
    assert "no S120_votes.csv" in capsys.readouterr().err

    server.sent.clear()
    server.files["/votes/H119_votes.csv"] = votes(119, "House", rollcalls=4)
    report = store.load(*download.download(store.folder, None, server.url))
    assert server.sent == ["/votes/H119_votes.csv"]
    assert report.row_counts == {"votes": 40}


def test_congresses_limit_the_download(server, tmp_path):
    paths = download.download(tmp_path, [119], server.url + "/")
    assert [path.name for path in paths] == ["HSall_members.csv", "H119_votes.csv"]
    with pytest.raises(LoadError, match="has Congresses 90, 119-120, and none"):
        download.download(tmp_path, [5], server.url)


def test_a_damaged_copy_is_fetched_again(server, tmp_path):
    download.download(tmp_path, [90], server.url)
    (tmp_path / "S090_votes.csv").write_text(votes(rollcalls=1))
    download.download(tmp_path, [90], server.url)
    assert (tmp_path / "S090_votes.csv").read_text() == votes()


@pytest.mark.parametrize("fault", ["drop", "error", "gzip"])
def test_a_passing_fault_is_survived(server, tmp_path, fault):
    server.faults = [fault]
    download.download(tmp_path, [90], server.url)
    assert (tmp_path / "S090_votes.csv").read_text() == votes()


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("drop", "the connection dropped"),
        ("unmarked drop", "the connection dropped"),
        ("stall", "the server stalled"),
        ("drip", "the server stalled"),
        ("error", "answered 503"),
        ("html", "something other than a votes CSV"),
    ],
)
def test_a_lasting_fault_leaves_the_cached_file_whole(server, tmp_path, monkeypatch, fault, cause):
    download.download(tmp_path, [90], server.url)
    server.files[VOTES], server.faults = votes(rollcalls=4), [fault] * 2
    with monkeypatch.context() as patch, pytest.raises(LoadError, match=cause):
        patch.setattr(download, "STALL_SECONDS", 0.4)
        download.download(tmp_path, [90], server.url)
    assert (tmp_path / "S090_votes.csv").read_text() == votes()
    assert not list(tmp_path.glob(".*.part"))
    download.download(tmp_path, [90], server.url)
    assert (tmp_path / "S090_votes.csv").read_text() == votes(rollcalls=4)


def test_offline_the_message_points_to_local_files_and_the_demo(tmp_path):
    with socket.socket() as deaf, pytest.raises(LoadError, match=r"be reached.*FOLDER.*demo"):
        deaf.bind(("127.0.0.1", 0))
        download.download(tmp_path, None, f"http://127.0.0.1:{deaf.getsockname()[1]}")


def test_a_wrong_base_url_is_named(server, tmp_path):
    with pytest.raises(LoadError, match="Check --base-url"):
        download.download(tmp_path, None, server.url + "/elsewhere")


def test_a_password_is_sent_but_neither_shown_nor_stored(server, tmp_path):
    url = server.url.replace("//", "//me:s3cret%2F@")
    download.download(tmp_path, [90], url)
    assert server.authorization == "Basic " + base64.b64encode(b"me:s3cret/").decode()
    assert not any("s3cret" in path.read_text() for path in tmp_path.iterdir())
    server.faults = ["error"] * 2
    for wrong in (url, f"{url}/elsewhere", url.removeprefix("http://"), url.replace("%2F", "/")):
        with pytest.raises(LoadError) as caught:
            download.download(tmp_path, [90], wrong)
        assert "s3cret" not in str(caught.value)
