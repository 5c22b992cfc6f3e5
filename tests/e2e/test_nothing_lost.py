"""Saving in spite of readers, locks, damaged databases and failing disks."""

import contextlib
import json
import shutil
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from harness import BIN, run
from hosting import INSTANT_CLIMB, Person, admin, eventually, fetch, metrics, query, web_server


def instant_server(lab, **options):
    return web_server(lab, "--level", lab.file("instant.level", INSTANT_CLIMB), **options)


def is_saving(server):
    return json.loads(fetch(server, "status.json"))["saving"]


def connect(server):
    return contextlib.closing(sqlite3.connect(server.data / "records.sqlite", isolation_level=None))


def test_a_reader_holds_up_no_save(lab):
    server = instant_server(lab)
    with connect(server) as reader:
        reader.execute("BEGIN")
        assert reader.execute("SELECT count(*) FROM races").fetchall() == [(0,)]
        assert Person(lab, server, "Ann").race()["saved"]
        admin(server, "backup", lab.folder / "backup")
    assert query(lab.folder / "backup", "SELECT name FROM results") == [("Ann",)]


@pytest.mark.parametrize("stopping", [False, True])
def test_a_failed_save_is_tried_again(lab, stopping):
    server = instant_server(lab)
    with connect(server) as host:
        host.execute("CREATE TRIGGER refuse BEFORE INSERT ON races BEGIN SELECT RAISE(ABORT, 'not now'); END")
        ann = Person(lab, server, "Ann")
        assert not ann.race()["saved"]
        eventually(lambda: not is_saving(server))
        assert metrics(server).get("hoprace_races_held") == 1
        host.executescript("BEGIN IMMEDIATE; DROP TRIGGER refuse")
        if stopping:
            server.popen.terminate()
            server.wait_for("server_stopping")
        host.execute("COMMIT")
    if stopping:
        assert server.wait() == 0
    server.wait_for("saving_resumed")
    ((name, replay),) = query(server.data, "SELECT name, replay FROM results JOIN races ON id = race")
    assert name == "Ann" and (server.data / "replays" / replay).exists()


def overwrite_tables(file, backup):
    with file.open("r+b") as stream:
        stream.seek(4096)
        stream.write(b"\xff" * (file.stat().st_size - 4096))


DAMAGE = {
    "emptied": lambda file, backup: file.write_bytes(b""),
    "removed": lambda file, backup: file.unlink(),
    "not a database": lambda file, backup: file.write_bytes(b"junk" * 4096),
    "malformed": overwrite_tables,
    "replaced while": lambda file, backup: shutil.copyfile(backup, file),
    "replaced": lambda file, backup: Path(shutil.copy(file, f"{file}.new")).rename(file),
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_damage_is_reported_and_races_wait_for_its_repair(lab, cause):
    server = instant_server(lab)
    file, backup = server.data / "records.sqlite", lab.folder / "backup/records.sqlite"
    admin(server, "backup", backup.parent)
    ann = Person(lab, server, "Ann")
    DAMAGE[cause](file, backup)
    server.wait_for(f"database_failed .*{cause}")
    eventually(lambda: not is_saving(server))
    assert not ann.race()["saved"]
    assert ann.ask("records") == {"news": "records", "failed": True}
    if "replaced" not in cause:
        page = fetch(server, "").decode()
        assert page.count("cannot be read") == 2 and "No records yet" not in page

    shutil.copyfile(backup, file)
    admin(server, "reload")
    server.wait_for("race_saved")
    eventually(lambda: is_saving(server))
    assert query(server.data, "SELECT name FROM results") == [("Ann",)]


def test_one_unreadable_leaderboard_is_shown_as_failed(lab):
    server = instant_server(lab)
    ann = Person(lab, server, "Ann")
    assert ann.race()["saved"]
    query(server.data, "ALTER TABLE bests RENAME TO gone")
    assert fetch(server, "").count(b"cannot be read") == 1
    assert ann.ask("records") == {"news": "records", "failed": True}


def mounted(lab, script, *paths):
    """The command that enters a mount namespace, which `script` prepares and which ends with the test."""
    if subprocess.run(["unshare", "--mount", "true"], capture_output=True).returncode != 0:
        pytest.skip("making a mount namespace needs root")
    holder = lab.start("/usr/bin/unshare", "--mount", "sh", "-c", f"{script} && echo mounted && exec cat",
                       *paths, stdin=subprocess.PIPE)
    holder.wait_for("mounted")
    return ["/usr/bin/nsenter", "--mount", "--target", str(holder.popen.pid)]


def test_no_backup_goes_into_systemds_private_temporary_folder(lab):
    private, temporary = lab.folder / "systemd-private-1f-hoprace-server.service-Xy/tmp", lab.folder / "tmp"
    private.mkdir(parents=True)
    temporary.mkdir()
    (lab.folder / "link").symlink_to(temporary)
    enter = mounted(lab, 'mount --bind "$0" "$1"', private, temporary)
    server = lab.listener(*enter, BIN / "hoprace-server", "--bind", "127.0.0.1", "--port", 0,
                          "--data", lab.folder / "data")
    server.data = lab.folder / "data"
    for folder in (temporary, temporary / "new/backup", lab.folder / "link/backup"):
        refused = run("hoprace-cli", "admin", "--data", server.data, "backup", folder)
        assert refused.returncode == 1 and "PrivateTmp" in refused.stdout + refused.stderr
    assert not list(private.iterdir())
    assert "backed up" in admin(server, "backup", lab.folder / "tmp2")


class SmallDisk:
    """A megabyte of tmpfs, in a mount namespace that ends with the test."""

    def __init__(self, lab):
        self.lab, self.path = lab, lab.folder / "disk"
        self.path.mkdir()
        self.enter = mounted(lab, 'mount -t tmpfs -o size=1m none "$0"', self.path)
        self.from_outside = Path(f"/proc/{self.enter[-1]}/root{self.path}")

    def sql(self, script):
        program = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])"
        subprocess.run([*self.enter, sys.executable, "-c", program, self.path / "records.sqlite", script],
                       check=True)

    def server(self, level):
        server = self.lab.listener(*self.enter, BIN / "hoprace-server", "--bind", "127.0.0.1", "--port", 0,
                                   "--data", self.path, "--level", level, "--http", "127.0.0.1:0")
        server.url = server.wait_for(r"http://[\d.:]+/")[0]
        return server

    def fill(self):
        with pytest.raises(OSError, match="No space"):
            (self.from_outside / "filler").write_bytes(bytes(2 << 20))

    def make_read_only(self):
        subprocess.run([*self.enter, "mount", "-o", "remount,ro", self.path], check=True)


def test_full_and_read_only_disks_stop_no_race_and_lose_nothing(lab):
    disk = SmallDisk(lab)
    level = lab.file("instant.level", INSTANT_CLIMB)
    server = disk.server(level)
    disk.fill()
    ann = Person(lab, server, "Ann")
    unsaved = ann.race()
    assert unsaved["finish_tick"] > 0 and not unsaved["saved"]
    server.wait_for("save_failed .*no space left")
    eventually(lambda: not json.loads(fetch(server, "status.json"))["saving"])
    (disk.from_outside / "filler").unlink()
    server.wait_for("race_saved")
    assert server.stop() == 0

    disk.sql("SELECT * FROM races")  # As the sqlite3 shell does, this removes the files beside the database.
    disk.fill()
    disk.make_read_only()
    server = disk.server(level)
    bo = Person(lab, server, "Bo")
    assert not bo.race()["saved"]
    server.wait_for("save_failed .*read-?only")
    assert bo.ask("records")["best"] == [["Ann", unsaved["finish_tick"]]]
    assert bo.ask("record_ghost")["name"] == "Ann"
    assert server.stop() == 0
    server.wait_for("races_lost races=1")


def test_a_disk_full_of_replays_is_trimmed_and_the_save_tried_again(lab):
    disk = SmallDisk(lab)
    server = disk.server(lab.file("instant.level", INSTANT_CLIMB))
    ann = Person(lab, server, "Ann")
    assert ann.race()["saved"]
    (record,) = (disk.from_outside / "replays").iterdir()
    add_old = ("INSERT INTO races (board, started_at, private, replay, replay_size)"
               " VALUES (1, 0, 0, ?, 99000);"
               "UPDATE totals SET replay_bytes = replay_bytes + 99000")
    for number in range(8):
        (record.parent / f"old-{number}.hopreplay").write_bytes(bytes(99000))
    disk.sql(";".join(add_old.replace("?", f"'old-{number}.hopreplay'") for number in range(8)))
    disk.fill()
    assert ann.race()["saved"]
    removed = int(server.wait_for(r"disk_full replays_removed=(\d+)")[1])
    assert record.exists() and 0 < removed < 8
    left = sorted(path.name for path in record.parent.glob("old-*"))
    assert left == [f"old-{number}.hopreplay" for number in range(removed, 8)]
    on_disk = sum(path.stat().st_size for path in record.parent.iterdir())
    eventually(lambda: metrics(server)["hoprace_replay_bytes"] == on_disk)
