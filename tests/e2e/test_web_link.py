"""Playing by a link: WebSocket beside UDP, directly and through a proxy, and the bounds on strangers."""

import contextlib
import json
import socket
import ssl
import threading
import urllib.request

import pytest

from harness import QUICK_CLIMB, corridor, environment, run, simulate
from hosting import INSTANT_CLIMB, Person, admin, eventually, fetch, open_files
from web_link import CLOSE, PING, RawWebSocket, Relay, at, caddy, connect, frame, linked_server


def refusal(link, *flags, **options):
    done = run("hoprace-cli", "bot", link, "--races", 1, *flags, **options)
    assert done.returncode == 1, done.stdout + done.stderr
    return done.stderr


def test_both_kinds_of_player_share_rooms_and_records(lab):
    server = linked_server(lab, "--level", lab.file("instant.level", INSTANT_CLIMB), "--min-players", 4)
    ann, bo = Person(lab, at(server.url), "Ann"), Person(lab, server, "Bo")
    crowds = [lab.bots(where) for where in (at(server.url), server)]
    ann.order("ready")
    assert bo.race()["saved"] and ann.news("results")["saved"]
    assert [bots.results()[0]["corrections"] for bots in crowds] == [0, 0]
    server.wait_for("race_finished .*racers=4")
    server.wait_for("player_left .*reason=left", 2)
    assert sorted(name for name, _ in ann.ask("records")["best"]) == ["Ann", "Bo"]
    assert ann.ask("record_ghost") == bo.ask("record_ghost")
    assert server.stop() == 0
    ann.process.wait_for('"news":"over".*shutting down')


def test_both_kinds_share_limits_and_bans(lab):
    server = linked_server(lab, "--max-per-address", 1, "--min-players", 2)
    Person(lab, server, "Ann")
    assert "address" in refusal(server.url)
    admin(server, "ban", "Ann", "for good")
    assert "banned" in refusal(server.url, "--key", lab.folder / "Ann.key")
    Person(lab, at(server.url), "Bo")
    assert "address" in refusal(server.address)


def test_a_link_may_be_ipv6_and_name_a_room(lab):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6")
    server = linked_server(lab, web="[::1]:0")
    assert server.url.startswith("http://[::1]:")
    lab.bots(at(server.url + "#back%20room"))
    server.wait_for('room_opened .*name="back room"')
    server.wait_for(r"player_joined .*from=\[?::1")


def test_through_caddy_with_tls_under_a_sub_path(lab):
    server = linked_server(lab, "--level", lab.file("quick.level", QUICK_CLIMB), "--min-players", 3,
                           "--trusted-proxy", "127.0.0.1")
    proxy = caddy(lab, server)
    links = (proxy.url, proxy.url.replace("localhost", "127.0.0.1"))
    crowds = [lab.start("hoprace-cli", "bot", link, "--json", "--races", 1, env=proxy.trusting)
              for link in links]
    crowds.append(lab.bots(server))
    assert [bots.results()[0]["corrections"] for bots in crowds] == [0, 0, 0]

    secure = urllib.request.HTTPSHandler(context=ssl.create_default_context(cafile=proxy.roots))
    browser = urllib.request.build_opener(urllib.request.ProxyHandler({}), secure)
    with browser.open(proxy.url + "status") as page:
        assert page.url == proxy.url + "status/" and b"../#replay=status/replays/" in page.read()
    for link in links:
        assert "certificate cannot be trusted" in refusal(link)
    assert "SSL_CERT_FILE" in refusal(proxy.url, env=environment(SSL_CERT_FILE=str(lab.folder / "absent")))
    assert "no Hoprace server is there" in refusal(proxy.url + "elsewhere/", env=proxy.trusting)


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1"])
def test_a_trusted_certificate_for_another_host_is_refused(lab, host):
    key, certificate = lab.folder / "key.pem", lab.folder / "certificate.pem"
    run("/usr/bin/openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
        "-subj", "/CN=other.test", "-addext", "subjectAltName=DNS:other.test,IP:127.0.0.2", "-keyout", key,
        "-out", certificate, check=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        bot = lab.start("hoprace-cli", "bot", f"https://{host}:{listener.getsockname()[1]}/",
                        env=environment(SSL_CERT_FILE=str(certificate)))
        with listener.accept()[0] as caller, pytest.raises(OSError):
            context.wrap_socket(caller, server_side=True)
        bot.wait_for("certificate cannot be trusted .*does not match")


def test_a_link_to_nowhere_is_explained(lab):
    server = linked_server(lab)
    assert "HTTP 404" in refusal(server.url + "elsewhere")
    assert "check that the link is https" in refusal(server.url.replace("http", "https"))
    assert server.stop() == 0
    assert "connection refused" in refusal(server.url)


def test_delay_and_an_outage_change_no_finish_tick(lab):
    level, inputs = lab.file("long.level", corridor(20)), lab.file("right.inputs", "2000 10 0\n")
    server = linked_server(lab, "--level", level, "--min-players", 2, "--grace", 20)
    with contextlib.closing(Relay(server, delay=0.3)) as path:
        far, near = (lab.bots(where, "--inputs", inputs) for where in (path, server))
        far.wait_for("racing")
        path.stall(3)
        (far_result,), (near_result,) = far.results(), near.results()
    expected = simulate(level, inputs)["finish_tick"]
    assert far_result["finish_tick"] == near_result["finish_tick"] == expected > 180
    assert far_result["corrections"] == 0


@pytest.mark.parametrize("trusted, forwarded, caller", [
    ("", "192.0.2.7", "127.0.0.1"),
    ("10.0.0.0/8", "192.0.2.7", "127.0.0.1"),
    ("127.0.0.0/8", "198.51.100.1, 192.0.2.7:5000", "192.0.2.7"),
    ("10.0.0.0/8, 127.0.0.1", "198.51.100.1\r\nx-forwarded-for: [2001:db8::7]:1,10.1.1.1", "2001:db8::7"),
    ("127.0.0.1", "192.0.2.7, unknown", "127.0.0.1"),
])
def test_a_forwarded_address_is_believed_only_from_a_trusted_proxy(lab, trusted, forwarded, caller):
    server = linked_server(lab, "--trusted-proxy", trusted)
    with contextlib.closing(Relay(server, header=f"X-Forwarded-For: {forwarded}\r\n")) as proxy:
        Person(lab, proxy, "Ann")
        assert admin(server, "players").splitlines()[1].split()[4] == caller
        admin(server, "ban", caller)
        assert "banned" in refusal(proxy.address)
    direct_is_banned = Person(lab, at(server.url), "Bo").process.matches('"news":"over"') != []
    assert direct_is_banned == (caller == "127.0.0.1")


def test_broken_frames_end_only_their_own_link(lab):
    server = linked_server(lab)
    bystander = RawWebSocket(server, early=frame(b"early", PING))
    assert bystander.receive() == (PING + 1, b"early")
    for sent, code in [(frame(b"x", size=1 << 62), 1009), (frame(bytes(4097)), 1009),
                       (frame(b"x", masked=False), 1002), (frame(b"x", opcode=3), 1002),
                       (frame(b"x", opcode=0), 1002), (frame(b"text", opcode=1), 4013),
                       (frame(b"", PING) * 20000, 4014), (frame((4001).to_bytes(2), CLOSE), 4001)]:
        with contextlib.closing(RawWebSocket(server)) as client:
            client.socket.sendall(sent)
            assert client.close_code() == code
    assert bystander.is_served()
    bystander.close()


def test_an_address_has_only_so_many_links_and_idle_ones_end(lab):
    server = linked_server(lab, "--max-per-address", 1, "--max-players", 1, "--trusted-proxy", "127.0.0.1")
    fetch(server, "status/healthz")
    files = open_files(server)

    def served(addresses):
        clients.extend(RawWebSocket(server, f"X-Forwarded-For: {address}\r\n") for address in addresses)
        return sum(client.is_served() for client in clients[-len(addresses):])

    clients = []
    assert served([f"2001:db8::{number}" for number in range(30)]) == 18
    assert served([f"192.0.2.{number}" for number in range(100)]) == 96 - 18
    assert clients[0].close_code() == 4000
    eventually(lambda: open_files(server) <= files)
    Person(lab, at(server.url), "Ann")
    for client in clients:
        client.close()


def test_floods_and_deaf_clients_touch_no_race(lab):
    server = linked_server(lab, "--level", lab.file("quick.level", QUICK_CLIMB), "--min-players", 2,
                           "--trusted-proxy", "127.0.0.1")
    done = threading.Event()

    def flood(junk):
        while not done.wait(0.05):
            with contextlib.closing(RawWebSocket(server, "X-Forwarded-For: 192.0.2.7\r\n")) as client, \
                    contextlib.suppress(OSError):
                while not done.is_set():
                    client.socket.send(junk)

    junk = (frame(bytes(125), PING) * 100, frame(b"\xff" * 4000), frame(b"") * 1000)
    floods = [threading.Thread(target=flood, args=(each,), daemon=True) for each in junk]
    for thread in floods:
        thread.start()
    try:
        crowds = [lab.bots(where) for where in (at(server.url), server)]
        assert [bots.results()[0]["corrections"] for bots in crowds] == [0, 0]
    finally:
        done.set()
    assert json.loads(fetch(server, "status/status.json"))["races_finished"] == 1
    with connect(server.url) as plain:
        plain.sendall(b"GET /ws HTTP/1.0\r\n\r\n")
        assert b" 426 " in plain.recv(100)
