from bytefall.games.tron import autopilot
from bytefall.games.tron.engine import opening, place
from bytefall.games.tron.field import HEIGHT, TRAIL, WIDTH, Item
from bytefall.games.tron.regions import beside, flood, marked, region_of, widest_part
from bytefall.games.tron.settings import Settings


def field_of(*rows):
    """These rows at the top left, and trail everywhere else."""
    return "".join(row.ljust(WIDTH, TRAIL) for row in rows).ljust(WIDTH * HEIGHT, TRAIL)


def choice_at(head, *rows):
    return autopilot.choose(opening(Settings())._replace(field=field_of(*rows), head=head))


def test_a_flood_does_not_wrap_round_the_edge():
    free = marked(field_of("#" * 77 + ".", "."), ".")

    assert flood(beside(region_of((76, 0))), free) == region_of((77, 0))


def test_the_widest_part_leaves_out_corridors_and_smaller_rooms():
    free = marked(field_of(".......", "..##..."), ".")

    assert widest_part(free) == marked(field_of("####...", "####..."), ".")


def test_it_turns_away_from_a_dead_end():
    assert choice_at((2, 0), "..#.......", "###.......") == "R"


def test_it_takes_a_trap_sooner_than_a_skull():
    assert choice_at((4, 0), "...h#g", "....#.") == "R"


def test_it_goes_out_of_its_way_for_an_early_bonus():
    start = opening(Settings())

    assert autopilot.choose(start) == "L"
    assert autopilot.choose(place(start, (44, 11), Item("bonus", 0))) == "R"


def test_it_wins_most_games(bytefall):
    _, games, _ = bytefall("bot", "tron", "--level", "autopilot", "--games", 10, "--seed", "sample")

    assert sum(game["status"] == "won" for game in games) >= 8
