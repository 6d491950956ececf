feltwork_library(
    pieces SOURCES board.cpp dice.cpp functions.cpp paths.cpp sight.cpp tactics.cpp USES feltwork_cards)
