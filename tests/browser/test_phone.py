"""An emulated phone of 390 x 844, with nothing but its screen and its sensor."""

from browsers import OWN_RESULT, game_server
from harness import corridor
from hosting import eventually

READY, RIGHT = (195, 85), (154, 790)
SIDEWAYS = {"width": 844, "height": 390, "screenOrientation": {"type": "landscapePrimary", "angle": 90}}
NOTE_WAKE_LOCKS = """{
    const request = navigator.wakeLock && navigator.wakeLock.request.bind(navigator.wakeLock);
    if (request) navigator.wakeLock.request = kind => (console.log(`wake_lock ${kind}`), request(kind));
}"""


def lean(phone, beta, gamma):
    phone.devtools("DeviceOrientation.setDeviceOrientationOverride", alpha=0, beta=beta, gamma=gamma)


def assert_finishes(phone, race):
    _, finish_tick, corrections = phone.wait_for(OWN_RESULT, race).groups()
    assert finish_tick.isdigit() and corrections == "0"


def test_a_phone_joins_types_a_name_and_steers_by_touch_and_by_tilt(lab, chromium):
    """The corridor is won only by steering right."""
    server = game_server(lab, "--level", lab.file("corridor.level", corridor(5)), "--grace", 20)
    phone = chromium
    phone.become_phone()
    phone.before_each_page(NOTE_WAKE_LOCKS)
    phone.open(server.url, until="shown")
    phone.wait_for("wake_lock screen")
    assert phone.script("document.activeElement.id") != "typing"  # The keyboard waits for a tap.
    field = phone.script("document.getElementById('typing').getBoundingClientRect()")
    assert field["height"] >= 44
    phone.tap(field["x"] + field["width"] / 2, field["y"] + field["height"] / 2)
    phone.write("Zoë 小🦊")
    phone.devtools("Input.dispatchKeyEvent", type="rawKeyDown", key="Enter")  # With no code, as on Android.
    phone.wait_for("screen name=lobby")
    server.wait_for('player_joined .*name="Zoë 小🦊"')
    eventually(lambda: phone.script("Module.SDL2.audioContext.state") == "running")

    phone.tap(*READY, until="screen name=race")
    phone.touch(RIGHT)
    assert_finishes(phone, 1)
    phone.touch()
    phone.wait_for("screen name=results")
    assert phone.script("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]

    phone.store("settings.ini", phone.stored("settings.ini").replace("tilt = no", "tilt = yes"))
    lean(phone, beta=30, gamma=35)
    phone.open(server.url, until="screen name=results")
    phone.tap(*READY, until="screen name=race")
    assert_finishes(phone, 3)  # The second result was the first, shown again.

    phone.wait_for("screen name=results", 3)
    lean(phone, beta=30, gamma=-40)  # Upright, this steers left.
    phone.tap(*READY, until="screen name=race")
    phone.become_phone(**SIDEWAYS)
    assert_finishes(phone, 4)
    assert len(phone.events("screen name=name")) == 1
