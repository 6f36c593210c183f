"""Saves that start in the middle of a career, for the page under CPython and in a browser."""

from bytefall.career.drop.loadout import settings_for
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.save import SAVE
from bytefall.career.drop.unlocks import access
from bytefall.career.shared.save import Save
from bytefall.career.shared.storage import MemoryStorage
from bytefall.games.drop.engine import RULES
from bytefall.play.session import Session
from tests.career.drop.player import RICH, Player, at
from tests.ui.tab import Tab, text_of, walk

PLAIN_DAY = at("2026-06-01").epoch_ms  # noon, with no sale


def veteran(**fields):
    """At Lv 50, where every exploit and slot is open, and able to pay for anything."""
    return Profile(**{"welcomed": True, "xp": 5000, "purse": RICH} | fields)


def staged(profile=None, seed="test"):
    """A game of CLASSIC that is under way, to be arranged with the player's `set` and `catch`."""
    profile = profile or veteran()
    settings = settings_for(profile, access(profile), infected_bits=False)
    return Player(profile).begin(seed, **settings._asdict()).set(steps=1, drops=1)


def storage_with(start):
    """`start` is a profile, or a staged game."""
    storage = MemoryStorage()
    save = Save(SAVE, storage)
    if isinstance(start, Player):
        session = Session.new(RULES, start.state.settings, start.seed)
        session.state = start.state
        save.keep(mode := start.state.settings.mode, session)
        start = start.profile._replace(mode=mode)
    save.progress = start
    save.commit()
    return storage


def at_the_menu(start, now=PLAIN_DAY, **options):
    tab = Tab("bytefall", local=storage_with(start), now=now, **options)
    tab.press("START")
    return tab


def in_the_game(player):
    tab = at_the_menu(player)
    tab.press("RESUME")
    return tab


def play(tab, *buttons):
    """A single letter is that column's drop button."""
    for name in buttons:
        tab.press(f"Drop in column {name}" if len(name) == 1 else name)
        tab.finish_animation()


def names_starting(tab, opening):
    buttons = [node for node in walk(tab.tree) if "on_click" in node]
    names = [node.get("aria_label") or text_of(node) for node in buttons]
    return [name for name in names if name.startswith(opening)]


def press_starting(tab, opening):
    play(tab, names_starting(tab, opening)[-1])


def saved_profile(tab):
    return Save(SAVE, tab.local).progress


def heard(tab):
    return tab.last_call("device", "say")[0]
