"""Spelling out a name or some initials: a letter at a time on the keys, or by typing."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase, digits
from typing import NamedTuple

from appliance.panel import intents
from appliance.panel.intents import ERASE
from appliance.panel.keys import SOFT_KEYS, Key
from appliance.panel.scene import Speller
from appliance.panel.scene_parts import Line
from appliance.panel.words import Text, text_with_key_names, worded
from appliance.ui.page import Choice, Page, Trigger, go_on
from appliance.ui.picker import Picker
from appliance.ui.state import State

LETTERS = " " + ascii_uppercase + digits
# HINT cycles through a letter's accents, so that + and - have only the plain letters to pass.
FAMILIES = "AÁÀÂÄÃÅÆ CÇČĆ DĎ EÉÈÊËĚĘ GĞ IÍÌÎÏ LŁ NÑŃŇ OÓÒÔÖÕØŐ RŘ SŠŚŞ TŤ UÚÙÛÜŮŰ YÝ ZŽŹŻ".split()  # noqa: SIM905
TYPEABLE = frozenset(LETTERS).union(*FAMILIES)


class Spelling(NamedTuple):
    """What is to be spelt, and what to do with the result."""

    headline: Line
    what: str  # such as "Name"
    finish: Callable[[State, str], State]  # takes the letters, with a space for each blank
    objection: Callable[[str], str] = lambda letters: ""  # why they cannot be used
    may_leave: bool = True


class Draft(NamedTuple):
    """What has been spelt so far."""

    letters: str  # with a space for each blank
    at: int = 0  # the index of the letter at the cursor
    is_typed: bool = False  # whether the letter at the cursor was typed, so the next goes after it
    complaint: Text = ""  # about the last thing typed

    def with_letter(self, letter: str) -> "Draft":
        """Return the draft with the letter at the cursor replaced."""
        return Draft(self.letters[: self.at] + letter + self.letters[self.at + 1 :], self.at)

    def after_typing(self, text: str) -> "Draft":
        """Return the draft after a typed character. Typing at an old name's start replaces it."""
        size = len(self.letters)
        letter = text.upper()
        if text == ERASE:
            kept = self.letters[: self.at + 1] if self.is_typed else ""
            kept = max(kept, self.letters.rstrip(), key=len)[:-1]
            return Draft(kept.ljust(size), max(0, len(kept) - 1), is_typed=bool(kept))
        if letter not in TYPEABLE:
            return self._replace(complaint=worded("Use only letters and digits", "Letters, digits"))
        if self.is_typed and self.at + 1 == size:
            return self._replace(complaint=f"At most {size} letters")
        draft = self._replace(at=self.at + 1) if self.is_typed else self
        if draft.at == 0:
            draft = Draft(" " * size)
        return draft.with_letter(letter)._replace(is_typed=draft.at > 0 or letter != " ")


def speller_page(spelling: Spelling, letters: str, state: State) -> Page:
    """Return the page on which `letters` are edited."""
    return _draft_page(spelling, Draft(letters), state)


def _draft_page(spelling: Spelling, draft: Draft, state: State) -> Page:
    """Return the speller's page for a draft.

    A draft of only blanks cannot be accepted. DEAL moves the cursor on, and finishes once it is
    past the last letter.
    """
    letters, cursor = draft.letters, draft.at

    def show(changed: Draft) -> State:
        return state.swap(partial(_draft_page, spelling, changed))

    def write(letter: str) -> State:
        return show(draft.with_letter(letter))

    def accent(letter: str) -> State:
        return show(draft.with_letter(letter)._replace(is_typed=draft.is_typed))

    def move(index: int) -> State:
        return show(Draft(letters, index))

    def typing(text: str) -> Choice:
        return go_on(text, lambda: show(draft.after_typing(text)), Trigger.TOGGLE)

    family = next((family for family in FAMILIES if letters[cursor] in family), letters[cursor])
    letter_picker = Picker(LETTERS, family[0], write, wraps=True)
    keys = letter_picker.keys({Key.ONE: ("-", -1), Key.TWO: ("+", 1)})
    keys |= Picker(family, letters[cursor], accent, wraps=True).keys({Key.HINT: ("ACCENT", 1)})
    cursor_picker = Picker(range(len(letters)), cursor, move)
    keys |= cursor_picker.keys({Key.THREE: ("<", -1), Key.FOUR: (">", 1)}, Trigger.TOGGLE)
    objection = spelling.objection(letters) if letters.strip() else _how_to_begin(spelling.what)
    if not objection:
        keys[Key.FIVE] = Choice("OK", lambda: spelling.finish(state, letters))
        has_more = letters[cursor:].strip() and Key.FOUR in keys and not draft.is_typed
        keys[Key.DEAL] = keys[Key.FOUR if has_more else Key.FIVE]
    if spelling.may_leave:
        keys[Key.MENU] = go_on("BACK", state.back)
    advice = [draft.complaint or objection or f"Spell the {spelling.what.lower()}"]
    if Key.HINT in keys and not draft.is_typed:
        advice.append("HINT adds an accent")
    prompt: Text = ""
    if draft.is_typed:  # digits are now letters, so the LCD must not invite them as keys
        for key in keys.keys() & set(SOFT_KEYS):
            keys[key] = keys[key]._replace(label="", word=keys[key].label)
        prompt = "" if objection else worded("Press DEAL when it is right", "DEAL: done")
    scene = Speller(
        spelling.headline, tuple(advice), letters, cursor, prompt=prompt, is_typed=draft.is_typed
    )
    picks = {
        intents.cursor(index): go_on("", partial(move, index)) for index in range(len(letters))
    }
    return Page(scene, keys, picks=picks, typing=typing)


def _how_to_begin(what: str) -> Text:
    return text_with_key_names(f"Spell the {what.lower()}", f"{what}: press 2")
