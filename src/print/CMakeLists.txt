find_package(PkgConfig REQUIRED)
pkg_check_modules(cairo REQUIRED IMPORTED_TARGET GLOBAL cairo)
pkg_check_modules(rsvg REQUIRED IMPORTED_TARGET librsvg-2.0)

feltwork_library(print
  SOURCES artwork.cpp canvas.cpp card_art.cpp courts.cpp deck.cpp fold_up.cpp french_face.cpp game_deck.cpp
          game_miniatures.cpp game_props.cpp game_texts.cpp garden.cpp harbour.cpp mat.cpp miniatures.cpp net.cpp
          paper.cpp pips.cpp prop_kit.cpp sheet.cpp stickers.cpp)
target_link_libraries(feltwork_print PRIVATE feltwork_store feltwork_surface PkgConfig::cairo PkgConfig::rsvg)
