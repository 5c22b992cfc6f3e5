"""The Windows download under Wine, with Linux programs at the other end."""

import json
import subprocess

import pytest

from harness import ROOT, Lab, cli, corridor, simulate
from hosting import fetch
from test_determinism import FOLDER, PINNED
from wine import Wine, windows_path


@pytest.fixture(scope="module")
def wine(tmp_path_factory, package):
    lab = Lab(tmp_path_factory.mktemp("windows"))
    try:
        machine = Wine(lab, package("-windows-x64.zip"))
        yield machine
        machine.shut_down()
    finally:
        lab.close()


def test_the_download_is_whole_and_needs_no_dll_of_its_own(wine):
    for name in ("assets/web/index.html", "fonts/Quicksand-Bold.ttf", "licences/libmicrohttpd.txt"):
        assert (wine.folder / name).is_file()
    for program in ("hoprace.exe", "hoprace-server.exe", "hoprace-cli.exe"):
        assert wine.run(program, "--version").stdout.startswith(program.removesuffix(".exe") + " ")
        resources = subprocess.check_output(["wrestool", "--list", wine.folder / program], text=True)
        assert "group_icon" in resources and "--type=24" in resources


def test_long_runs_have_the_pinned_hash(wine, tmp_path):
    program = tmp_path / "long_runs.exe"
    libraries = (ROOT / "build/windows/shared").rglob("*.a")  # Those that the download is linked from.
    subprocess.run(["x86_64-w64-mingw32-gcc-win32", "-w", "-I", ROOT, FOLDER / "long_runs.c",
                    "-Wl,--start-group", *libraries, "-Wl,--end-group", "-o", program], check=True)
    assert wine.run(program, FOLDER / "climb.inputs", FOLDER / "run.inputs").stdout.strip() == PINNED


def test_a_linux_bot_races_on_the_windows_server(lab, wine):
    level = lab.file("hürdle.level", corridor(8))
    inputs = lab.file("hürdle.inputs", cli("level", "solve", level))
    data = windows_path(lab.folder / "dätä folder/new")
    config = lab.file("server.ini", f"name = Zoë\r\nlevel = hürdle.level\r\ndata = {data}\r\n")
    server = wine.server(lab, "--config", windows_path(config), "--http", "127.0.0.1:0",
                         "--web", "127.0.0.1:0")
    server.url = server.wait_for(r"http_ready.*(http://[\d.:]+/)")[1]
    web = server.wait_for(r"web_ready.*http://([\d.:]+)/")[1]

    for address in (server.address, f"http://{web}/"):
        result = json.loads(cli("bot", address, "--races", 1, "--json", "--inputs", inputs))
        assert result["save"] == "saved" and result["finish_tick"] == simulate(level, inputs)["finish_tick"]
    assert server.matches("race_started.* level=hürdle ")
    assert json.loads(fetch(server, "status.json"))["name"] == "Zoë"
    assert json.loads(wine.cli("bot", f"http://{web}/", "--races", 1, "--json"))["save"] == "saved"
    assert json.loads(wine.cli("status", f"localhost:{server.port}", "--json"))["name"] == "Zoë"

    busy = wine.run("hoprace-server.exe", "--bind", "127.0.0.1", "--port", server.port, "--data", data)
    assert busy.returncode == 1 and f"port {server.port} is already in use" in busy.stderr
    assert wine.cli("admin", "--data", data, "say", "grüß dich") == "said: grüß dich\n"
    assert "backed up to" in wine.cli("admin", "--data", data, "backup")
    assert wine.cli("admin", "--data", data, "stop") == "stopping\n" and server.wait() == 0


def test_the_console_takes_typed_lines(lab, wine):
    with lab.file("commands.txt", "ban 192.0.2.0/24\r\nstop\r\n").open() as commands:
        server = wine.server(lab, stdin=commands)
    assert server.wait() == 0 and server.matches("^banned 192.0.2.0/24$")
    assert server.matches(r"data=.*AppData.*hoprace")


def test_the_game_races_on_a_linux_server(lab, wine):
    server = lab.server("--level", lab.file("corridor.level", corridor(14)), "--min-players", 2)
    game = wine.game(lab, server.address, "--name", "Бо 小")
    game.wait_for("^screen name=lobby$")
    bots = lab.bots(server)
    wine.xdotool("key", "r", "keydown", "Right")
    game.wait_for("^own_result .* corrections=0$")
    wine.xdotool("keyup", "Right")
    (bot,) = bots.results()
    game.wait_for(f"^result place={bot['place']} finish_tick={bot['finish_tick']} name=Bot")
    game.wait_for(r"^result place=\d finish_tick=\d+ name=Бо 小")
    replay = game.wait_for("^replay_saved path=(.*)")[1]
    assert "Бо 小" in wine.cli("replay", "verify", replay)


def test_the_game_hosts_a_linux_bot(lab, wine):
    game = wine.game(lab, "--name", "Ann", "--profile", windows_path(lab.folder / "prôfile"))
    wine.xdotool("key", "Down", "Right", "Return")
    game.wait_for("^screen name=host$")
    wine.xdotool("key", "Return")
    port = game.wait_for(r"^hosting port=(\d+)")[1]
    link = game.wait_for("^invitation link=(.*)")[1]
    game.wait_for("^screen name=invite$")
    assert json.loads(cli("status", f"127.0.0.1:{port}", "--json"))["players"] == 1
    bots = lab.start("hoprace-cli", "bot", link, "--verbose")
    wine.xdotool("key", "Escape")
    game.wait_for("^screen name=lobby$")
    wine.xdotool("key", "r")
    bots.wait_for("racing")
