"""The `bytefall` command."""
