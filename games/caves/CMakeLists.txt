feltwork_game(caves)
