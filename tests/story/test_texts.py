from collections import Counter

import pytest

from bytefall.career.drop.profile import Story
from bytefall.games.drop.story_keys import LAST_FILE, SEASONS
from bytefall.kit.errors import BadInput
from bytefall.story import library
from bytefall.story.pacing import beat_of, times_of
from bytefall.story.proofs import check_texts, read_texts
from bytefall.story.script import Line, Piece, read_script

EVERYTHING = Story(begun=True, files=LAST_FILE, asides=dict(library.ASIDES))


def test_the_texts_pass_the_builds_checks():
    assert check_texts(read_texts()) is None
    assert len(set(library.file_titles())) == 54


def test_ghosts_has_18_files_and_19_messages():
    kinds = Counter(piece.kind for file in SEASONS[0].files for piece in library.delivery(file))
    calls = kinds["call"] + kinds["voicemail"]

    assert (kinds["file"], kinds["im"], calls, kinds["email"]) == (18, 11, 4, 4)


def test_each_voice_keeps_its_rule():
    def said_by(sender, *kinds):
        return [
            " ".join(line.text for line in piece.lines if not line.mine)
            for piece in library.messages(EVERYTHING)
            if piece.sender == sender and piece.kind in kinds
        ]

    fluent = [*said_by("HALCYON", "email"), *said_by("UNKNOWN NUMBER", "call", "voicemail")]
    assert len(fluent) == 5
    assert [said for said in [*fluent, *said_by("JONAH", "im")] if "?" in said] == []
    assert [said for said in said_by("MOTH", "im") if "?" not in said] == []
    assert [said for said in said_by("TOLL", "im", "email") if "Customer" not in said] == []


def test_a_script_is_moments_headings_and_lines():
    script = read_script("x", "# note\n@ 1\n\n== im | ANN\n[09:05] hi\n> [09:06] <b>who?</b>\r\n")

    lines = Line("hi", time="09:05"), Line("<b>who?</b>", mine=True, time="09:06")
    assert script == {"1": (Piece("x/1/0", "im", "ANN", "", lines),)}
    assert times_of(script["1"][0]) == ("09:05", "09:06")


@pytest.mark.parametrize(
    ("name", "old", "new", "fault"),
    [
        ("ghosts", "== im | MOTH", "== sms | MOTH", r"ghosts.txt, line \d+: 'sms' is not one of"),
        ("ghosts", " | AUDIT QUERY 0931", "", r"looks like == file \| SENDER \| TITLE"),
        ("ghosts", "@ 2\n", "@ 1\n", "a name that has not been used"),
        ("ghosts", "@ season", "stray words", "must come before any words"),
        ("ghosts", "BITFLIP", "it", "introduces BITFLIP, but nobody mentions it"),
        ("ghosts", "you actually opened one", "it's MOTH", "names MOTH before file 9"),
        ("ghosts", "you actually opened one", "a" * 1000, "1 to 900 letters"),
        ("ghosts", "PROOF OF LIFE", "", "chapters with 3 lines"),
        ("trace", "@ 12", "@ 13", "@ 1 to @ 12 in order"),
        ("four", "== file | THE ARCHIVE | OVERLEAF", "== call | X", "@ 7 must hold a file"),
        ("between", "@ away", "@ gone", "@ away must hold im"),
        ("between", "[01:12]", "[25:12]", "a time looks like"),
        ("inbox", "@ 18", "@ 19", "must be 0 or a file of GHOSTS"),
    ],
)
def test_a_slip_is_named_with_its_place(name, old, new, fault):
    texts = read_texts()
    with pytest.raises(BadInput, match=fault):
        check_texts(texts | {name: texts[name].replace(old, new, 1)})


def test_a_message_waits_as_long_as_it_would_take_to_write():
    lines = Line("ab"), Line("ab"), Line("ab", mine=True), Line("a" * 500)
    beats = [beat_of(Piece("x", "im", "ANN", "", lines), at) for at in range(4)]

    assert [beat.ms for beat in beats] == [940, 478, 940, 2800]
    assert [beat.closing for beat in beats] == ["chime", "chime", "sent", "chime"]


def test_a_call_runs_at_about_150_words_a_minute():
    call = library.delivery(6)[1]
    beats = [beat_of(call, at) for at in range(len(call.lines))]

    per_minute = 60_000 * sum(len(beat.words) for beat in beats) / sum(beat.ms for beat in beats)
    assert 135 <= per_minute <= 175
