feltwork_library(cards
  SOURCES card.cpp claim.cpp deck.cpp functions.cpp holdings.cpp notices.cpp real.cpp renounce.cpp solver.cpp sorting.cpp trick_bot.cpp steps.cpp tags.cpp
          team.cpp trick_rules.cpp tricks.cpp zone.cpp
  USES feltwork_rules)
