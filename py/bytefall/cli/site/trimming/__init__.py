"""Pyodide, cut down to what the pages use. The Workshop's sandbox has it whole."""
