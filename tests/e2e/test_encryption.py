"""The seal between real programs: what a relay sees and can do, and whether the handshake is Noise."""

import hashlib
import json
import stat
from types import SimpleNamespace

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from dissononce.extras.meta.protocol.factory import NoiseProtocolFactory

from enet_peer import EnetPeer
from harness import cli, corridor, run, simulate
from hosting import INSTANT_CLIMB, Person, admin
from window import Window, windowless


def key_of(server):
    return server.wait_for(r"server_ready.* key=(\w{32})")[1]


def test_a_relay_that_records_a_whole_session_finds_no_name_or_chat(lab):
    server = lab.server("--level", lab.file("instant.level", INSTANT_CLIMB), "--name", "Quiet Meadow")
    relay = lab.relay(server, "--record", lab.folder / "heard")
    person = Person(lab, relay, "Wilhelmina")
    person.order("say", "meet me by the old oak")
    assert person.news("chat")["text"] == "meet me by the old oak"
    assert person.race()["place"] == 1
    relay.stop()
    heard = (lab.folder / "heard").read_bytes()
    assert b"HOPR" in heard and len(heard) > 3000
    player_key = bytes.fromhex(server.wait_for(r"player_joined.* key=(\w+)")[1])
    zstd_frame = b"\x28\xb5\x2f\xfd"
    for secret in b"Wilhelmina", b"old oak", b"Quiet Meadow", player_key, zstd_frame:
        assert secret not in heard


def test_tampered_replayed_and_reordered_datagrams_change_no_result(lab):
    level, inputs = lab.file("race.level", corridor(30)), lab.file("race.inputs", "9000 10 0\n")
    server = lab.server("--level", level, "--grace", 20)
    relay = lab.relay(server, "--tamper", 10, "--jitter", 80)
    # Someone who can alter the first Hello can turn a client away, so it is told whom to expect.
    pinned = SimpleNamespace(address=f"hoprace://{relay.address}/?key={key_of(server)}")
    result, = lab.bots(pinned, "--inputs", inputs).results()
    assert (result["finish_tick"], result["corrections"]) == (simulate(level, inputs)["finish_tick"], 0)


def text(words):
    return bytes([len(words)]) + words


def test_an_independent_noise_implementation_joins_the_real_server(lab):
    server = lab.server("--name", "Quiet Meadow")
    hello, first = b"\0HOPR\2\0\2\0", bytearray()
    protocol = NoiseProtocolFactory().get_noise_protocol("Noise_NX_25519_ChaChaPoly_SHA256")
    handshake = protocol.create_handshakestate()
    handshake.initialize(protocol.pattern, True, hello)
    handshake.write_message(b"", first)
    peer = EnetPeer(server)
    peer.send(hello + bytes(first))
    reply = peer.receive()
    assert reply[0] == 0x7F
    up, down = handshake.read_message(reply[1:], bytearray())
    assert hashlib.blake2b(handshake.rs.data, digest_size=16).hexdigest() == key_of(server)

    def receive():
        envelope = peer.receive()
        header = int.from_bytes(envelope[:2], "big")
        down.set_nonce(2 * (header & 0x3FFF) + (header >> 14 & 1))
        return down.decrypt_with_ad(b"", envelope[2:])

    binding = handshake.symmetricstate.get_handshake_hash()
    assert receive() == b"\2\2\0\0" + binding

    secret = Ed25519PrivateKey.generate()
    key = secret.public_key().public_bytes(Encoding.Raw, PublicFormat.Raw)
    join = (b"\3" + key + text(b"Outsider") + bytes(2 + 8 + 1) + text(b"")
            + secret.sign(b"hoprace-seal" + binding + key) + bytes(32))
    peer.send(b"\x80\0" + up.encrypt_with_ad(b"", join))
    assert receive().startswith(b"\4" + text(b"Quiet Meadow"))
    server.wait_for("player_joined.*Outsider")


def test_the_key_is_secret_lasts_and_goes_into_backups(lab):
    first = lab.server()
    admin(first, "backup", lab.folder / "copy")
    first.stop()
    assert key_of(lab.server()) == key_of(lab.server(data="copy")) == key_of(first)
    assert key_of(lab.server(data="other")) != key_of(first)
    for folder in "data", "copy":
        assert stat.S_IMODE((lab.folder / folder / "server.key").stat().st_mode) == 0o600


def test_a_damaged_key_stops_the_server_and_is_kept(lab):
    (lab.folder / "data").mkdir()
    key = lab.file("data/server.key", "hoprace-key 1\n12ab\n")
    done = run("hoprace-server", "--bind", "127.0.0.1", "--port", 0, "--data", lab.folder / "data")
    assert done.returncode == 1 and "server.key" in done.stderr and "damaged" in done.stderr
    assert key.read_text().endswith("12ab\n")


def test_a_link_with_another_key_is_refused_before_anything_is_told(lab):
    server = lab.server("--level", lab.file("instant.level", INSTANT_CLIMB))
    done = run("hoprace-cli", "bot", f"hoprace://{server.address}/?key={'0' * 32}")
    assert done.returncode == 1 and "key has changed" in done.stderr and not server.matches("player_joined")
    link = f"hoprace://{server.address}/den?key={key_of(server)}"
    assert json.loads(cli("bot", link, "--races", 1, "--json"))["place"] == 1


def test_the_game_warns_of_a_changed_key_until_the_player_trusts_it(lab):
    first = lab.server()
    window = Window(lab, first.address)
    window.wait_for_screen("lobby")
    known = window.profile / "known-servers"
    assert f"{first.address} {key_of(first)}" in known.read_text()
    first.stop()
    window.wait_for_screen("disconnected")

    second = lab.server("--port", first.port, data="other")
    window.press("r", until="^disconnected reason=.*key has changed")
    fresh_start = lab.start("hoprace", "--profile", window.profile, first.address, env=windowless())
    fresh_start.wait_for("^screen name=key_changed$")
    assert not second.matches("player_joined")

    window.wait_for_screen("key_changed")
    window.press("Right", "Return", until="^screen name=lobby$")
    assert known.read_text().endswith(f"{first.address} {key_of(second)}\n")
