"""The pieces that screens are made of: plain functions of data."""
