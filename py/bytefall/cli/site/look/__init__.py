"""Turns the tables of `ui/look` into style sheets and pictures."""
