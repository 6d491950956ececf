feltwork_library(surface
  SOURCES calibration.cpp camera.cpp knocks.cpp marked_cards.cpp places.cpp reader.cpp real_pieces.cpp surface.cpp throwers.cpp viewpoint.cpp
          ordinary_cards.cpp track.cpp verdict.cpp votes.cpp
  USES feltwork_pieces feltwork_vision)
