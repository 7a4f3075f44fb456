import pytest

from appliance.chance.generators import GENERATORS, Generator, Lcg32, Lfsr7, Lfsr16, Strong
from appliance.cli import main
from appliance.games.catalogue import GAMES
from appliance.panel.keys import Key
from tests.rig import Cabinet, VirtualClock


class Scripted(Generator):
    seeds = range(1)

    def __init__(self, *outputs):
        self.outputs = list(outputs)

    def output(self):
        return self.outputs.pop(0)


def test_a_byte_picks_one_of_52_only_when_under_208():
    assert Scripted(208, 255, 207).below([52]) == [51]


def test_a_range_wider_than_one_output_is_picked_from_several():
    assert Scripted(255, 255, 1, 2).below([312]) == [258]


def test_strong_resumes_from_its_register_and_stirs_in_os_entropy():
    def first_bytes(entropy):
        generator = Strong(7)
        generator.power_on(entropy)
        return [Strong(generator.state).output(), *(generator.output() for _ in range(8))]

    assert first_bytes(b"a") == first_bytes(b"a") != first_bytes(b"b")
    assert first_bytes(b"a")[0] == first_bytes(b"a")[1]


@pytest.mark.parametrize(
    ("name", "seed", "outputs"),
    [
        (
            "lcg32",
            "0x1337D00D",
            "C46EB208 B3C52DC7 661E907A B576E591 3E1961BC 0C05D1EB AA513E4E 57003155",
        ),
        ("lfsr16", "0xACE1", "50 81 C0 DA 6D 15 E7 71"),
        ("lfsr7", "1", "40 20 10 08 04 02 41 60"),
    ],
)
def test_each_generator_gives_its_known_first_outputs(command, name, seed, outputs):
    assert command("rng", name, "--seed", seed).out.split() == outputs.split()


def test_raw_outputs_are_little_endian_bytes(capsysbinary):
    assert main(["rng", "lcg32", "--raw", "--count", "2"]) == 0
    assert capsysbinary.readouterr().out == bytes.fromhex("08B26EC4 C72DC5B3")


@pytest.mark.parametrize(("kind", "period"), [(Lfsr16, 32_767), (Lfsr7, 127)])
def test_the_shift_registers_have_their_known_periods(kind, period):
    generator, steps = kind(kind.first_seed), 1
    while generator.output() is not None and generator.state != kind.first_seed:
        steps += 1
    assert steps == period


def test_lcg32_has_the_full_period():
    """Modulo a power of two, a full period in the low three bits means one in all (Hull-Dobell)."""
    generator = Lcg32(0)
    assert {generator.output() % 8 for _ in range(8)} == set(range(8))


@pytest.mark.parametrize(("kind", "stuck"), [(Lfsr16, {0, 0xFFFF}), (Lfsr7, {0})])
def test_no_seed_or_stir_leaves_a_register_stuck(kind, stuck):
    for register in stuck:
        forced = kind(1)
        forced.state = register
        forced.output()
        assert forced.state == register
    for seed in [*range(130), *range(0xFFFC, 0x10003)]:
        generator = kind(seed)
        for ticks in range(130):
            assert generator.state not in stuck
            generator.tick([0.0])
            generator.press(0.0, ticks)


def test_ticks_and_presses_stir_each_generator_in_its_own_way():
    lcg, lfsr16, lfsr7 = Lcg32(0x1337D00D), Lfsr16(0xACE1), Lfsr7(1)
    for generator in (lcg, lfsr16, lfsr7):
        generator.tick([0.0])
        generator.press(0.0, 40)
    assert (lcg.state, lfsr16.state, lfsr7.state) == (0xC46EB208, 0xACE0, 41)


@pytest.mark.parametrize("generator", [*GENERATORS, "classic"])
@pytest.mark.parametrize("game", GAMES)
def test_one_boot_after_another_with_identical_timing_deals_different_cards(generator, game):
    cabinet = Cabinet(
        f"cabinet.generator={generator}", f"cabinet.games={game}", "blackjack.penetration=0"
    )
    deals = []
    for boot in range(4):
        while cabinet.purse.rounds == boot:
            cabinet.press(
                Key.DEAL
                if "DEAL" in cabinet.lit and Key.DEAL not in cabinet.frame.to_hold
                else Key.TWO
            )
        deals.append(cabinet.saved.player.last_rounds[-1].cards["player"])
        cabinet.cut_power()
        cabinet.clock = VirtualClock()
        cabinet.power_on()
    assert len(set(deals)) == 4
    classic = {"ten-point": "lfsr16", "hundred-point": "lfsr7"}.get(game, "lcg32")
    assert list(cabinet.saved.chance) == [classic if generator == "classic" else generator]
