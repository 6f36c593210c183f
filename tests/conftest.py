import io
import json

import pytest
from hypothesis import settings

from bytefall.cli.main import main

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def pipe_in(monkeypatch):
    """Puts bytes on standard input."""

    def pipe(data):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))

    return pipe


@pytest.fixture
def bytefall(capsys):
    """Runs the command; returns its exit code, its JSON lines and its standard error."""

    def run(*arguments):
        code = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return code, [json.loads(line) for line in out.splitlines()], err

    return run
