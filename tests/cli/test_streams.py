import shlex
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs Linux's full device")


def in_a_shell(words):
    command = f"{shlex.quote(sys.executable)} -m bytefall.cli {words}"
    return subprocess.run(["sh", "-c", command], capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("export bloxorz >/dev/full", "No space left on device"),
        ("--help >/dev/full", "No space left on device"),
        ("export bloxorz >&-", "standard output is closed"),
        ("advise --level easy <&-", "standard input is closed"),
        ("simulate tron - <&-", "standard input is closed"),
    ],
)
def test_a_stream_that_cannot_be_used_gives_one_line_and_2(words, cause):
    done = in_a_shell(words)

    assert (done.returncode, done.stderr) == (2, f"bytefall: {cause}\n")


@pytest.mark.parametrize("words", ["export bloxorz >/dev/full 2>&1", "replay nonsense 2>&-"])
def test_with_nowhere_to_complain_the_exit_code_still_tells(words):
    done = in_a_shell(words)

    assert (done.returncode, done.stdout) == (2, "")
