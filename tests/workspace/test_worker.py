"""When workers start, and that they end."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

import karutaprint
from karutaprint.workspace import worker
from tests.support.running import INPUTS, ROOT, errors, run, start, write
from tests.support.samples import encoded, quartered

OWN = "layouts/manual/eto.ja.md.j2"
SLOW = {
    "art/1-01.svg": (INPUTS / "pictures/slow-filter.svg").read_bytes(),
    OWN: "{% for a in range(9999999999) %}{% endfor %}",
}


@pytest.fixture
def started(monkeypatch):
    worker.close_idle_workers()
    found, popen = [], subprocess.Popen

    def noting(command, **keywords):
        process = popen(command, **keywords)
        if "serve()" in command[2]:
            found.append(process)
        return process

    monkeypatch.setattr(subprocess, "Popen", noting)
    return found


def test_the_default_build_starts_none(started, monkeypatch):
    monkeypatch.setenv("KARUTAPRINT_CACHE", "empty")
    karutaprint.build()
    assert started == []


def test_orders_share_one(started):
    write(OWN, "{{ name }}さま")
    write("orders.csv", "order,groups,name\n" + "".join(f"{n},1,名{n}\n" for n in range(4)))
    run("orders", "orders.csv")
    assert len(started) == 1


def test_only_one_is_kept_after_many_photos(started):
    for number in range(1, 5):
        write(f"art/1-0{number}.png", encoded(quartered((517, 725 + number)), "PNG"))
    run("check", "--groups", 1, "--art", "art", "--no-manual")
    assert sum(process.poll() is None for process in started) == 1


def test_one_that_has_died_is_replaced(started):
    write(OWN, "あ")
    first = karutaprint.manual(groups=1).read_bytes()
    started[0].kill()
    started[0].wait()
    assert karutaprint.manual(groups=1).read_bytes() == first and len(started) == 2


def test_one_at_its_limit_is_killed(started, monkeypatch):
    monkeypatch.setattr(worker, "SECONDS", 0.5)
    write(OWN, SLOW[OWN])
    assert errors(groups=1)[0].code == "over-limit" and started[0].poll() is not None


def test_one_that_cannot_start_is_an_error(started, monkeypatch):
    monkeypatch.setattr(sys, "executable", os.path.abspath("no-python"))  # noqa: PTH100
    write(OWN, "あ")
    assert errors(groups=1)[0].code == "no-worker"


def test_a_script_needs_no_main_guard():
    write(OWN, "あ")
    write("script.py", "import karutaprint\nprint('once')\nkarutaprint.manual(groups=1)")
    done = subprocess.run(
        [sys.executable, "-W", "error", "script.py"],
        env={**os.environ, "PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "once\n", "")


def busy_worker(command):
    while command.poll() is None:
        for child in psutil.Process(command.pid).children():
            if child.cpu_times().user > 1:
                return child
        time.sleep(0.05)
    raise AssertionError(command.stdout.read())


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("file", SLOW)
@pytest.mark.parametrize("name, status", [("SIGINT", 130), ("SIGKILL", -9)])
def test_stopping_the_command_stops_its_worker(file, name, status):
    write(file, SLOW[file])
    # A shell's background job ignores Ctrl+C, and the command would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with start("build", "--groups", 1, *(["--art", "art"] if file != OWN else [])) as command:
        child = busy_worker(command)
        command.send_signal(getattr(signal, name))
        said = command.communicate()[0]
    assert command.returncode == status and b"Traceback" not in said and b"limit" not in said
    for _ in range(600):
        if is_alive(child):
            time.sleep(0.05)
    assert not is_alive(child)
