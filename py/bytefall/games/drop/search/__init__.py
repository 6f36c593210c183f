"""Looking ahead: a fast copy of the drop, a judge of boards and the bots that use both."""
