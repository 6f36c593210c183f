"""Small pieces that many of ByteFall's screens share."""
