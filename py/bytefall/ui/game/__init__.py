"""What every game is played through: the controller, its pause, its result and its replays."""
