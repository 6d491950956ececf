feltwork_library(surface SOURCES marked_cards.cpp USES feltwork_pieces feltwork_vision)
