"""Sound as data, which the glue schedules on the audio clock."""
