"""Settings, variables and addresses as hosts and players really give them."""

import json
import os
import re
import signal

import pytest

from harness import ROOT, cli, environment, run
from hosting import INSTANT_CLIMB, Person, admin


def is_locked(server):
    return json.loads(cli("status", server.address, "--json"))["needs_password"]


def joins(server, password):
    return run("hoprace-cli", "bot", server.address, "--races", 1, "--password", password).returncode == 0


def check(*flags, env=None, **options):
    return run("hoprace-server", "--check", *flags, env=environment(**env or {}), **options)


def test_a_secret_file_locks_the_server_and_a_failed_reload_leaves_it_locked(lab):
    secret = lab.file("secret", "open sesame\r\n")
    server = lab.server("--level", lab.file("instant.level", INSTANT_CLIMB),
                        env=environment(HOPRACE_PASSWORD_FILE=str(secret)))
    assert is_locked(server)
    spoilers = [lambda: secret.write_text(""), secret.unlink, lambda: os.mkfifo(secret)]
    for failures, spoil in enumerate(spoilers):
        spoil()
        server.send_signal(signal.SIGHUP)
        server.wait_for("reload_failed.*password-file", failures + 1)
    assert not joins(server, "") and joins(server, "open sesame")


def test_a_reload_that_catches_the_file_half_saved_leaves_the_server_locked(lab):
    config = lab.file("server.ini", "password = sesame\n")
    server = lab.server("--config", config)
    config.write_text("")
    server.send_signal(signal.SIGHUP)
    assert "server.ini is empty" in server.wait_for(" reload.*")[0] and is_locked(server)
    config.write_text('password = ""\n')
    admin(server, "reload")
    assert server.wait_for("password_removed") and not is_locked(server)


@pytest.mark.parametrize("setting, variables", [("password = sesame #x", {}),
                                                ("", {"HOPRACE_PASSWORD": '"sesame"\r'})])
def test_what_surrounds_a_password_is_no_part_of_it(lab, setting, variables):
    lab.file("instant.level", INSTANT_CLIMB)
    config = lab.file("server.ini", f"level = instant.level\n{setting}\n")
    server = lab.server("--config", config, env=environment(**variables))
    assert is_locked(server) and joins(server, "sesame")


@pytest.mark.parametrize("flags, variables, cause", [
    ([], {"HOPRACE_SERVER_PASSWORD": "sesame"}, "HOPRACE_SERVER_PASSWORD' looks like a password"),
    ([], {"HOPRACE_PASSWORD_FILE": "/dev/null"}, "holds no password"),
    (["--data=~/races"], {}, "only a shell knows what ~ means"),
    (["--level", "absent.level"], {}, "absent.level: no such file"),
    (["--name", "\u3164\u2800"], {}, "the server needs a name"),
])
def test_a_wrong_setting_is_named_and_exits_with_2(flags, variables, cause):
    done = check(*flags, env=variables)
    assert done.returncode == 2 and cause in done.stderr


def test_variables_of_other_programs_are_logged_and_ignored(lab):
    foreign = {"HOPRACE_PORT": "udp://10.0.0.5:7460", "HOPRACE_HOME": "/opt/hoprace", "HOPRACE_HOST": "races"}
    assert "port = 7460" in check(env=foreign).stdout
    server = lab.server(env=environment(**foreign))
    assert set(server.wait_for('variables_ignored names="(.*)"')[1].split()) == set(foreign)


def test_a_pipe_is_read_only_when_the_shell_handed_it_over(lab):
    pipe = lab.folder / "pipe.level"
    os.mkfifo(pipe)
    for flag in ("--config", "--level", "--password-file"):
        assert "not an ordinary file" in check(flag, pipe).stderr
    assert "bots = 3" in check("--config", "/dev/stdin", input="bots = 3\n").stdout
    lab.server("--levels", lab.folder).wait_for("level_warning.*pipe.level: not an ordinary file")


def test_of_overlapping_reloads_the_last_wins(lab):
    levels = lab.folder / "levels"
    levels.mkdir()
    for number in range(4):
        (levels / f"{number}.level").write_text(cli("level", "generate", "--mode", "run", "--seed", number))
    config = lab.file("server.ini", "")
    server = lab.server("--config", config)
    config.write_text("levels = levels\n")
    server.send_signal(signal.SIGHUP)
    admin(server, "status")
    lab.file("new.ini", "password = sesame\n").replace(config)
    admin(server, "reload")
    server.wait_for("reloaded levels", 2)
    assert is_locked(server)


def test_an_address_copied_from_the_console_leads_to_the_default_room(lab):
    server = lab.server()
    shown = re.search(r"^address +(\S+/udp)", admin(server, "status"), re.M)[1]
    plain = server.address
    for server.address in (shown, plain + ".", plain.replace(":", "\uFF1A")):
        assert Person(lab, server, "Ann").news("room")["name"] == "main"


def test_an_invisible_name_is_treated_as_none(lab):
    server = lab.server()
    Person(lab, server, "\u3164\u2800", key="blank")
    assert re.search(r"[0-9a-f]{64}  [A-Za-z]", admin(server, "players"))


def test_an_empty_key_file_says_what_to_do(lab):
    done = run("hoprace-cli", "bot", lab.server().address, "--key", lab.file("player.key", ""))
    assert done.returncode == 1 and "is empty; restore it from a backup" in done.stderr


def test_compose_waits_longer_than_the_server_may_take_to_save():
    assert int(re.search(r"stop_grace_period: (\d+)s", (ROOT / "docker/compose.yaml").read_text())[1]) > 30
