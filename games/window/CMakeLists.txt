feltwork_game(window)
