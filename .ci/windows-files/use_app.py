"""Run by the zip's own Python: opens the launcher, fetches the page, and makes 干支かるた."""

import json
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from threading import Timer
from urllib.parse import urlencode, urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import psutil
import pypdfium2 as pdfium
from platformdirs import user_documents_path

PATIENCE = 600
browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())


def use(address: str) -> str:
    def fetch(path: str, body: object = None, /, **query: str) -> tuple[str, bytes]:
        url = urljoin(address, path) + (f"?{urlencode(query)}" if query else "")
        with browser.open(url, None if body is None else json.dumps(body).encode()) as answer:
            return answer.headers.get_content_type(), answer.read()

    def ask(path: str, body: object = None, /, **query: str) -> dict:
        return json.loads(fetch(f"/api/{path}", body, **query)[1])

    kinds = {
        fetch(link)[0] for link in re.findall(r'(?:src|href)="([^"#]+)"', fetch("")[1].decode())
    }
    assert {"text/javascript", "text/css"} <= kinds, kinds
    for style in ask("shelf")["styles"]:
        assert ask("sample", style=style["name"])["faces"]

    project = ask("projects", {"style": "eto"})["name"]
    task = ask("make/build", {}, project=project)["id"]
    while not (state := ask(f"tasks/{task}"))["isFinished"]:
        pass
    assert state["result"], state["problems"]
    (cards,) = (file["path"] for file in state["result"]["files"] if file["name"] == "cards.pdf")
    _, pdf = fetch("/api/file/cards.pdf", project=project, path=cards)
    kept = user_documents_path() / "karutaprint" / project / cards
    assert kept.read_bytes() == pdf
    pages = len(pdfium.PdfDocument(pdf))
    assert pages == 22, pages
    return f"The app made {kept}, of {pages} pages.\n"


def stop(shell: psutil.Popen) -> None:
    with suppress(psutil.NoSuchProcess):
        for process in (shell, *shell.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                process.kill()


def main() -> None:
    (launcher,) = Path(sys.executable).parents[1].glob("*.bat")
    shell = psutil.Popen(
        f'cmd /c ""{launcher}" --no-open --port 0"',  # As Explorer quotes it.
        cwd=launcher.parent,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="cp932",
    )
    (watchdog := Timer(PATIENCE, stop, [shell])).start()
    try:
        for line in shell.stdout:
            sys.stdout.write(line)
            if address := re.search(r"http://\S+", line):
                sys.stdout.write(use(address[0]))
                return
        sys.exit("The launcher ended without giving an address.")
    finally:
        watchdog.cancel()
        stop(shell)


if __name__ == "__main__":
    main()
