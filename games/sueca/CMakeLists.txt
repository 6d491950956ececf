feltwork_game(sueca)
