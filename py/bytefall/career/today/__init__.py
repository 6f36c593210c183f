"""What all the games have in common from day to day: dailies, medals, the streak and rallies."""
