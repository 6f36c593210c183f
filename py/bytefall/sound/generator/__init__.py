"""Writes a song from its code.

A code must name the same song for ever. So the order of the random draws, and every table that is
drawn from, is fixed once released: a change that would alter a song goes into a copy of the
generator under the next version, beside this one in `composer.VERSIONS`.
"""
