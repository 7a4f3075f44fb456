"""`cabinet play --web` as a real process, with a real Chromium in front of it.

The rules about time are tested first, without either, on a clock that is passed in.
"""

import base64
import http.client
import io
import json
import os
import re
import signal
import socket
import subprocess
import time
from contextlib import closing
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from PIL import Image

from appliance.hardware.wiring import Wiring
from appliance.panel.frame import BLANK_FRAME
from appliance.panel.keys import Key
from appliance.panel.lcd.accents import LETTERS
from appliance.panel.lcd.glyphs import GLYPHS
from appliance.picture import compose
from appliance.picture.layout import Layout
from appliance.picture.painter import Painter
from appliance.sound.library import samples_of
from appliance.ui.page import LONG_HOLD
from appliance.virtual.bench import Bench
from appliance.virtual.rom import ROM
from appliance.virtual.tabs import LATE, Tab, Tabs
from appliance.virtual.websocket import WebSocket
from tests.browser import CHROMIUM
from tests.rig import Cabinet, VirtualClock
from tests.sweeps import sweep
from tests.terminal import CABINET, PATIENCE

PHONES = [(844, 340), (568, 320), (390, 664), (320, 568)]
DESKTOP = (900, 510)


class Window:
    """One tab, as the server sees it."""

    def __init__(self):
        self.clock, self.views, self.switched = VirtualClock(), [], []
        self.bench = Bench(Wiring(), self.clock)
        cabinet = SimpleNamespace(
            bench=self.bench, frame=BLANK_FRAME, has_power=True, power=self.switched.append
        )
        self.tabs, self.tab = Tabs(cabinet), Tab(self.views.append)
        self.tabs.open.add(self.tab)

    def say(self, ago=0, **order):
        self.tab.hear(json.dumps(order | {"at": self.clock.now - ago}).encode())

    def wait(self, seconds, answering=True):
        """Gives the keys that were down at each hundredth of a second."""
        down = []
        for _ in range(round(100 * seconds)):
            if answering:
                self.tab.hear(b'"next"')
            self.tabs.attend(self.clock.now)
            down.append(self.bench.down)
            self.clock.sleep(0.01)
        return down


def test_a_late_press_is_dropped_and_a_late_release_is_not():
    window = Window()
    window.say(key="5", down=True)
    window.say(key="1", down=True, ago=2)
    window.say(power=False, ago=2)
    assert (window.wait(5)[-1], window.switched) == ({Key.FIVE}, [])
    assert json.loads(window.views[-1])["dropped"] == 2
    window.say(key="5", down=False, ago=2)
    assert not window.wait(0.1)[-1]


def test_instant_clicks_are_long_enough_to_count_and_never_queue_for_long():
    window = Window()
    for down in [True, False] * 50:
        window.say(key="1", down=down)
    assert list(map(bool, window.wait(LATE + 0.1)))[:12] == [True] * 4 + [False] * 4 + [True] * 4
    assert not any(window.wait(5))


def test_a_frozen_tab_lets_go_before_it_has_said_yes_and_is_sent_no_backlog():
    window = Window()
    window.say(key="5", down=True)
    window.wait(0.01)
    down = window.wait(LONG_HOLD - 0.1, answering=False)
    assert (down[0], down[-1], len(window.views)) == ({Key.FIVE}, set(), 1)


@pytest.mark.parametrize(
    "message",
    [b"", b"\xff", b"[" * 125, b'{"key":"9","down":true,"at":0}', b'{"key":"1","down":1,"at":0}'],
)
def test_a_message_that_the_page_would_not_send_is_refused(message):
    with pytest.raises(ValueError):
        Window().tab.hear(message)


UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
}


@pytest.fixture
def link():
    ours, theirs = socket.socketpair()
    with ours, theirs:
        yield WebSocket(ours, [("Host", "here"), *UPGRADE.items()]), theirs


@pytest.mark.parametrize(
    "then", [b"\x88\x80" + bytes(4), b"\x81\x05", b"\x81\xfe\x01\x01" + bytes(4 + 257)]
)
def test_reading_ends_at_a_close_or_at_an_unmasked_or_long_message(link, then):
    hello = b"\x81\x85" + bytes(4) + b"Hello"
    assert list(link[0].messages(io.BytesIO(hello + then + hello))) == ["Hello"]


def test_a_page_that_does_not_read_is_hung_up_on(link):
    ours, theirs = link
    for _ in range(100):
        ours.send("x" * 60_000)
    theirs.settimeout(PATIENCE)
    heard = b"".join(iter(lambda: theirs.recv(1 << 20), b""))
    assert 60_000 < len(heard) < 100 * 60_000


def start(tmp_path, *more):
    words = ["play", "--web", "--config=/dev/null", f"--eeprom={tmp_path}/eeprom", *more]
    words += ["--set=cabinet.delay_scale=0", "--set=cabinet.games=poker"]
    return subprocess.Popen([*CABINET, *words], stdout=subprocess.PIPE, text=True)


@pytest.fixture
def server(tmp_path):
    with start(tmp_path) as server:
        yield server
        server.send_signal(signal.SIGCONT)
        server.terminate()
        assert server.wait(PATIENCE) == 0


@pytest.fixture
def address(server):
    return server.stdout.readline().split()[-1]


def test_the_server_listens_only_to_its_own_page(address):
    own = urlsplit(address).netloc
    assert own.startswith("127.0.0.1:")
    ours = UPGRADE | {"Origin": f"http://{own}"}

    def status(path, **headers):
        with closing(http.client.HTTPConnection(own)) as connection:
            connection.request("GET", path, headers=headers)
            return connection.getresponse().status

    assert (status("/"), status("/link", **ours)) == (200, 101)
    assert status("/", Host="rebound.example") == 403
    assert status("/link", Host="a.example", Origin="http://a.example", **UPGRADE) == 403
    assert status("/link", Origin="http://other.example", **UPGRADE) == 403
    assert status("/link", Origin="null", **UPGRADE) == 403
    assert status("/link", **UPGRADE) == 403
    assert status("/link", Origin=f"http://{own}") == 400
    assert status("/../web.py") == 404


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        assert not os.environ.get("CI"), "CI must run the browser tests"
        pytest.skip("no Chromium on the PATH (or in $CHROMIUM), so the page was not tested")
    playwright = pytest.importorskip(
        "playwright.sync_api", reason="run ./test to install Playwright"
    )
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(
            executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"]
        )


@pytest.fixture
def page(browser, address):
    small = {"width": 540, "height": 510}  # quick to paint, and just too large for a phone
    with browser.new_context(has_touch=True, viewport=small) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.goto(address)
        says(page, "PRESS DEAL")
        yield page
        assert [error for error in errors if "ERR_CONNECTION" not in str(error)] == []


def says(page, words):
    """Wait for what a screen reader would be told, and give all of it."""
    status = page.get_by_role("status").filter(has_text=re.compile(words))
    return status.text_content()


def key(page, name):
    return page.get_by_role("button", name=name, exact=True)


def down(page, *names):
    """Wait until just these keys are down."""
    from playwright.sync_api import expect

    expect(page.locator(".down")).to_have_text(list(names), timeout=1000 * PATIENCE)


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    says(tab, ".")
    return tab


def lit(page):
    return page.locator(".lit").all_text_contents()


def cell(page, row, column):
    """A cell's dots, read back from the canvas."""
    script = """([row, column]) => {
        const pen = document.getElementById("lcd").getContext("2d");
        const scale = pen.canvas.width / 1270;
        const [left, top] = [44.5 + 60 * column, 44.5 + 90 * row];
        const red = (x, y) => pen.getImageData(x * scale, y * scale, 1, 1).data[0];
        const on = (x, y) => red(left + 10 * x, top + 10 * y) > 128;
        const bits = (y) => [0, 1, 2, 3, 4].reduce((sum, x) => 2 * sum + on(x, y), 0);
        return [...Array(8).keys()].map(bits);
    }"""
    return bytes(page.evaluate(script, [row, column]))


@sweep
def test_an_accent_is_drawn_and_spoken(browser, tmp_path):
    with start(tmp_path, "--set=cabinet.title=José's Casino") as server:
        try:
            with browser.new_context() as context:
                page = context.new_page()
                page.goto(server.stdout.readline().split()[-1])
                assert "José's Casino" in says(page, "Casino")
                cells = [cell(page, row, column) for row in range(2) for column in range(20)]
                assert LETTERS["é"] in cells
        finally:
            server.terminate()


def test_a_round_by_mouse_touch_and_keyboard_survives_a_reload_and_a_power_cut(page):
    assert (cell(page, 0, 0), cell(page, 0, 7)) == (GLYPHS["♠"], ROM["P"])
    assert lit(page) == ["MENU", "DEAL"]
    key(page, "DEAL").click()
    says(page, "SET BET")
    key(page, "5").tap()
    says(page, "BET 5")
    page.keyboard.press("Enter")
    says(page, "BANK 495")
    page.keyboard.press("2")
    hand = says(page, "HELD")
    assert re.search("spades|hearts|diamonds|clubs", hand)

    page.reload()
    assert says(page, "HELD") == hand
    page.get_by_role("switch").click()
    says(page, "Switched off")
    assert (lit(page), cell(page, 0, 0)) == ([], bytes(8))
    page.get_by_role("switch").click()
    assert says(page, "HELD") == hand
    page.keyboard.press("Space")
    page.get_by_role("status").filter(has_not_text="HELD").wait_for()


@sweep
def test_a_key_stays_down_while_held_and_the_cabinets_own_samples_play(page):
    page.evaluate("""() => {
        const { start } = AudioBufferSourceNode.prototype;
        window.heard = [];
        AudioBufferSourceNode.prototype.start = function () {
            heard.push([...this.buffer.getChannelData(0)].map((sample) => sample * 32768));
            start.call(this);
        };
    }""")
    page.keyboard.press("d")
    says(page, "SET BET")
    key(page, "4").hover()
    page.mouse.down()
    says(page, "BET 5")  # only repeating gets there
    assert page.locator(".down").all_text_contents() == ["4"]
    click = memoryview(samples_of("click")).cast("h").tolist()
    assert page.evaluate("heard[0]") == pytest.approx(click, abs=1)
    page.reload()
    says(page, "BET 5")
    down(page)


@sweep
def test_twenty_tabs_all_work_and_each_holds_only_its_own_keys(page):
    page.keyboard.down("1")
    down(page, "1")
    # They share the browser's limit on connections as tabs do, without a process for each.
    page.evaluate("""() => Promise.all([...Array(17).keys()].map(async (number) => {
        const link = await import(`./link.js?${number}`);
        await new Promise((viewed) => link.connect(viewed, () => {}));
    }))""")
    closes, dies = another_tab(page), another_tab(page)
    for name in "12":
        closes.keyboard.down(name)
    dies.keyboard.down("3")
    down(page, "1", "2", "3")
    closes.close()
    down(page, "1", "3")
    debugger = page.context.new_cdp_session(dies)
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    down(page, "1")
    page.keyboard.up("1")
    down(page)


@sweep
def test_a_hidden_tab_asks_for_nothing_until_it_is_shown(page):
    hidden = another_tab(page)
    hidden.keyboard.down("1")
    down(page, "1")
    hidden.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
    down(page)
    page.keyboard.press("d")
    says(page, "SET BET")
    says(hidden, "PRESS DEAL")
    hidden.evaluate("delete document.hidden; document.dispatchEvent(new Event('visibilitychange'))")
    says(hidden, "SET BET")


@sweep
def test_presses_are_not_played_late_by_a_suspended_server_or_a_busy_tab(page, server):
    page.keyboard.down("d")
    says(page, "SET BET")
    down(page, "DEAL")
    server.send_signal(signal.SIGSTOP)
    page.keyboard.up("d")
    page.keyboard.press("d")
    page.get_by_role("switch").click()
    page.get_by_text("has gone").wait_for()
    server.send_signal(signal.SIGCONT)
    says(page, "SET BET")
    down(page)

    # A busy tab gets its events late, with the times at which they happened.
    devtools = page.context.new_cdp_session(page)
    for kind in ("keyDown", "keyUp"):
        event = {"type": kind, "key": "d", "code": "KeyD", "timestamp": time.time() - 2}
        devtools.send("Input.dispatchKeyEvent", event)
    page.get_by_role("alert").filter(has_text="too late").wait_for()
    page.keyboard.press("5")
    assert "SET BET" in says(page, "BET 5|HELD")


@sweep
def test_the_page_says_that_the_cabinet_has_gone_and_then_reconnects(page, server, tmp_path):
    server.terminate()
    server.wait(PATIENCE)
    gone = page.get_by_role("alert").filter(has_text="has gone")
    gone.wait_for()
    for width, height in (PHONES[0], DESKTOP):
        page.set_viewport_size({"width": width, "height": height})
        assert is_within(gone.bounding_box(), width, height)
    page.keyboard.press("d")
    with start(tmp_path, f"--port={urlsplit(page.url).port}") as again:
        try:
            gone.wait_for(state="hidden")
            says(page, "PRESS DEAL")
        finally:
            again.terminate()


@sweep
def test_power_off_says_what_is_true_in_a_browser(page):
    for name, then in (("m", "PLAYERS"), ("ArrowUp", ">POWER OFF"), ("Enter", "POWER OFF?")):
        page.keyboard.press(name)
        says(page, then)
    page.keyboard.down("5")
    assert "30" not in says(page, "TO PLAY ON")
    page.keyboard.up("5")
    for words in ("Switched off", "PRESS DEAL"):
        page.get_by_text("Power", exact=True).click()
        says(page, words)


@sweep
def test_enter_is_deal_unless_the_keyboard_has_chosen_another_button(page):
    for words in ("Switched off", "PRESS DEAL"):
        page.get_by_text("Power", exact=True).click()
        says(page, words)
    page.keyboard.press("Enter")
    says(page, "SET BET")

    key(page, "4").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    says(page, "BET 5")
    key(page, "5").click()
    page.keyboard.press("Enter")
    says(page, "BANK 495")

    key(page, "2").evaluate("button => button.click()")  # as a screen reader does
    says(page, "HELD")
    page.get_by_role("switch", name="Power").press("Space")
    says(page, "Switched off")


@sweep
def test_l_holds_the_next_key_for_a_while_and_q_says_how_to_leave(page):
    page.keyboard.press("d")
    says(page, "SET BET")
    page.keyboard.type("l4")
    says(page, "BET 5")  # only repeating gets there
    down(page)
    page.keyboard.press("q")
    page.get_by_role("alert").filter(has_text="Close this tab").wait_for()


def is_within(box, width, height):
    return 0 <= box["x"] <= width - box["width"] and 0 <= box["y"] <= height - box["height"]


def has_pixels(page, width, height):
    """Wait until the picture has been painted at this size."""
    script = "([w, h]) => picture.naturalWidth == w && picture.naturalHeight == h"
    deadline = time.monotonic() + PATIENCE
    while not page.evaluate(script, [width, height]):
        assert time.monotonic() < deadline


@sweep
def test_on_a_phone_the_picture_fills_the_window_and_the_lcd_is_one_tap_away(page):
    swap = page.get_by_role("button", name="Show the LCD")
    for width, height in PHONES:
        page.set_viewport_size({"width": width, "height": height})
        has_pixels(page, width, height)
        whole = {"x": 0, "y": 0, "width": width, "height": height}
        assert page.locator("#picture").bounding_box() == whole
        swap.tap()
        assert page.locator("#picture").is_hidden()
        assert is_within(page.locator("#lcd").bounding_box(), width, height)
        boxes = "buttons => buttons.map((button) => button.getBoundingClientRect().toJSON())"
        for box in page.locator("button").evaluate_all(boxes):
            assert is_within(box, width, height)
            assert min(box["width"], box["height"]) >= 44
        scrolled = page.locator("html").evaluate("html => [html.scrollWidth, html.scrollHeight]")
        assert scrolled == [width, height]
        swap.tap()
    zooms = "parts => parts.some((part) => getComputedStyle(part).touchAction === 'auto')"
    assert not page.locator("html, body *").evaluate_all(zooms)


def test_the_page_shows_the_renderers_own_pixels_above_the_lcd(page):
    page.set_viewport_size({"width": 1280, "height": 800})
    cabinet = Cabinet("cabinet.games=poker")
    cabinet.press("DEAL")
    expected = Painter((800, 480)).paint(cabinet.frame, 0).image
    script = """() => {
        const canvas = Object.assign(document.createElement("canvas"), { width: 800, height: 480 });
        canvas.getContext("2d").drawImage(document.getElementById("picture"), 0, 0);
        return canvas.toDataURL().split(",")[1];
    }"""
    key(page, "DEAL").click()
    deadline = time.monotonic() + PATIENCE
    while (
        Image.open(io.BytesIO(base64.b64decode(page.evaluate(script)))).convert("RGB") != expected
    ):
        assert time.monotonic() < deadline
    picture, lcd = (page.locator(name).bounding_box() for name in ("#picture", "#lcd"))
    assert picture["y"] + picture["height"] < lcd["y"]


def test_what_the_picture_draws_can_be_tapped_on_a_phone(page):
    size, cabinet = (390, 664), Cabinet("cabinet.games=poker")
    page.set_viewport_size({"width": size[0], "height": size[1]})
    has_pixels(page, *size)

    def tap(words, then):
        """The rig is taken to the same page, to tell where things are drawn."""
        pieces = compose.pieces(Layout(*size), cabinet.frame)
        piece = next(one for one in pieces if one.image.info.get("words") == words)
        drawn = page.evaluate("picture.src")
        page.touchscreen.tap(piece.x, piece.y)
        says(page, then)
        while page.evaluate("picture.src") == drawn:
            time.sleep(0.02)

    tap("Press DEAL", "SET BET")
    cabinet.press("DEAL")
    tap("MENU", "PLAYERS")
    cabinet.press("MENU")
    tap("LEARN", "HOW TO PLAY")


@sweep
def test_the_browser_steers_types_a_name_and_gives_a_screen_reader_the_whole_page(page):
    for name, then in (("m", ">PLAYERS"), ("Enter", ">GUEST"), ("ArrowDown", ">NEW PLAYER")):
        page.keyboard.press(name)
        says(page, then)
    page.keyboard.press("Enter")
    says(page, "PRESS 2")
    for name in ("P", "h", "i", "q", "Backspace", "l"):
        page.keyboard.press(name)
    says(page, r"P H I\[L\]")
    page.keyboard.press("Enter")
    says(page, "PHIL 500")
    steps = [("m", ">PLAYERS"), ("ArrowDown", ">GAMES"), ("ArrowDown", ">LEARN"), ("d", ">HOW")]
    for name, then in [*steps, ("d", r"You are dealt five[\s\S]*Two pair"), ("Escape", ">HOW")]:
        page.keyboard.press(name)
        says(page, then)


@sweep
def test_a_stray_p_cuts_no_power_but_holding_it_does(page):
    page.keyboard.type("JP")
    page.get_by_role("alert").filter(has_text="Hold P").wait_for()
    page.keyboard.press("d")
    says(page, "SET BET")
    page.keyboard.down("p")
    says(page, "Switched off")
    page.keyboard.up("p")
    page.keyboard.press("p")
    says(page, "PRESS DEAL")
