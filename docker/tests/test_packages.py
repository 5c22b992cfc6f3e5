"""The .deb packages and the tarball. The other tests' bots and games also come from the packages."""
import configparser
import gzip
import re
import tarfile

import pytest

from harness import BIN, QUICK_CLIMB, ROOT, cli
from lab import HOST_IMAGE, PLAYER_IMAGE, run

PACKAGES = BIN.parent / "packages"


def section(path, name):
    parser = configparser.ConfigParser(strict=False, interpolation=None)
    parser.read(path)
    return parser[name]


@pytest.fixture
def unpacked(lab):
    (tarball,) = PACKAGES.glob("*.tar.gz")
    with tarfile.open(tarball) as archive:
        archive.extractall(lab.files)
    return lab.files / tarball.name.removesuffix(".tar.gz")


def test_the_service_command_hosts_a_race_on_a_clean_system(lab):
    service = section(ROOT / "packaging/hoprace-server.service", "Service")
    level = lab.file("quick.level", QUICK_CLIMB)
    # What systemd would do: make the state folder, then run the command as the service's user.
    script = f"""set -e
        find /usr/lib /etc -name 'libSDL*' -o -path '/etc/systemd/*hoprace*'
        echo 'level = {level}' >>/etc/hoprace/server.ini
        stat -c 'settings %U:%G %a' /etc/hoprace/server.ini
        install -d -m 700 -o {service["User"]} /var/lib/{service["StateDirectory"]}
        exec runuser -u {service["User"]} -- {service["ExecStart"]}"""
    server = lab.start("server", HOST_IMAGE, "sh", "-c", script)
    server.wait_for("listening on")
    assert server.lines[0] == "settings root:hoprace 640"  # No SDL came with it, and it is not enabled.

    (result,) = lab.bot("guest").results()
    assert result["finish_tick"] and result["save"] == "saved"
    assert "Hoprace server" in server.exec("hoprace-cli", "admin", "--data", "/var/lib/hoprace", "status")


def test_purging_the_packages_leaves_the_records_and_nothing_else(lab):
    script = """set -e
        install -D /dev/null /var/lib/hoprace/records.sqlite
        dpkg --verify hoprace hoprace-server | grep -v /usr/share/man/ || true
        dpkg --purge hoprace hoprace-server >/dev/null
        dpkg-statoverride --list | grep hoprace || true
        find /etc /lib/ /usr/bin /usr/share /var/lib/hoprace -path '*hoprace*' -type f"""
    machine = lab.start("machine", PLAYER_IMAGE, "sh", "-c", script)
    assert machine.wait() == 0
    assert machine.lines == ["/var/lib/hoprace/records.sqlite"]


def test_the_tarball_hosts_a_race_wherever_it_is_unpacked(lab, unpacked):
    script = f"rm -r /usr/share/hoprace /usr/bin/hoprace* && exec {unpacked}/bin/hoprace-server --level $0"
    server = lab.start("server", HOST_IMAGE, "sh", "-c", script, lab.file("quick.level", QUICK_CLIMB))
    server.wait_for("listening on")
    assert lab.bot("guest").results()[0]["finish_tick"]
    assert (unpacked / "bin/hoprace").is_file() and list(unpacked.glob("share/hoprace/art/*.svg"))
    assert list(unpacked.glob("share/hoprace/web/hoprace.*.wasm.br"))


def test_the_manual_pages_have_every_flag_and_command(unpacked):
    def page(program):
        text = gzip.decompress((unpacked / f"share/man/man6/{program}.6.gz").read_bytes()).decode()
        assert not re.search("@[A-Z]+@", text)
        return text.replace("\\-", "-").replace("\\&", "")

    for program in ["hoprace", "hoprace-server"]:
        flags = re.findall(r"^ +(--[a-z-]+)", run(BIN / program, "--help").stdout, re.MULTILINE)
        assert len(flags) > 5
        assert [flag for flag in flags if f'.B "{flag}' not in page(program)] == []
    commands = re.findall(r"^  ([a-z]+(?: [a-z]+)?)", cli("--help"), re.MULTILINE)
    assert len(commands) > 5
    assert [command for command in commands if f'.SS "hoprace-cli {command}' not in page("hoprace-cli")] == []
    assert '.B "--inputs FILE"' in page("hoprace-cli")


def test_the_desktop_entry_opens_links_and_has_its_icon(unpacked):
    path = unpacked / "share/applications/hoprace.desktop"
    assert run("desktop-file-validate", path).stdout == ""
    entry = section(path, "Desktop Entry")
    assert entry["Exec"] == "hoprace %u" and entry["MimeType"] == "x-scheme-handler/hoprace;"
    assert (unpacked / f"share/icons/hicolor/scalable/apps/{entry['Icon']}.svg").is_file()
