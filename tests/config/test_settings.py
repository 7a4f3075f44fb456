from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from appliance.config import lines
from appliance.config.schema import schema
from appliance.config.settings import build_settings, load
from tests.sweeps import samples


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "my.conf").write_bytes(
            content if isinstance(content, bytes) else content.encode()
        )
        return load(tmp_path / "my.conf")

    return read


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff[blackjack]\r\ndecks = 2\r\nsurrender = no\r\n",
        "[blackjack]\r\ndecks = 2\r\nsurrender = no\r\n".encode("utf-16"),
        "# caf\xe9\n[blackjack]\ndecks = 2\nsurrender = no".encode("cp1252"),
        "[blackjack]\ndecks = 2 # caf\xe9\nsurrender = no".encode("cp1252"),
        "\ufeff[blackjack]\ndecks = 2\nsurrender = no".encode("utf-16-be"),
        "  [ BlackJack ]  ; rules\n\tDECKS: 2\n        Surrender=OFF",
        "[blackjack]\ndecks = 2 # a pitch game\nsurrender = false; never",
        '[blackjack]\ndecks = "2"  # two\nsurrender = \u201cNo\u201d',
    ],
)
def test_settings_files_are_read_however_people_save_them(read, content):
    rules = read(content).checked().house.setups["blackjack"].tables["house"]
    assert (rules.decks, rules.surrender) == (2, False)


@pytest.mark.parametrize(
    ("name", "spellings", "value"),
    [
        ("blackjack.dealer_hits_soft_17", "yes|On|TRUE|1|'y'", True),
        (
            "blackjack.blackjack_pays",
            "3:2|3/2|3 : 2|1.5|3 to 2|3-2|3\u20132|3-to-2",
            Fraction(3, 2),
        ),
        ("blackjack.penetration", "50%|50 %|0.5|.5|0,5|50", 0.5),
        ("blackjack.max_bet", "1000|1,000|0x3E8|$1,000|£ 1000|1000€|1k|$1000.00|1000 coins", 1000),
        ("blackjack.penetration", "1|100|100%", 1),
        ("blackjack.surrender", "late|LS", True),
        ("blackjack.surrender", "none", False),
        ("blackjack.dealer_hits_soft_17", "stands|S17", False),
        ("blackjack.decks", "2 decks|2D", 2),
        ("lcd.adapter", "MCP23008|Adafruit", "mcp23008"),
        ("lcd.adapter", "PCF8574T|pcf8574a|PCF8574AT", "pcf8574"),
        ("lcd.charmap", "A02|a02", "A02"),
        ("cabinet.title", "José's Casino|Jose\u0301\u2019s Casino", "José's Casino"),
        ("cabinet.title", "E\u0301" * 20, "É" * 20),
        ("cabinet.title", "Казино 東京", "Казино 東京"),
        ("lcd.bus", "/dev/i2c-3|i2c-3|I2C3", 3),
        ("gpio.chip", "/dev/gpiochip4|gpiochip4", 4),
        ("lcd.bus_hz", "400k|400 kHz|0.4MHz|400000 Hz", 400_000),
        ("serial.baud", "115200|115.2k|115200 baud", 115_200),
        ("buttons.1", "PIN 11|pin 11 (GPIO17)|GPIO17 (header pin 11)|physical 11", 17),
        ("buttons.1", "17|GPIO17|gpio 17|BCM17|BOARD11|J8:11", 17),
        ("lamps.hint", "none|None", None),
        ("lcd.address", "0x27|0X27|27", (0x27,)),
        ("lcd.address", "0x26", (0x26,)),
        ("lcd.address", "37", (0x25,)),
        ("lcd.address", "3f|63", (0x3F,)),
        ("lcd.address", "38|0x26 or 0x38|0x26, 0x38", (0x26, 0x38)),
        ("lcd.address", "39", (0x27, 0x39)),
        ("cabinet.games", "poker, ten-point|Poker ten_point", ("poker", "ten-point")),
        ("poker.pay_table", "8/5|8:5|8-5", (8, 5)),
        ("poker.pay_table", "9/6|full|Full Pay", (9, 6)),
        ("poker.variant", "deuces-wild|Deuces Wild|deuces_wild|deuces", "deuces-wild"),
        ("poker.variant", "jacks|Jacks or Better", "jacks"),
        ("blackjack.double_on", "9-11|9 to 11|9 - 11|9,10,11|9, 10 or 11|D9", "9-11"),
        ("blackjack.double_on", "10-11|10 or 11|10/11", "10-11"),
        ("blackjack.hole_card", "none|no|ENHC|European", "none"),
        ("cabinet.owner_code", "1153|1 1 5 3|1-1-5-3", "1153"),
    ],
)
def test_values_are_read_however_people_type_them(read, name, spellings, value):
    section, key = name.split(".")
    for text in spellings.split("|"):
        assert read(f"[{section}]\n{key} = {text}").checked().values[section][key] == value, text


@pytest.mark.parametrize(
    ("content", "line", "remedy"),
    [
        ("[blackjack]\n\ndeks = 2", 3, "Did you mean decks?"),
        ("[blackjak]", 1, "Did you mean [blackjack]?"),
        ("[cabinet]\ndecks = 2", 2, "belongs under [blackjack]"),
        ("decks = 2", 1, "needs a heading"),
        ("[blackjack]\ndecks 2", 2, "key = value"),
        ("[blackjack]\ndecks =", 2, "from 1 to 8"),
        ("[blackjack]\ndecks = 2\ndecks = 3", 3, "also set on line 2"),
        ("[blackjack]\npenetration = 4.5", 2, "share of the shoe"),
        ("[blackjack]\nmax_bet = $1.000", 2, "whole number"),
        ("[blackjack]\nmax_bet = 20.50", 2, "whole number"),
        ("[blackjack]\nsurrender = early", 2, "early surrender is not a rule here"),
        ("[buttons]\n1 = pin 11 (GPIO27)", 2, "GPIO17 and GPIO27"),
        ("[blackjack]\nmax_splits = 3", 2, "max_hands limits"),
        ("[screen]\ndevice = hdmi", 2, "such as /dev/fb1, or none or auto"),
        ("[buttons]\n1 = pin 17", 2, "header pin 17 is 3V3"),
        ("[cabinet]\ndelay_scale = nan", 2, "from 0 to 10"),
        ("[blackjack]\nblackjack_pays = 6:5\nmin_bet = 12", 3, "less than half a coin"),
        ("[blackjack]\ndouble_on = 8-11", 2, "one of any, 9-11, 10-11"),
        ("[poker]\nvariant = deuces-wild\npay_table = 9/6", 3, "Full pay is 25/15/9/5/3/2"),
        ("[poker]\npay_table = 25/15/9/5/3/2", 2, "full house, flush"),
        ("[cabinet]\ntitle = A\x1b[2J", 2, r"which '\x1b' is not"),
        ("[cabinet]\ntitle = José's Casino".encode("cp1252"), 2, "Save As, and pick UTF-8"),
        ("[blackjack]\nmax_bet = £100".encode("cp1252"), 2, "Save As, and pick UTF-8"),
        ("[blackjack]\ndecks\xa0= 2".encode("cp1252"), 2, "Save As, and pick UTF-8"),
        ("[blackjack]\ndécks = 2", 2, "no setting 'décks'"),
        ("[lcd]\ncharmap = A01", 2, "A00"),
        ("[cabinet]\ntitle = The Grand Casino of Leeds", 2, "at most 20 characters, not 25"),
        ("[poker]\nvariant = joker", 2, "one of jacks, bonus"),
        ("[blackjack]\nmin_bet = 2\nblackjack_pays = 6:5", 3, "multiple of 5"),
        ("[blackjack]\nmax_bet = 4", 2, "above max_bet"),
        ("[buttons]\n1 = 12", 2, "both [buttons] 1 and [lamps] 1"),
        ("[lamps]\ndeal = BOARD5", 2, "I2C SCL"),
        ("[lamps]\ndeal = BOARD6", 2, "header pin 6 is GND"),
        ("[lamps]\n1 = 14\n[serial]\nport = /dev/serial0", 4, "serial port's TX"),
    ],
)
def test_a_mistake_gets_file_line_and_remedy(read, content, line, remedy):
    message = str(read(content).problems[0])
    assert f"my.conf, line {line}: " in message
    assert remedy in message


@pytest.mark.parametrize("key", ["h17", "s17", "dealer_stands_on_soft_17"])
def test_the_value_hits_makes_the_dealer_hit_soft_17_under_either_name_for_the_rule(read, key):
    values = read(f"[blackjack]\n{key} = hits").checked().values
    assert values["blackjack"]["dealer_hits_soft_17"] is True


def test_pins_may_be_swapped_and_an_unused_bus_frees_its_own(read):
    wiring = read("[buttons]\n1 = 27\n2 = 17\n3 = 2\n[lcd]\naddress = none").checked().wiring
    assert list(wiring.buttons.pins.values())[:3] == [27, 17, 2]


def test_a_file_over_64_kib_is_refused_at_once(read, command):
    assert read("#" * 65536).problems == ()
    assert "over 64 KiB" in command("config", "--config", "/dev/zero").err


@pytest.mark.parametrize("filler", ["1", " "])
def test_a_value_as_long_as_a_file_is_refused(read, filler):
    for name in ("[cabinet]\ndelay_scale", "[lcd]\nbus_hz", "[lcd]\naddress", "[sound]\npin"):
        assert read(f"{name} = 1{filler * 60_000}x1").problems


NAMES = [(section, key) for section in schema() for key in schema()[section]]
VALUES = st.text(max_size=12) | st.text("0123456789.,:/%xe-+ ~'\"#\u0663", max_size=7)


@settings(max_examples=samples(100, 500))
@given(st.lists(st.tuples(st.sampled_from(NAMES), VALUES), max_size=4), st.text(max_size=30))
def test_any_text_gives_settings_or_our_own_errors(pairs, tail):
    text = "".join(f"[{section}]\n{key} = {value}\n" for (section, key), value in pairs) + tail
    found = build_settings(lines.entries(text, "fuzz"))
    assert found.house.setups["blackjack"].tables["house"].ladder
    assert found.wiring.lcd.bus >= 0
    assert build_settings(lines.entries(found.as_file(), "again")).values == found.values


@pytest.mark.parametrize("section", schema())
def test_a_value_past_the_limit_is_refused_before_any_pattern_sees_it(command, section):
    for key in schema()[section]:
        said = command("config", "--set", f"{section}.{key}=9{' ' * 60_000}x")
        assert (said.status, "at most 1000 characters" in said.err) == (2, True)


@pytest.mark.parametrize(
    "line",
    [
        "owner_code == 1234",
        "owner_code = = = = = = = = = = = = = = = = 1234",
        "owner_code = .1234",
        "owner_code = 12346",
        "owner_code 1234",
        "owner_code 1234 = yes",
        "owner_code =\n1234",
        "1234 = owner_code",
        "[1234]",
        "delay_scale = 1 owner_code = 1234",
        "title = Happy birthday to you owner_code = 1234",
    ],
)
def test_a_mistake_near_the_owners_code_never_shows_it(read, line):
    problem = read(f"[cabinet]\n{line}").problems[-1]
    assert "234" not in f"{problem.problem} {problem.rows}"
    assert "234" not in str(problem).partition("my.conf")[2]


@pytest.mark.parametrize("flag", ["cabinet.owner_code==1234", "cabinet.owner=1234", "code 1234"])
def test_a_mistake_in_a_set_flag_never_shows_the_owners_code(flag):
    (problem,) = load(overrides=[flag]).problems
    assert "234" not in f"{problem} {problem.rows}"


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("Mum\u2026 it\u2019s yours", "Mum... it's yours"),
        ("\u201eHans\u201c \u2011 \u00abLe Bar\u00bb", '"Hans" - "Le Bar"'),
        ("Win\u203c 3\u00d77 \u2022 \ufb01n", "Win!! 3x7 * fin"),
        ("Ca\u00adsi\u200bno\u202f\u2660\ufe0f", "Casino ♠"),
    ],
)
def test_a_title_as_a_phone_types_it_has_only_marks_that_the_lcd_has(read, typed, title):
    assert read(f"[cabinet]\ntitle = '{typed}'").checked().house.title == title


@pytest.mark.parametrize(
    ("variant", "typed"),
    [
        ("triple-double-bonus", "800/50/800/160/400/80/50/9/7/4/2/1/1"),
        ("triple-double-bonus", "800/50/800/400/160/80/50/9/7/4/2/1/1"),
        ("triple-double-bonus", "800/800/400/160/80/50/50/9/7/4/2/1/1"),
        ("double-double-bonus", "800/400/160/160/80/50/50/9/6/4/3/1/1"),
        ("double-bonus", "800/160/80/50/50/10/7/5/3/1/1"),
        ("bonus", "800/80/50/40/25/8/5/4/3/2/1"),
        ("bonus-deluxe", "800/80/50/9/6/4/3/1/1"),
    ],
)
def test_a_pay_table_listed_by_size_is_the_same_machine(variant, typed):
    def machine(table):
        settings = load(overrides=[f"poker.variant={variant}", f"poker.pay_table={table}"])
        return settings.checked().house.setups["poker"].tables["house"]

    assert machine(typed) == machine("full")
