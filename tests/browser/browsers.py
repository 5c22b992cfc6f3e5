"""The browser game in real browsers. Their consoles are read as a process's output, and they reach only
the loopback servers of the test."""

import json
import socket

from selenium.webdriver import ActionChains, ChromeOptions, Keys, Remote
from selenium.webdriver.chromium.remote_connection import ChromiumRemoteConnection
from selenium.webdriver.remote.file_detector import UselessFileDetector

from harness import PATIENCE, environment
from hosting import eventually
from web_link import linked_server

# It stands for loopback, but unlike 127.0.0.1 it is no secure origin: as at a LAN party.
LAN_HOST = "party.test"
PHONE = {"width": 390, "height": 844, "deviceScaleFactor": 1, "mobile": True}
CHROMIUM_FLAGS = [
    "--headless", "--no-sandbox", "--enable-logging=stderr", "--enable-unsafe-swiftshader", "--mute-audio",
    "--no-proxy-server", "--disable-component-update", "--remote-debugging-pipe",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, "
    "EXCLUDE 127.0.0.1"]
FIREFOX_SETTINGS = {"devtools.console.stdout.content": True, "marionette.port": 0, "network.proxy.type": 0,
                    "network.dns.disabled": True, "layout.frame_rate": 10}
OWN_RESULT = r"own_result place=(\d+) finish_tick=(\w+) .* corrections=(\d+)"
CRASH = "(Uncaught |hoprace: The game stopped).*"
# With no graphics card, each frame costs more than all else in a test.
FEW_FRAMES = """{
    const next = requestAnimationFrame;
    window.requestAnimationFrame = callback => setTimeout(() => next(callback), 80);
}"""


def game_server(lab, *flags):
    """Its `link` is as on a LAN, and its `url` a secure origin."""
    server = linked_server(lab, *flags)
    server.link = server.url.replace("127.0.0.1", LAN_HOST)
    return server


class Browser:
    """Patterns match whole lines of the page's console, such as "screen name=lobby"."""

    def events(self, pattern):
        return self.console.matches(self.LOGGED.format(pattern))

    def wait_for(self, pattern, count=1):
        try:
            eventually(lambda: len(self.events(pattern)) >= count or self.events(CRASH))
            return self.events(pattern)[count - 1]
        except (AssertionError, IndexError):
            lines = "\n".join(line[1] for line in self.events("(.*)"))
            raise AssertionError(f"wanted {count} x {pattern!r} from the page:\n{lines}") from None

    def after(self, action, until):
        """Acts, and then waits for the next line that matches `until`, if that is given."""
        seen = len(self.events(until)) if until else 0
        action()
        return until and self.wait_for(until, seen + 1)

    def join(self, link):
        """As a new player who accepts the suggested name."""
        self.open(link, until="screen name=name")
        self.press(Keys.RETURN, until="screen name=lobby")


class Chromium(Browser):
    """Headless, with a profile of its own. `driver` is Selenium's."""

    LOGGED = r'CONSOLE[:(\d)]*\] "{}", source: '

    def __init__(self, lab, *flags, size=(640, 480)):
        self.downloads = lab.folder / "downloads"
        # Left to pick a port where there is no IPv6, the driver says that it has port 0.
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.console = lab.start("/usr/bin/chromedriver", f"--port={port}", "--enable-chrome-logs",
                                 env=environment(HOME=str(lab.folder)))
        self.console.wait_for("started successfully")
        options = ChromeOptions()
        options.accept_insecure_certs = True  # A test's Caddy is its own authority.
        options.add_experimental_option("prefs", {"download.default_directory": str(self.downloads)})
        for flag in (*CHROMIUM_FLAGS, *flags):
            options.add_argument(flag)
        connection = ChromiumRemoteConnection(f"http://127.0.0.1:{port}", "goog", "chrome", ignore_proxy=True)
        self.driver = Remote(connection, options=options, file_detector=UselessFileDetector())
        self.driver.set_script_timeout(PATIENCE)
        self.resize(width=size[0], height=size[1], deviceScaleFactor=1, mobile=False)
        self.before_each_page(FEW_FRAMES)

    def devtools(self, command, **parameters):
        return self.driver.execute("executeCdpCommand", {"cmd": command, "params": parameters})["value"]

    def before_each_page(self, source):
        self.devtools("Page.addScriptToEvaluateOnNewDocument", source=source)

    def script(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def resize(self, **metrics):
        self.devtools("Emulation.setDeviceMetricsOverride", **metrics)

    def become_phone(self, **changes):
        self.resize(**PHONE | changes)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)

    def open(self, link, until=None):
        self.driver.get("about:blank")
        return self.after(lambda: self.driver.get(link), until)

    def press(self, *keys, until=None):
        return self.after(ActionChains(self.driver, duration=0).send_keys(*keys).perform, until)

    def settle(self):
        """Lets the game take what was pressed and show it. Gives what a screen reader would then say."""
        return self.driver.execute_async_script("""
            const next = () => new Promise(requestAnimationFrame);
            const spoken = () => document.getElementById("spoken").textContent;
            next().then(next).then(next).then(spoken).then(arguments[0]);
        """)

    def focus(self, label):
        passed = []
        while (spoken := self.settle()) != label:
            passed.append(spoken)
            assert len(passed) < 60, f"there is no {label!r} among {set(passed)}"
            self.press(Keys.TAB)

    def choose(self, label, until=None):
        self.focus(label)
        return self.press(Keys.RETURN, until=until)

    def hold(self, key):
        ActionChains(self.driver).key_down(key).perform()

    def release(self, key):
        ActionChains(self.driver).key_up(key).perform()

    def write(self, text):
        """As a paste or a phone's keyboard does, once a field has the focus."""
        eventually(lambda: self.script("document.activeElement.id") == "typing")
        self.devtools("Input.insertText", text=text)

    def touch(self, *points):
        """Leaves exactly these fingers on the screen."""
        self.devtools("Input.dispatchTouchEvent", type="touchStart" if points else "touchEnd",
                      touchPoints=[{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(points)])

    def tap(self, x, y, until=None):
        return self.after(lambda: (self.touch((x, y)), self.touch()), until)

    def _ask_profile(self, request, *arguments):
        return self.driver.execute_async_script(f"""
            indexedDB.open("hoprace").onsuccess = opened => {{
                const files = opened.target.result.transaction("files", "readwrite").objectStore("files");
                const request = files.{request}, done = arguments[arguments.length - 1];
                files.transaction.oncomplete = () => done(new TextDecoder().decode(request.result?.contents));
            }};""", *arguments)

    def stored(self, name):
        """A text file of the profile, as the next visit will find it."""
        return self._ask_profile("get(arguments[0])", f"/profile/{name}")

    def store(self, name, text):
        self._ask_profile("put({ path: arguments[0], contents: new TextEncoder().encode(arguments[1]) })",
                          f"/profile/{name}", text)

    def message(self):
        """What the page says in place of the game."""
        return self.driver.find_element("id", "message").text

    def close(self):
        self.driver.quit()
        assert not self.events(CRASH)


class Firefox(Browser):
    """Debian has no driver for Selenium, so this speaks Firefox's own Marionette."""

    LOGGED = r'console\.\w+: "{}"$'

    def __init__(self, lab):
        profile = lab.folder / "firefox"
        profile.mkdir()
        lab.file("firefox/user.js", "".join(
            f'user_pref("{name}", {json.dumps(value)});\n' for name, value in FIREFOX_SETTINGS.items()))
        self.console = lab.start(
            "/usr/bin/firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile,
            env=environment(HOME=str(profile), MOZ_HEADLESS_WIDTH="720", MOZ_HEADLESS_HEIGHT="640"))
        port = self.console.wait_for(r"Marionette.*Listening on port (\d+)")[1]
        self.stream = socket.create_connection(("127.0.0.1", int(port)), PATIENCE).makefile("rwb")
        self._receive()
        self._order("NewSession")

    def _receive(self):
        size = b"".join(iter(lambda: self.stream.read(1).strip(b":"), b""))
        return json.loads(self.stream.read(int(size)))

    def _order(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, _ = self._receive()
        assert not error

    def _keys(self, *actions):
        self._order("PerformActions", actions=[{"type": "key", "id": "keys", "actions": [
            {"type": kind, "value": key} for kind, key in actions]}])

    def open(self, link, until=None):
        return self.after(lambda: self._order("Navigate", url=link), until)

    def press(self, key, until=None):
        return self.after(lambda: self._keys(("keyDown", key), ("keyUp", key)), until)

    def hold(self, key):
        self._keys(("keyDown", key))
