feltwork_game(pilotta
  SOURCES aloud.cpp appraisal.cpp auction.cpp bid_search.cpp bot.cpp calls.cpp contract.cpp declarations.cpp knack.cpp match.cpp
          outlook.cpp pilotta.cpp play.cpp scoring.cpp
  USES feltwork_cards)
