"""Broadcasts, which are sent nowhere but on a test's own network."""


def test_a_broadcast_finds_every_server_on_the_network(lab):
    attic = lab.server("--name", "Attic", name="attic")
    cellar = lab.server("--name", "Подвал", "--password", "secret", "--min-players", 2, name="cellar")
    lab.bot("waiter", "--password", "secret", address="cellar").wait_for("joined")

    found = lab.cli("seeker", "discover", "--json").results()
    listed = {each["address"]: (each["name"], each["players"], each["needs_password"]) for each in found}
    assert listed == {
        f"{attic.ip}:7460": ("Attic", 0, False),
        f"{cellar.ip}:7460": ("Подвал", 1, True),
    }


def test_an_empty_network_is_reported(lab):
    seeker = lab.cli("seeker", "discover")
    assert seeker.wait() == 1
    assert len(seeker.lines) == 1 and "UDP" in seeker.output
