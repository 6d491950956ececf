feltwork_game(counter)
