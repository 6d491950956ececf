feltwork_library(pieces SOURCES board.cpp dice.cpp functions.cpp USES feltwork_cards)
