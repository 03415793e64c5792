"""Downloads from a loopback server that can misbehave."""

import base64
import gzip
import hashlib
import json
import os
import socket
import threading
from contextlib import suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import loaders
from loaders import LoadError
from loaders.sources.voteview import download
from tests.loaders.samples import IDS, joined, members, rollcalls, votes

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
        if fault:  # Unannounced, the close would race with a retry on this connection.
            self.send_header("Connection", "close")
        self.end_headers()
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


def refresh(store, server, congresses=None, allow_fewer=False):
    """Download and load, with the download's notes before the load's."""
    downloads = download.download(store.folder, congresses, server.url)
    plan = store.plan(*downloads.paths, congresses=congresses, allow_fewer=allow_fewer)
    plan.downloads = downloads
    report = loaders.load(store.connection, plan)
    return replace(report, notes=downloads.notes + report.notes)


@pytest.mark.parametrize(
    "validator", [("ETag", "If-None-Match"), ("Last-Modified", "If-Modified-Since")]
)
def test_a_refresh_fetches_and_loads_only_what_changed(server, store, validator):
    server.validator = validator
    report = refresh(store, server)
    assert report.row_counts == {"votes": 60, "members": 30, "rollcalls": 3}
    assert report.notes[:2] == [
        "The server has no votes for Senate 120 yet (S120_votes.csv).",
        "The server has no roll calls file, with the dates and descriptions, for House 119; "
        "Senate 120 (H119_rollcalls.csv and 1 more).",
    ]

    server.sent.clear()
    server.files["/votes/H119_votes.csv"] = votes(119, "House", rollcalls=4)
    report = refresh(store, server)
    assert server.sent == ["/votes/H119_votes.csv"]
    assert report.row_counts == {"votes": 40}


def test_congresses_limit_the_download(server, tmp_path):
    paths = download.download(tmp_path, [119], server.url + "/").paths
    assert [path.name for path in paths] == ["HSall_members.csv", "H119_votes.csv"]
    with pytest.raises(LoadError, match="has Congresses 90, 119-120, and none"):
        download.download(tmp_path, [5], server.url)


def as_the_first_release_left_it(path):
    record = path.with_name(f".{path.name}.json")
    url, _, conditions = json.loads(record.read_text())
    record.write_text(json.dumps([url, path.stat().st_size, conditions]))
    os.utime(path, (1000, 1000))
    os.utime(record, (1001, 1001))


@pytest.mark.parametrize("origin", ["own", "downloaded", "downloaded by the first release"])
def test_a_file_of_the_users_is_never_overwritten(server, store, origin):
    path, edited = store.folder / "S090_votes.csv", votes().replace(",6,", ",9,", 1)
    if origin != "own":
        refresh(store, server)
    if "first" in origin:
        as_the_first_release_left_it(path)
    path.write_bytes(edited.encode())
    for count in (4, 5):
        server.files[VOTES] = votes(rollcalls=count)
        assert refresh(store, server).notes[0].startswith(f"{path} was edited, or not downloaded")
        assert path.read_text() == edited
        assert store.rows("select count(*) from raw.votes where congress = 90") == [(10 * count,)]
    path.unlink()
    assert not any("edited" in note for note in refresh(store, server).notes)
    assert path.read_text() == votes(rollcalls=5)


def test_a_file_that_the_first_release_downloaded_is_refreshed_in_place(server, tmp_path):
    path = tmp_path / "S090_votes.csv"
    download.download(tmp_path, [90], server.url)
    as_the_first_release_left_it(path)
    server.sent.clear()
    download.download(tmp_path, [90], server.url)
    assert server.sent == []
    server.files[VOTES] = votes(rollcalls=4)
    download.download(tmp_path, [90], server.url)
    assert path.read_text() == votes(rollcalls=4)


MEMBERS = "/members/HSall_members.csv"
OTHERS = members(119, "House"), members(120)
FAULTY_SENATES = {
    "is missing from the members": {MEMBERS: joined(members(ids=IDS[1:]), *OTHERS)},
    "duplicate row": {MEMBERS: joined(members(ids=[*IDS, 1001]), *OTHERS)},
    "duplicate vote": {VOTES: votes(ids=[*IDS, 1001])},
    "cast_code is 12": {VOTES: votes().replace(",6,", ",12,", 1)},
    "lacks 2": {VOTES: votes(rollcalls=4).replace("Senate,2,", "Senate,5,")},
}


@pytest.mark.parametrize("cause", FAULTY_SENATES)
def test_a_faulty_chamber_is_held_back_and_the_rest_load(server, store, cause):
    server.files |= FAULTY_SENATES[cause]
    note = refresh(store, server).notes[-1]
    assert note.startswith("Held back Senate 90")
    assert cause in note
    assert "Nothing was loaded" not in note
    assert store.rows("select distinct congress from raw.votes") == [(119,)]
    assert not store.rows("from raw.members where congress = 90")
    assert not store.rows("from meta.changes where congress = 90")


def test_each_download_tries_a_held_chamber_again_until_it_is_mended(server, store):
    sound = dict(server.files)
    server.files |= FAULTY_SENATES["is missing from the members"]
    with pytest.raises(LoadError, match="is missing from the members"):
        refresh(store, server, [90])
    refresh(store, server)
    fingerprint = loaders.loaded_fingerprint(store.connection)
    assert refresh(store, server).notes[-1].startswith("Held back Senate 90")
    assert loaders.loaded_fingerprint(store.connection) == fingerprint
    server.files = sound
    assert refresh(store, server).row_counts["votes"] == 30
    assert len(store.rows("from raw.members where congress = 90")) == 11


def test_a_chamber_that_turns_faulty_stays_as_it_was_while_the_rest_refresh(server, store):
    refresh(store, server)
    before = store.table("members")
    server.files |= FAULTY_SENATES["is missing from the members"]
    server.files["/votes/H119_votes.csv"] = votes(119, "House", rollcalls=4)
    assert refresh(store, server).notes[-1].startswith("Held back Senate 90")
    assert store.table("members") == before
    assert len(store.table("votes")) == 70


TOPICS = "/rollcalls/S090_rollcalls.json"


def topics(date="1967-01-11"):
    rollcall = {"congress": 90, "chamber": "Senate", "rollnumber": 1, "date": date, "yea_count": 3}
    return json.dumps([rollcall | {"clausen_codes": ["Agriculture"]}])


def test_the_json_adds_topics_and_the_csv_keeps_the_roll_calls(server, store):
    server.files[TOPICS] = topics()
    refresh(store, server, [90])
    assert store.table("topics") == [(90, "Senate", 1, "clausen", "Agriculture")]
    assert len(store.table("rollcalls")) == 3


@pytest.mark.parametrize("body", ["[]", "<html>", topics()[:-9], topics(date="never")])
def test_a_faulty_json_costs_only_its_topics(server, store, body):
    server.files[TOPICS] = body
    report = refresh(store, server, [90])
    assert report.row_counts == {"votes": 30, "members": 10, "rollcalls": 3}
    assert any("S090_rollcalls.json" in note for note in report.notes)


def test_a_fault_in_a_file_given_beside_a_download_refuses_the_load(server, store):
    downloads = download.download(store.folder, None, server.url)
    plan = store.plan(*downloads.paths, store.write("v.csv", votes(120, ids=[*IDS, 1011])))
    plan.downloads = downloads
    with pytest.raises(LoadError, match="icpsr 1011 votes in Senate 120"):
        loaders.load(store.connection, plan)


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
