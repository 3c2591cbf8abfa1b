"""The app: as a client of its routes, and as a person at its pages."""

import re
from pathlib import Path

from karutaprint.web.server import create_app
from karutaprint.web.shelf import Shelf
from tests.support.running import start

PORT, TOKEN = 8752, "the-token"


class Client:
    """In this process, on the project in the working folder."""

    def __init__(self, project="."):
        self.project, self.revealed = project, []
        self.raw = create_app(Shelf(Path.cwd(), self.revealed.append), PORT, TOKEN).test_client()

    def send(self, route, body=None, **query):
        sent = {"data": body} if isinstance(body, bytes) else {"json": body}
        return self.raw.open(
            f"/api/{route}",
            f"http://127.0.0.1:{PORT}",
            method="GET" if body is None else "POST",
            query_string={"token": TOKEN, "project": self.project, "lang": "en", **query},
            **({} if body is None else sent),
        )

    def ask(self, route, body=None, status=200, **query):
        response = self.send(route, body, **query)
        assert response.status_code == status, response.text
        return response.json

    def refusal(self, route, body=None, **query):
        return [problem["code"] for problem in self.ask(route, body, 422, **query)["problems"]]

    def change(self, *batch, status=200):
        return self.ask("changes", list(batch), status)

    def finish(self, path, body):
        id = self.ask(path, body)["id"]
        while not (task := self.ask(f"tasks/{id}"))["isFinished"]:
            pass
        return task


class Running:
    """The real command, in a process of its own."""

    def __init__(self, root, port=0):
        self.process = start("app", root, "--no-open", "--port", port)
        lines = (re.search(r"http://\S+:(\d+)\S+", line.decode()) for line in self.process.stdout)
        found = next(filter(None, lines))
        self.address, self.port = found[0], int(found[1])

    def stop(self):
        self.process.kill()
        self.process.communicate()


def cell(page, id, field="yomifuda"):
    return page.locator(f'tr[data-card="{id}"] textarea[data-field="{field}"]')


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def go(page, screen):
    page.get_by_role("navigation").get_by_role("link", name=screen).click()


def saved(page):
    page.locator(".saved .icon").wait_for()


def choose_files(page, button, *paths):
    with page.expect_file_chooser() as chooser:
        press(page, button)
    chooser.value.set_files(paths)


def drop(locator, *paths):
    files = [[Path(path).name, list(Path(path).read_bytes())] for path in paths]
    locator.evaluate(
        """(element, files) => {
            const dataTransfer = new DataTransfer();
            for (const [name, bytes] of files) {
                dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
            }
            const options = {dataTransfer, bubbles: true, cancelable: true};
            element.dispatchEvent(new DragEvent("drop", options));
        }""",
        files,
    )


def download(page, name):
    with page.expect_download() as arriving:
        page.get_by_role("link", name=f"Save {name}").click()
    arriving.value.save_as(path := Path("downloads") / name)
    return path
