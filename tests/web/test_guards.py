"""Whom the server answers, and what it may touch."""

import socket
from pathlib import Path

import psutil
import pytest

from karutaprint.jobs.build import build
from karutaprint.jobs.session import Session
from karutaprint.messages.message import msg
from karutaprint.web.routes.common import UPLOAD_LIMIT
from karutaprint.web.tasks import Tasks
from karutaprint.workspace.workspace import Workspace
from tests.support.app import PORT, TOKEN, Client, Running
from tests.support.running import run, snapshot, write
from tests.support.samples import encoded, quartered

OWN = f"http://127.0.0.1:{PORT}"
PICTURE = encoded(quartered(), "PNG")


@pytest.fixture
def client():
    write("mine/deck.yaml", "title: かるた\ncards:\n  - yomifuda: いち\n")
    write("secret.png", PICTURE)
    return Client("mine")


@pytest.mark.parametrize("path", ["/", "/static/js/main.js", "/api/shelf"])
@pytest.mark.parametrize(
    ("token", "headers", "status"),
    [
        (TOKEN, {}, 200),
        (TOKEN, {"Origin": OWN}, 200),
        ("", {}, 403),
        ("ちがう", {}, 403),
        (TOKEN, {"Host": f"other.example:{PORT}"}, 403),
        (TOKEN, {"Origin": "http://other.example"}, 403),
        (TOKEN, {"Origin": "http://127.0.0.1:1"}, 403),
        (TOKEN, {"Origin": "null"}, 403),
    ],
)
def test_it_needs_its_token_host_and_origin(client, path, token, headers, status):
    with client.raw.get(path, OWN, query_string={"token": token}, headers=headers) as response:
        assert response.status_code == status
        assert ("Set-Cookie" in response.headers) == (status == 200)
        assert response.headers["Content-Security-Policy"].startswith("default-src 'self'")


def test_it_listens_on_loopback_only():
    running = Running("shelf")
    try:
        sockets = psutil.Process(running.process.pid).net_connections()
        assert {s.laddr.ip for s in sockets if s.status == "LISTEN"} == {"127.0.0.1"}
    finally:
        running.stop()


def test_a_port_that_is_taken_is_an_error():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert "cannot be used" in run("app", "shelf", "--port", port, status=1)


def test_nothing_outside_the_project_is_read(client):
    Path("mine/link.png").symlink_to(Path("secret.png").resolve())
    for path in ("../secret.png", str(Path("secret.png").resolve()), "link.png"):
        assert client.refusal("picture", path=path) == ["outside-project"]
        assert client.refusal("file/a.png", path=path) == ["outside-project"]
        assert client.refusal("reveal", {}, path=path) == ["outside-project"]
        write("mine/deck.yaml", f"title: かるた\ncards:\n  - {{yomifuda: いち, art: '{path}'}}\n")
        assert [p["code"] for p in client.finish("check", {})["problems"]] == ["outside-project"]
    for project in ("..", "mine/..", "../mine", str(Path("mine").resolve())):
        assert client.refusal("project", project=project) == ["no-project"]


def test_nothing_outside_the_project_is_written(client):
    write("mine/karutaprint.yaml", "deck: deck.yaml\nout: ../elsewhere\nmanual: false\n")
    assert [p["code"] for p in client.finish("make/build", {})["problems"]] == ["outside-project"]
    Path("mine/karutaprint.yaml").unlink()
    for name in (
        "../../up.png",
        "C:\\up.png",
        "/up.png",
        "CON.png",
        "a:b*.png",
        "x" * 300 + ".png",
    ):
        assert Path(client.ask("pictures", PICTURE, name=name)["path"]).parent == Path("pictures")
    assert [name for name in snapshot(".") if not name.startswith("mine/")] == ["secret.png"]


def test_an_upload_over_the_limit_is_refused_unread(client):
    query = {"token": TOKEN, "project": "mine", "name": "a.png"}
    length = {"CONTENT_LENGTH": str(UPLOAD_LIMIT + 1)}
    response = client.raw.post("/api/pictures", OWN, query_string=query, environ_overrides=length)
    assert response.status_code == 413
    assert "200 MB" in response.json["problems"][0]["what"]


def test_only_a_pdf_opens_in_the_browser_and_only_a_folder_is_revealed(client):
    write("mine/page.html", "<script></script>")
    with client.send("file/page.html", path="page.html") as response:
        assert response.headers["Content-Disposition"].startswith("attachment")
        assert response.mimetype == "application/octet-stream"
    for path in ("page.html", ""):
        client.ask("reveal", {}, path=path)
    assert client.revealed == [Path("mine").resolve()]


def test_a_file_that_is_no_list_of_orders_is_not_kept(client):
    assert client.refusal("orders/files", b"a,b\n1,2\n", name="x.csv") == ["unknown-order-list"]
    assert not Path("mine/orders").exists()


def test_a_cancelled_job_writes_nothing():
    def work(task):
        session = task.on(Session(Workspace(Path.cwd())))
        built = build(session, {"cards": "1-01"})
        task.cancelled.set()
        return session.workspace.commit(built.bundle)

    task = Tasks().start(msg("Building"), work)
    task.finished.wait()
    assert (task.result, task.problems, snapshot(".")) == (None, (), {})
