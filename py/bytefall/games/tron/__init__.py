"""TronSolitare: a streak that never shrinks collects bonuses until its score wins."""
