"""Starting, idling and stopping hoprace-server in the surroundings that hosts give it."""

import fcntl
import json
import os
import re
import resource
import signal
import socket
import subprocess
import time
from pathlib import Path

import pytest

from harness import BIN, PATIENCE, ROOT, cli, corridor, environment, run
from hosting import INSTANT_CLIMB, admin, eventually, metrics, query, web_server


def failure(lab, *flags, **options):
    """The exit code and the only line of a server that must not start."""
    done = run("hoprace-server", "--bind", "127.0.0.1", "--port", 0, "--data", lab.folder / "data", *flags,
               **options)
    assert done.stdout == "" and done.stderr.count("\n") == 1, done
    return done.returncode, done.stderr


def shell_server(lab, redirection):
    command = f'exec "$0" --bind 127.0.0.1 --port 0 --data data {redirection}'
    server = lab.start("/bin/sh", "-c", command, BIN / "hoprace-server", cwd=lab.folder)
    server.data = lab.folder / "data"
    return server


def cpu_share(server, seconds=1.0):
    def used():
        tasks = Path(f"/proc/{server.popen.pid}/task").glob("*/schedstat")
        return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9
    before = used()
    time.sleep(seconds)  # The window that is measured.
    return (used() - before) / seconds


@pytest.mark.parametrize("flags, message", [
    (["--prot", 1], "unknown flag --prot; did you mean --port?"),
    (["--port", "many"], "--port: 'many' is not a whole number from 0 to 65535"),
    (["--bind", "example"], "--bind: 'example' is not an IPv4 address"),
    (["--mode"], "--mode needs a value"),
    (["7460"], "unexpected argument '7460'"),
    (["--config", "absent.ini"], "absent.ini: no such file"),
])
def test_wrong_usage_is_one_line(lab, flags, message):
    code, line = failure(lab, *flags)
    assert code == 2 and message in line


def test_a_malformed_level_is_named_with_its_line(lab):
    level = lab.file("bad.level", "hoprace-level 1\nmode climb\nplatform five 4 static\n")
    for flags in (["--level", level], ["--levels", lab.folder]):
        code, line = failure(lab, *flags)
        assert code == 1 and f"{level}:3:" in line


def test_a_busy_port_is_fatal_and_named(lab):
    first = web_server(lab)
    code, line = failure(lab, "--port", first.port)
    assert code == 1 and f"port {first.port} is already in use" in line
    web_address = first.url.split("/")[2]
    code, line = failure(lab, "--http", web_address)
    assert code == 1 and f"{web_address}: address already in use" in line


def test_an_unwritable_data_folder_is_named_with_the_user(lab):
    locked = lab.folder / "locked"
    locked.mkdir(mode=0o555)
    # Root may write anywhere until it gives up that right.
    as_user = ["/usr/bin/setpriv", "--bounding-set=-dac_override"] if os.getuid() == 0 else []
    server = lab.start(*as_user, BIN / "hoprace-server", "--bind", "127.0.0.1", "--port", 0, "--data", locked)
    assert server.wait() == 1
    assert len(server.lines) == 1 and f"user ID {os.getuid()} cannot write to {locked}" in server.output


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_mid_race_tells_players_and_saves(lab, number):
    server = web_server(lab, "--level", lab.file("long.level", corridor(200)))
    bots = lab.bots(server, "--name", "Runner", races=0)
    eventually(lambda: metrics(server)["hoprace_world_steps_total"] > 60)  # An unplayed race is not kept.
    began = time.monotonic()
    assert server.stop(number) == 0
    assert time.monotonic() - began < 2
    assert bots.wait() == 1 and bots.matches("hoprace-cli: .*(stop|shut)")
    assert query(server.data, "SELECT name, finish_tick FROM results") == [("Runner", None)]
    cli("replay", "verify", *server.data.glob("replays/*"))
    assert not list(server.data.glob("*.sock"))


@pytest.mark.parametrize("redirection",
                         ["<&-", "2>&-", ">&-", "<&- >&- 2>&-", "> log.txt", "> /dev/full", "< ."])
def test_any_standard_streams_will_do(lab, redirection):
    server = shell_server(lab, redirection)
    eventually(lambda: list(server.data.glob("*.sock")))
    assert "serving" in admin(server, "status")
    assert server.stop() == 0


def test_commands_from_a_file_run_in_order(lab):
    lab.file("commands.txt",
             "\ufeff# Saved on Windows.\r\nban 192.0.2.1\r\n\r\n" + "x" * 5000 + "\r\nBANS\r\nstop")
    server = shell_server(lab, "< commands.txt")
    assert server.wait() == 0
    assert re.search("banned 192.0.2.1\nthat line is too long.*\nSINCE.*\n.*192.0.2.1", server.output)


def test_the_console_works_on_a_terminal(lab):
    keyboard, terminal = os.openpty()
    server = lab.server(stdin=terminal)
    os.write(keyboard, b"rooms\n")
    server.wait_for("no rooms")
    os.close(terminal)
    os.close(keyboard)
    assert cpu_share(server, 0.5) < 0.02 and server.stop() == 0


def test_a_limit_on_file_size_fails_a_write_and_not_the_server(lab):
    server = lab.server()
    resource.prlimit(server.popen.pid, resource.RLIMIT_FSIZE, (100, 100))
    assert "no backup was made" in run("hoprace-cli", "admin", "--data", server.data, "backup").stderr
    assert server.stop() == 0


def test_the_end_of_input_stops_only_a_server_that_was_told_so(lab):
    staying = lab.server(stdin=subprocess.PIPE)
    leaving = lab.server("--stop-on-eof", stdin=subprocess.PIPE, data="other")
    staying.popen.stdin.close()
    leaving.popen.stdin.close()
    assert leaving.wait() == 0 and leaving.matches("server_stopping cause=eof")
    assert "serving" in admin(staying, "status")
    assert cpu_share(staying) < 0.02


def test_a_server_sleeps_when_empty_and_rests_with_waiting_bots(lab):
    server = web_server(lab, "--bots", 7, "--min-players", 8)
    assert cpu_share(server) < 0.02 and metrics(server)["hoprace_ticks_total"] == 0
    bots = lab.bots(server, "--count", 4)
    server.wait_for("player_joined", 4)
    assert cpu_share(server) < 0.1
    bots.stop()
    server.wait_for("room_closed")

    def ticks_have_stopped():
        before = metrics(server)["hoprace_ticks_total"]
        return cpu_share(server, 0.3) < 0.02 and metrics(server)["hoprace_ticks_total"] == before
    eventually(ticks_have_stopped)


def test_a_log_that_nobody_reads_stalls_nothing(lab):
    data = lab.folder / "data"
    level = lab.file("instant.level", INSTANT_CLIMB)
    command = [BIN / "hoprace-server", "--bind", "127.0.0.1", "--port", "0", "--data", data, "--level", level]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=environment(), **pipes) as server:
        try:
            fcntl.fcntl(server.stdout, fcntl.F_SETPIPE_SZ, 4096)
            address = re.search(r"listening on (\S+)", server.stdout.readline().decode())[1]
            server.stdin.write(b"help\n" * 3000 + b"ban 192.0.2.1\n")
            server.stdin.flush()
            eventually(lambda: query(data, "SELECT * FROM bans"))
            assert json.loads(cli("bot", address, "--races", 1, "--json"))["save"] == "saved"
            server.terminate()
            assert server.wait(PATIENCE) == 0
        finally:
            server.kill()


def test_servers_without_a_data_folder_share_the_default_one(lab):
    home = environment(HOME=str(lab.folder), XDG_DATA_HOME="")
    flags = ["--bind", "127.0.0.1", "--port", 0, "--level", lab.file("instant.level", INSTANT_CLIMB)]
    servers = [lab.start("hoprace-server", *flags, env=home) for _ in range(3)]
    for server in servers:
        server.address, server.port = server.wait_for(r"listening on (\S+:(\d+))").groups()
    for bots in [lab.bots(server) for server in servers]:
        assert bots.results()[0]["save"] == "saved"
    assert query(lab.folder / ".local/share/hoprace/server", "SELECT count(*) FROM races") == [(3,)]

    unclear = run("hoprace-cli", "admin", "status", env=home)
    assert unclear.returncode == 1 and "choose one with --port" in unclear.stderr
    chosen = run("hoprace-cli", "admin", "--port", servers[1].port, "status", env=home)
    assert servers[1].address in chosen.stdout


def test_a_failed_join_points_to_udp_and_the_firewall(lab):
    with socket.socket(type=socket.SOCK_DGRAM) as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = "%s:%d" % deaf.getsockname()
        began = time.monotonic()
        done = run("hoprace-cli", "bot", address)
    assert done.returncode == 1 and time.monotonic() - began < 10
    assert all(word in done.stderr for word in (address, "UDP", "firewall"))


def test_every_example_publishes_the_game_port_as_udp():
    pages = [ROOT / "docker/compose.yaml", *ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
    examples = [found for page in pages for found in re.findall(r"[\d}]:7460\b(/udp)?", re.sub(
        r"\d+\.\d+\.\d+\.\d+:7460|(?<=/udp) -p 7460:7460/tcp", "", page.read_text()))]
    assert len(examples) >= 2 and set(examples) == {"/udp"}


def test_the_hosting_guide_names_every_log_event_and_command(lab):
    guide = (ROOT / "docs/hosting.md").read_text()
    sources = "".join(path.read_text() for path in ROOT.glob("server/**/*.c"))
    events = set(re.findall(r'\b(?:LOG|log_event|log_error)\([\w.>-]+,\s*"(\w+)"', sources))
    commands = {line.split()[0] for line in admin(lab.server(), "help").splitlines()}
    assert {"server_ready", "chat", "drain"} < events | commands
    assert [name for name in events | commands if not re.search(f"`{name}[` ]", guide)] == []
