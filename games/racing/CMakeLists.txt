feltwork_game(racing)
