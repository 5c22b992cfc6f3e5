"""What the page does for the game: tabs, storage, and saying what is wrong."""

import contextlib

from selenium.webdriver import Keys

from browsers import OWN_RESULT, Chromium, game_server
from harness import corridor
from hosting import Person, eventually

KEY_JOINED = r"player_joined .*key=(\w+)"
A_PAD = """{
    const pad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1, axes: [0, 0, 0, 0],
                   buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
    navigator.getGamepads = () => [pad];
    window.setButton = (button, pressed) => {
        pad.buttons[button] = { pressed, value: Number(pressed) };
        pad.timestamp++;
    };
}"""


def test_a_tab_keeps_its_room_and_its_seat_when_hidden_frozen_and_reloaded(lab, chromium):
    server = game_server(lab, "--level", lab.file("corridor.level", corridor(5)), "--grace", 20,
                         "--password", "open sesame")
    chromium.open(server.link + "#Back%20room", until="shown")
    chromium.press(Keys.RETURN, until="screen name=password")
    chromium.write("open sesame")
    chromium.press(Keys.RETURN, until="screen name=lobby")
    chromium.press("t")
    chromium.write("hello")
    chromium.press(Keys.RETURN)
    server.wait_for("chat .*hello")
    chromium.after(chromium.driver.refresh, until="joined room=Back room")

    race = chromium.press("r", until=r"race_started race=(\d+) role=racer")[1]
    chromium.devtools("Emulation.setFocusEmulationEnabled", enabled=False)
    chromium.devtools("Page.setWebLifecycleState", state="frozen")
    server.wait_for("player_left .*reason=lost", 2)
    chromium.after(lambda: chromium.devtools("Page.setWebLifecycleState", state="active"), until="rejoined")
    assert chromium.script("document.hidden")
    chromium.wait_for("go")

    chromium.devtools("Emulation.setFocusEmulationEnabled", enabled=True)
    chromium.after(chromium.driver.refresh, until=f"race_started race={race} role=racer")
    chromium.hold(Keys.RIGHT)
    assert chromium.wait_for(OWN_RESULT)[2].isdigit()


def test_a_key_is_saved_loaded_and_kept(lab, chromium):
    server = game_server(lab)
    Person(lab, server, "Ann")
    chromium.open(server.url, until="shown")
    chromium.press(Keys.ESCAPE, until="screen name=title")
    chromium.choose("Settings", until="screen name=settings")
    chromium.choose("Key", until="screen name=key")
    chromium.choose("Save key")
    saved = chromium.downloads / "player.key"
    eventually(saved.exists)
    lab.bots(server, "--key", saved)
    server.wait_for("player_joined", 2)

    chromium.devtools("Page.setInterceptFileChooserDialog", enabled=True)
    chromium.choose("Load key")
    eventually(lambda: chromium.script("Boolean(document.getElementById('chooser').onchange)"))
    chooser = chromium.driver.find_element("id", "chooser")
    chooser.send_keys(str(lab.folder / "Ann.key"))
    eventually(lambda: chromium.stored("player.key") == (lab.folder / "Ann.key").read_text())
    assert chromium.stored("player.key.kept-1") == saved.read_text()
    chromium.store("settings.ini", "name = Bo\n")
    chromium.open(server.url, until="screen name=lobby")
    assert server.wait_for(KEY_JOINED, 3)[1] == server.wait_for(KEY_JOINED)[1]


def test_solo_play_and_a_pad_work_with_no_server_and_no_webgl(lab):
    server = game_server(lab)
    with contextlib.closing(Chromium(lab, "--disable-3d-apis")) as chromium:
        chromium.before_each_page(A_PAD)
        chromium.open(server.link, until="shown")
        assert server.stop() == 0
        chromium.press(Keys.ESCAPE, until="screen name=title")
        chromium.choose("Solo", until="screen name=solo")
        chromium.choose("Start", until="screen name=trial")
        chromium.press(Keys.ESCAPE, until="screen name=trial_paused")
        chromium.choose("Quit", until="screen name=solo")
        chromium.choose("Play", until="screen name=arcade_ready")
        chromium.press(Keys.RETURN, until="screen name=arcade")
        chromium.press(Keys.ESCAPE, until="screen name=arcade_paused")
        chromium.choose("Quit", until="screen name=solo")
        chromium.press(Keys.ESCAPE, until="screen name=title")
        chromium.focus("Quick race")
        for until in ("screen name=lobby", "go"):
            chromium.after(lambda: chromium.script("setButton(0, true)"), until)
            chromium.script("setButton(0, false)")
            chromium.settle()
        assert chromium.events("race_started .* role=racer")


def test_a_browser_that_cannot_run_the_game_is_told_so(lab, chromium):
    server = game_server(lab)
    chromium.open(server.link + "#replay=status/replays/absent.hopreplay", until="hoprace: .*")
    assert chromium.message() == "The replay did not load: the server answered 404."
    chromium.open(server.link + "#replay=status/healthz", until="hoprace: .*not a Hoprace replay.*")
    eventually(lambda: "not a Hoprace replay" in chromium.message())
    chromium.before_each_page("delete window.WebAssembly")
    chromium.open(server.link, until="hoprace: .*")
    assert "needs WebAssembly" in chromium.message()


def test_the_page_and_the_game_speak_the_browsers_language(lab, chromium):
    server = game_server(lab)
    chromium.devtools("Emulation.setUserAgentOverride", userAgent="Chromium", acceptLanguage="fr,es-MX,en")
    chromium.open(server.link + "#replay=status/replays/absent.hopreplay", until="hoprace: .*")
    assert chromium.message() == "La repetición no se cargó: el servidor respondió 404."
    assert chromium.script("document.documentElement.lang") == "es"
    chromium.join(server.link)
    assert chromium.settle() == "Listo"
