feltwork_game(forked)
