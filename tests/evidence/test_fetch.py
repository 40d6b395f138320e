"""`wireproof fetch`, against mirrors on loopback."""

import shutil
import socket
import subprocess
import sys
import threading
from base64 import b64encode
from hashlib import sha256

import pytest

from support.loopback import Answer
from wireproof.evidence import fetch
from wireproof.evidence.downloads import package_index

TEXT = "/git/some/repo/c0ffee/tests/text.yaml"
ARCHIVE = "/files/some_dist-1.0.tar.gz"


def is_sound(toy):
    files = (toy.cache / "recordings").glob("*.yaml")
    return all(sha256(file.read_bytes()).hexdigest() == file.stem for file in files)


@pytest.mark.parametrize(("options", "count"), [([], 4), (["--origin", "git"], 3), (["--origin", "pypi"], 1)])
def test_each_origin_fills_the_cache_and_a_second_fetch_asks_for_nothing(toy, options, count):
    assert (toy.run("fetch", *options)[0], len(toy.cached()), is_sound(toy)) == (0, count, True)
    asked = len(toy.mirror.seen)
    status, out, _ = toy.run("fetch", *options)
    assert (status, len(toy.mirror.seen)) == (0, asked)
    assert "Fetched 0 recordings" in out


def test_a_fetched_file_may_be_read_by_whoever_may_read_the_users_other_files(toy, tmp_path):
    toy.run("fetch")
    (usual := tmp_path / "usual").touch()
    assert {file.stat().st_mode for file in toy.cache.glob("*/*")} == {usual.stat().st_mode}


def test_an_archive_writes_nothing_but_indexed_files(toy, tmp_path):
    toy.run("fetch", "--origin", "pypi")
    written = {file.name for file in tmp_path.rglob("*") if file.is_file() and file.parent != toy.folder}
    assert written == {*toy.cached(), "some_dist-1.0.tar.gz"}
    assert not (tmp_path.parent / "escaped.yaml").exists()


@pytest.mark.parametrize("change", [lambda data: data[:-1] + b"!", lambda data: data * 50], ids=["changed", "longer"])
@pytest.mark.parametrize(("path", "name"), [(TEXT, "tests/text.yaml"), (ARCHIVE, "some_dist-1.0.tar.gz")])
def test_a_file_with_another_hash_is_refused_by_name(toy, path, name, change):
    toy.served[path] = change(toy.served[path])
    status, _, err = toy.run("fetch")
    assert (status, len(toy.cached()), is_sound(toy)) == (1, 3, True)
    assert f"{name}: refused, because its sha256" in err


def test_one_origin_out_of_reach_leaves_the_other_usable_and_the_next_fetch_resumes(toy, monkeypatch):
    with socket.socket() as deaf, monkeypatch.context() as patch:
        deaf.bind(("127.0.0.1", 0))
        patch.setenv("PIP_INDEX_URL", f"http://me:hunter2@127.0.0.1:{deaf.getsockname()[1]}/simple")
        status, out, err = toy.run("fetch")
        assert toy.run("fetch", "--origin", "pypi")[0] == 2
    assert (status, len(toy.cached())) == (1, 3)
    assert "is out of reach" in err and "Still missing: 1 recording" in out and "hunter2" not in out + err
    toy.mirror.seen.clear()
    assert (toy.run("fetch")[0], len(toy.cached())) == (0, 4)
    assert [each.path for each in toy.mirror.seen] == ["/simple/some-dist/", ARCHIVE]


def test_a_download_that_breaks_off_is_tried_again_and_never_kept_in_part(toy):
    whole = toy.served[TEXT]
    toy.served[TEXT] = Answer(whole[:100], cut=True)
    assert (toy.run("fetch")[0], len(list((toy.cache / "recordings").iterdir()))) == (1, 3)
    answers = iter([Answer(whole[:100], cut=True), Answer(b"", 503), Answer(whole)])
    toy.served[TEXT] = lambda: next(answers)
    assert (toy.run("fetch")[0], len(toy.cached()), is_sound(toy)) == (0, 4, True)


def test_two_fetches_at_once_leave_a_sound_cache(toy):
    both, whole, results = threading.Barrier(2, timeout=20), toy.served[TEXT], []

    def in_step():
        yield whole[:100]
        both.wait()
        yield whole[100:]

    toy.served[TEXT] = lambda: Answer(in_step())
    threads = [threading.Thread(target=lambda: results.append(fetch.fetch(fetch.select()))) for _ in range(2)]
    for step in (threading.Thread.start, threading.Thread.join):
        list(map(step, threads))
    assert [(each.missing, dict(each.problems)) for each in results] == [([], {})] * 2
    assert (len(toy.cached()), is_sound(toy)) == (4, True)


def test_a_kill_in_the_middle_of_a_file_leaves_a_sound_cache_that_the_next_fetch_completes(toy):
    halfway, killed, whole = threading.Event(), threading.Event(), toy.served[TEXT]

    def stalling():
        yield whole[:100]
        halfway.set()
        killed.wait(60)

    toy.served[TEXT] = lambda: Answer(stalling())
    program = (
        "import pathlib, sys; from wireproof.evidence import fetch, index; "
        "index.FOLDER = pathlib.Path(sys.argv[1]); fetch.fetch(fetch.select())"
    )
    with subprocess.Popen([sys.executable, "-c", program, toy.folder]) as process:
        reached = halfway.wait(60)
        process.kill()
    killed.set()
    assert reached and is_sound(toy) and len(toy.cached()) < 4
    toy.served[TEXT] = whole
    assert (toy.run("fetch")[0], len(toy.cached()), is_sound(toy)) == (0, 4, True)
    assert toy.run("check", "--scenario", "real")[0] == 0


def test_a_damaged_file_in_the_cache_is_fetched_again(toy):
    toy.run("fetch")
    (toy.cache / "recordings" / toy.cached()[0]).write_text("damaged")
    status, out, _ = toy.run("check", "--scenario", "real")
    assert (status, "wireproof fetch --provider openai" in out) == (2, True)
    assert (toy.run("fetch")[0], is_sound(toy)) == (0, True)


def test_a_folder_is_searched_by_hash_with_no_connection(toy, tmp_path):
    folder = tmp_path / "check outs"
    (folder / "repo/tests").mkdir(parents=True)
    (folder / "renamed.bin").write_bytes(toy.served[TEXT])
    (folder / "download (1).tgz").write_bytes(toy.served[ARCHIVE])
    assert (toy.run("fetch", "--from", folder)[0], len(toy.cached())) == (0, 2)
    (folder / "repo/tests/u.yaml").write_text("edited")
    status, _, err = toy.run("fetch", "--from", folder)
    assert (status, toy.mirror.seen) == (1, [])
    assert "u.yaml: refused" in err
    shutil.rmtree(toy.cache)
    assert toy.run("fetch", "--from", folder / "repo")[0] == toy.run("fetch", "--from", folder / "none")[0] == 2


def test_the_login_of_a_package_index_goes_with_its_own_files(toy, monkeypatch):
    monkeypatch.setenv("PIP_INDEX_URL", toy.mirror.url.replace("//", "//me:pw@") + "/simple/")
    assert toy.run("fetch", "--origin", "pypi")[0] == 0
    assert [each.headers["authorization"] for each in toy.mirror.seen] == [f"Basic {b64encode(b'me:pw').decode()}"] * 2


def test_the_package_index_is_the_one_that_pip_is_told_to_use(tmp_path, monkeypatch):
    for name in ("PIP_INDEX_URL", "UV_DEFAULT_INDEX", "UV_INDEX_URL", "PIP_NO_INDEX"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "pip.conf").write_text("\ufeff[global]\r\nindex_url = https://from-file.invalid/a%20b\r\n", "utf-8")
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    assert package_index() == "https://from-file.invalid/a%20b"
    monkeypatch.setenv("PIP_INDEX_URL", "https://from-variable.invalid")
    assert package_index() == "https://from-variable.invalid"


def test_a_provider_with_no_recordings_is_named(toy):
    status, _, err = toy.run("fetch", "--provider", "opnai")
    assert (status, "Did you mean 'openai'" in err) == (2, True)
    status, _, err = toy.run("fetch", "--provider", "spark")
    assert (status, "No public recording of spark is known" in err, "Did you mean" in err) == (2, True, False)
