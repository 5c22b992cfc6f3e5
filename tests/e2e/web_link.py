"""A server with --web, and what can stand between it and its players."""

import contextlib
import os
import queue
import shutil
import socket
import struct
import threading
import time
import types
import urllib.parse

import pytest

from harness import PATIENCE, environment

BINARY, CLOSE, PING = 2, 8, 9


def linked_server(lab, *flags, web="127.0.0.1:0", **options):
    """Its `url` is the link."""
    server = lab.server("--web", web, *flags, **options)
    server.url = server.wait_for(r"web_ready url=(\S+)")[1]
    return server


def at(link):
    """Stands in for a server wherever only its address is used."""
    return types.SimpleNamespace(address=link, url=link)


def connect(url):
    parts = urllib.parse.urlsplit(url)
    return socket.create_connection((parts.hostname, parts.port), timeout=PATIENCE)


def frame(payload, opcode=BINARY, size=None, masked=True):
    """`size` may lie. The mask is all zeroes."""
    size = len(payload) if size is None else size
    length = (bytes([size]) if size < 126 else struct.pack("!BH", 126, size) if size < 65536
              else struct.pack("!BQ", 127, size))
    return bytes([0x80 | opcode, length[0] | 0x80 * masked]) + length[1:] + bytes(4 * masked) + payload


class RawWebSocket:
    """A client that sends whatever bytes it is told to."""

    def __init__(self, server, headers="", early=b""):
        self.socket = connect(server.url)
        self.socket.sendall(
            b"GET /ws HTTP/1.1\r\nHost: x\r\nConnection: keep-alive, Upgrade\r\nUpgrade: WebSocket\r\n"
            b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"
            + headers.encode() + b"\r\n" + early)
        self.reader = self.socket.makefile("rb")
        head = b"".join(iter(lambda: self.reader.readline().strip(), b""))
        assert b" 101 " in head and b"s3pPLMBiTxaQ9kYGzzhZRbK+xOo=" in head, head  # RFC 6455's example.

    def receive(self):
        """(opcode, payload), or None at the end."""
        with contextlib.suppress(ConnectionError, ValueError):
            first, size = self.reader.read(2)
            return first & 15, self.reader.read(int.from_bytes(self.reader.read(2)) if size == 126 else size)
        return None

    def close_code(self):
        """Reads to the end. None if that comes without a goodbye."""
        codes = (int.from_bytes(data[:2]) for opcode, data in iter(self.receive, None) if opcode == CLOSE)
        return next(codes, None)

    def is_served(self):
        with contextlib.suppress(ConnectionError):
            self.socket.sendall(frame(b"there?", PING))
        return self.receive() == (PING + 1, b"there?")

    def close(self):
        self.reader.close()
        self.socket.close()


class Relay:
    """A TCP relay that can delay each direction, stall as in an outage, and add a header to requests."""

    def __init__(self, server, delay=0, header=""):
        self.server, self.delay, self.header, self.stalled_until = server, delay, header.encode(), 0
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"http://127.0.0.1:{self.listener.getsockname()[1]}/"
        threading.Thread(target=self._accept, daemon=True).start()

    def stall(self, seconds):
        self.stalled_until = time.monotonic() + seconds

    def close(self):
        self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                ends = self.listener.accept()[0], connect(self.server.url)
                for source, sink in (ends, ends[::-1]):
                    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    underway = queue.SimpleQueue()
                    threading.Thread(target=self._take, args=(source, underway), daemon=True).start()
                    threading.Thread(target=self._deliver, args=(underway, sink), daemon=True).start()

    def _take(self, source, underway):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                data = data.replace(b"Host: ", self.header + b"Host: ")
                underway.put((time.monotonic() + self.delay, data))
        underway.put(None)

    def _deliver(self, underway, sink):
        with contextlib.suppress(OSError):
            for due, data in iter(underway.get, None):
                while (wait := max(due, self.stalled_until) - time.monotonic()) > 0:
                    time.sleep(wait)
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)


def caddy(lab, server):
    """Caddy in front of `server`: TLS from an authority of its own, and the game under /games/hop/.

    Its `url` is the link, and `roots` the authority's certificate. It calls the server from 127.0.0.1.
    """
    if not shutil.which("caddy"):
        pytest.skip("Caddy is not installed")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    home = lab.folder / "caddy"
    settings = lab.file("Caddyfile", f"""{{
        admin off
        auto_https disable_redirects
        skip_install_trust
        local_certs
        storage file_system {home}
    }}
    https://localhost:{port}, https://127.0.0.1:{port} {{
        bind 127.0.0.1
        handle_path /games/hop/* {{
            reverse_proxy {urllib.parse.urlsplit(server.url).netloc}
        }}
    }}
    """)
    proxy = lab.start(shutil.which("caddy"), "run", "--adapter", "caddyfile", "--config", settings,
                      env={"HOME": str(home), "PATH": os.defpath})
    proxy.wait_for("serving initial configuration")
    proxy.wait_for("certificate obtained successfully", 2)
    proxy.url = f"https://localhost:{port}/games/hop/"
    proxy.roots = home / "pki/authorities/local/root.crt"
    proxy.trusting = environment(SSL_CERT_FILE=str(proxy.roots))
    return proxy
