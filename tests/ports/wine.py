"""The Windows download, unzipped and run under Wine."""

import signal
import subprocess
import zipfile

from harness import PATIENCE, environment

WINE = "/usr/lib/wine/wine64"
WINE_SERVER = "/usr/lib/wine/wineserver64"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    """A Windows machine with a display, and the download in a folder with a space and a non-ASCII letter."""

    def __init__(self, lab, archive):
        with zipfile.ZipFile(archive) as download:
            download.extractall(lab.folder / "Zoë's games")
        (self.folder,) = (lab.folder / "Zoë's games").iterdir()
        screen = lab.start("/usr/bin/Xvfb", "-displayfd", 1, "-nolisten", "tcp", "-screen", 0, "1024x768x24")
        self.environment = environment(
            WINEPREFIX=str(lab.folder / "wine"), WINEDEBUG="-all", WINEDLLOVERRIDES="mscoree,mshtml=",
            WINESERVER=WINE_SERVER, LC_ALL="C.UTF-8", DISPLAY=":" + screen.wait_for(r"^(\d+)$")[1])
        (lab.folder / "wine").mkdir()
        # Started apart, so that Wine's own services hold no test's pipes open.
        self.wine_server = lab.start(WINE_SERVER, "--foreground", "--persistent", env=self.environment)
        subprocess.run([WINE, "wineboot", "--init"], env=self.environment, check=True, timeout=4 * PATIENCE,
                       stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def shut_down(self):
        """On SIGINT the server ends Wine's services too; on SIGTERM it leaves them running."""
        self.wine_server.stop(signal.SIGINT)

    def run(self, program, *arguments):
        return subprocess.run([WINE, self.folder / program, *map(str, arguments)], env=self.environment,
                              stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=PATIENCE)

    def cli(self, *arguments):
        done = self.run("hoprace-cli.exe", *arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def server(self, lab, *flags, **options):
        return lab.listener(WINE, self.folder / "hoprace-server.exe", "--bind", "127.0.0.1", "--port", 0,
                            *flags, env=self.environment, **options)

    def game(self, lab, *arguments):
        game = lab.start(WINE, self.folder / "hoprace.exe", "--port", 0, "--discover", "127.0.0.1",
                         "--bind", "127.0.0.1", *arguments, env=self.environment)
        game.wait_for("^screen ")
        self.xdotool("search", "--sync", "--onlyvisible", "--name", "^Hoprace$", "windowfocus", "--sync")
        return game

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], env=self.environment, check=True, timeout=PATIENCE)
