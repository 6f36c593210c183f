"""The bots' world on a page: ByteFall's lane and screen saver, and Byterrium."""
