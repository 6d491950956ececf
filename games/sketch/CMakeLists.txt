feltwork_game(sketch)
