feltwork_game(courtiers)
