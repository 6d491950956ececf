feltwork_game(eights)
