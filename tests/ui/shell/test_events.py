from typing import NamedTuple

from bytefall.ui.shell.events import Events, on_any


class Rang(NamedTuple):
    bell: str = ""


class Knocked(NamedTuple):
    door: str = ""


def listening(*kinds):
    events, heard = Events(), []
    events.subscribe(dict.fromkeys(kinds, lambda event: heard.append(repr(event))))
    return events, heard


def test_an_event_waits_to_be_delivered_and_equal_ones_arrive_once():
    events, heard = listening(Rang, Knocked)
    for event in (Rang("a"), Knocked("a"), Rang("b"), Rang("a")):
        events.emit(event)
    assert heard == []
    events.deliver()
    assert heard == ["Knocked(door='a')", "Rang(bell='b')", "Rang(bell='a')"]


def test_what_a_listener_emits_is_delivered_in_the_same_round():
    events, heard = listening(Knocked)
    events.subscribe(on_any(lambda: events.emit(Knocked()), Rang))
    events.emit(Rang())
    events.deliver()
    assert heard == ["Knocked(door='')"]


def test_a_part_that_an_earlier_listener_closed_hears_nothing():
    events, heard = Events(), []
    events.subscribe({Rang: lambda _: close()})
    close = events.subscribe({Rang: heard.append})
    events.emit(Rang())
    events.deliver()
    assert heard == []
