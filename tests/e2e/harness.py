"""Real Hoprace processes for tests: started on loopback, awaited by their output, and ended by their id."""

import csv
import json
import os
import re
import signal
import subprocess
import threading
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("HOPRACE_TEST_BIN", ROOT / "build/check/bin")).resolve()
PATIENCE = 90  # Seconds. Only a failing test waits this long.

# Won in about two seconds by doing nothing.
QUICK_CLIMB = "hoprace-level 1\nmode climb\nplatform 5 4 static\ncastle 5 9\n"


def corridor(columns):
    """A flat run level. Holding right takes about 18 ticks a column; doing nothing never finishes."""
    return f"hoprace-level 1\nmode run\nstart 0.5 1\ngrid\n{'.' * (columns - 1)}F\n{'#' * columns}\n"


def environment(**extra):
    """This process's, without any Hoprace settings that it may have."""
    return {name: value for name, value in os.environ.items() if not name.startswith("HOPRACE_")} | extra


def run(program, *arguments, **options):
    """Runs one of our programs to its end."""
    options = {"capture_output": True, "text": True, "timeout": PATIENCE, "env": environment()} | options
    return subprocess.run([BIN / program, *map(str, arguments)], **options)


def cli(*arguments):
    """The output of a hoprace-cli command that must succeed."""
    done = run("hoprace-cli", *arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout


def simulate(level, inputs):
    """What a bot that plays `inputs` on `level` must report."""
    rows = list(csv.DictReader(cli("sim", level, inputs).splitlines()))
    finished = rows[-1]["status"] == "finished"
    return {"finish_tick": int(rows[-1]["tick"]) if finished else None, "score": int(rows[-1]["score"])}


class Process:
    """A running program whose standard output and error are collected, line by line, in `lines`."""

    def __init__(self, command, **options):
        options = {"stdin": subprocess.DEVNULL, "env": environment()} | options
        self.popen = subprocess.Popen(
            list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
            errors="replace", **options)
        self.lines = []
        self._ended = False
        self._changed = threading.Condition()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        for line in self.popen.stdout:
            with self._changed:
                self.lines.append(line.rstrip("\n"))
                self._changed.notify_all()
        with self._changed:
            self._ended = True
            self._changed.notify_all()

    @property
    def output(self):
        return "\n".join(self.lines)

    def matches(self, pattern):
        return [match for line in list(self.lines) if (match := re.search(pattern, line))]

    def wait_for(self, pattern, count=1, timeout=PATIENCE):
        """The match in the `count`th line that has one, counting from the program's start."""
        with self._changed:
            self._changed.wait_for(lambda: self._ended or len(self.matches(pattern)) >= count, timeout)
        found = self.matches(pattern)
        assert len(found) >= count, f"wanted {count} x {pattern!r} from {self.popen.args}:\n{self.output}"
        return found[count - 1]

    def wait(self, timeout=PATIENCE):
        """The exit code, once all output is in."""
        code = self.popen.wait(timeout)
        self._reader.join(5)
        return code

    def send_signal(self, number):
        self.popen.send_signal(number)

    def stop(self, number=signal.SIGTERM):
        self.send_signal(number)
        return self.wait()

    def json_lines(self):
        return [json.loads(line) for line in self.lines if line.startswith("{")]

    def results(self, timeout=PATIENCE):
        """Waits for bots to leave after their races, and gives what they reported."""
        assert self.wait(timeout) == 0, self.output
        return self.json_lines()


class Lab:
    """Starts processes for one test, and ends those that are left."""

    def __init__(self, folder):
        self.folder = folder
        self.processes = []

    def file(self, name, text):
        path = self.folder / name
        path.write_text(text)
        return path

    def start(self, program, *arguments, **options):
        """`program` is one of ours, or an absolute path."""
        self.processes.append(Process([BIN / program, *arguments], **options))
        return self.processes[-1]

    def listener(self, program, *arguments, **options):
        """A process with the `address` and `port` on which it says that it listens."""
        process = self.start(program, *arguments, **options)
        process.address = process.wait_for(r"listening on (\d+\.\d+\.\d+\.\d+:\d+)")[1]
        process.port = int(process.address.split(":")[1])
        return process

    def server(self, *flags, data="data", program="hoprace-server", **options):
        server = self.listener(
            program, "--bind", "127.0.0.1", "--port", 0, "--data", self.folder / data, *flags, **options)
        server.data = self.folder / data
        return server

    def relay(self, server, *flags):
        return self.listener("hoprace-relay", "--to", server.address, *flags)

    def bots(self, server, *flags, races=1, program="hoprace-cli"):
        """Bots that print JSON results, and lines such as 'bot 1 racing'. `races` is 0 for no end."""
        return self.start(program, "bot", server.address, "--json", "--verbose", "--races", races, *flags)

    def close(self):
        """Ends every process, the last started first, and fails if a sanitizer spoke."""
        for process in reversed(self.processes):
            process.send_signal(signal.SIGCONT)
            process.send_signal(signal.SIGTERM)
            try:
                process.wait(15)
            except subprocess.TimeoutExpired:
                process.stop(signal.SIGKILL)
        for process in self.processes:
            assert not process.matches(r"ERROR: \w+Sanitizer|runtime error:"), process.output
