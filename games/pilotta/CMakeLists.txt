feltwork_game(pilotta
  SOURCES aloud.cpp auction.cpp bot.cpp contract.cpp declarations.cpp match.cpp pilotta.cpp play.cpp scoring.cpp
  USES feltwork_cards)
