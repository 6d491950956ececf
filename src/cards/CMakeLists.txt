feltwork_library(cards
  SOURCES card.cpp claim.cpp deck.cpp holdings.cpp sorting.cpp steps.cpp team.cpp trick_rules.cpp tricks.cpp zone.cpp
  USES feltwork_rules)
