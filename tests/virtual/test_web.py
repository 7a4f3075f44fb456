"""`cabinet play --web` as a real process, with a real Chromium in front of it."""

import http.client
import json
import os
import re
import signal
import subprocess
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from appliance.panel.glyphs import GLYPHS
from appliance.virtual.rom import ROM
from tests.browser import CHROMIUM
from tests.terminal import CABINET, PATIENCE


@pytest.fixture
def address(tmp_path):
    words = ["play", "--web", "--config=/dev/null", f"--eeprom={tmp_path}/eeprom"]
    words += ["--set=cabinet.delay_scale=0", "--set=cabinet.games=poker"]
    with subprocess.Popen([*CABINET, *words], stdout=subprocess.PIPE, text=True) as server:
        yield server.stdout.readline().split()[-1]
        server.send_signal(signal.SIGTERM)
        assert server.wait(PATIENCE) == 0


def test_only_its_own_page_is_listened_to(address):
    own = urlsplit(address).netloc
    assert own.startswith("127.0.0.1:")
    press = json.dumps({"key": "deal", "down": False})

    def status(method, path, body=None, **headers):
        with closing(http.client.HTTPConnection(own)) as connection:
            connection.request(
                method,
                path,
                body,
                {name.replace("_", "-"): value for name, value in headers.items()},
            )
            return connection.getresponse().status

    ours = {"Origin": f"http://{own}"}
    assert (status("GET", "/"), status("POST", "/key", press, **ours)) == (200, 204)
    assert status("GET", "/", Host="rebound.example") == 403
    assert status("GET", "/events", Origin="http://other.example") == 403
    assert status("POST", "/key", press) == 403
    assert status("POST", "/key", press, Origin="null") == 403
    assert status("POST", "/key", Content_Length="257", **ours) == 413
    assert status("GET", "/../web.py") == 404
    for body in (
        b"",
        b"\xff",
        b"[" * 250,
        b'{"key": "9", "down": true}',
        b'{"key": "1", "down": 1}',
    ):
        assert status("POST", "/key", body, **ours) == 400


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
    with browser.new_context(has_touch=True) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.goto(address)
        says(page, "PRESS DEAL")
        yield page
        assert errors == []


def says(page, words):
    """Wait for what a screen reader would be told, and give all of it."""
    status = page.get_by_role("status").filter(has_text=re.compile(words))
    return status.text_content()


def key(page, name):
    return page.get_by_role("button", name=name, exact=True)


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


def test_a_round_by_mouse_touch_and_keyboard_through_a_reload_and_a_power_cut(page):
    assert (cell(page, 0, 0), cell(page, 0, 7)) == (GLYPHS["♠"], ROM["P"])
    assert lit(page) == ["MENU", "DEAL"]
    key(page, "DEAL").click()
    says(page, "SET BET")
    key(page, "5").tap()
    says(page, "BET 5")
    page.keyboard.press("Enter")
    says(page, "BANK 495")
    page.keyboard.press("2")
    hand = says(page, "- HLD - - -")
    assert re.search("spades|hearts|diamonds|clubs", hand)

    page.reload()
    assert says(page, "HLD") == hand
    page.get_by_role("switch").click()
    says(page, "Switched off")
    assert (lit(page), cell(page, 0, 0)) == ([], bytes(8))
    page.get_by_role("switch").click()
    assert says(page, "HLD") == hand
    page.keyboard.press("Space")
    says(page, "WIN|LOSE|BET BACK")


def test_a_key_stays_down_while_held_and_sounds_the_piezo(page):
    page.evaluate("""() => {
        const { set } = Object.getOwnPropertyDescriptor(AudioParam.prototype, "value");
        window.heard = [];
        Object.defineProperty(AudioParam.prototype, "value", {
            set(value) { heard.push(value); set.call(this, value); },
        });
    }""")
    page.keyboard.press("d")
    says(page, "SET BET")
    key(page, "4").hover()
    page.mouse.down()
    says(page, "BET 5")  # only repeating gets there
    assert page.locator(".down").all_text_contents() == ["4"]
    assert 2093 in page.evaluate("heard")
    page.reload()
    says(page, "BET 5")
    assert page.locator(".down").count() == 0
