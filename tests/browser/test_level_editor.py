"""The level editor in a browser."""

from selenium.webdriver import Keys

from browsers import game_server
from harness import ROOT
from test_editor import cell

DROP = """(() => {
    const files = new DataTransfer();
    for (const [name, text] of %s) files.items.add(new File([text], name));
    Module.canvas.dispatchEvent(new DragEvent("drop", { dataTransfer: files, bubbles: true }));
})()"""


def mouse(browser, event, at):
    browser.devtools("Input.dispatchMouseEvent", type=event, x=at[0], y=at[1], button="left", clickCount=1)


def test_a_level_is_drawn_finished_sent_and_raced_and_a_map_is_dropped(lab, chromium):
    server = game_server(lab, "--min-players", 2, "--grace", 20)
    chromium.join(server.link)
    chromium.press("b", until="screen name=levels")
    chromium.press(Keys.TAB, Keys.RETURN, until="screen name=new_level")
    chromium.press(Keys.RETURN, until="screen name=editor")
    chromium.press("9")
    for event, row in ("mousePressed", 4), ("mouseMoved", 2), ("mouseReleased", 2):
        mouse(chromium, event, cell(4, row))
    chromium.wait_for("level_saved path=/profile/levels/my-course.level")
    chromium.press("p", until="screen name=test_run")
    chromium.hold(Keys.RIGHT)
    chromium.wait_for("test_result finished=yes whole=yes")
    chromium.press(Keys.RIGHT)
    chromium.press(Keys.ESCAPE, until="screen name=editor_menu")
    chromium.press(Keys.TAB, Keys.TAB, Keys.TAB, Keys.RETURN, until="screen name=lobby")
    uploaded = server.wait_for(r"level_uploaded.*My course.*hash\W+(\w+)")[1]

    bot = lab.bots(server)
    chromium.press("r", until="race_started .* role=racer")
    chromium.hold(Keys.RIGHT)
    finish_tick = int(chromium.wait_for(r"own_result place=\d finish_tick=(\d+) .* corrections=0")[1])
    (theirs,) = bot.results()
    assert theirs["level_hash"] == uploaded and theirs["finish_tick"] < 90 and finish_tick

    folder = ROOT / "client/assets/levels/tiled"
    files = [[name, (folder / name).read_text()] for name in ("tiles.tsx", "meadow.tmx")]
    chromium.after(lambda: chromium.script(DROP % files),
                   until="level_kept path=/profile/levels/meadow.level")
