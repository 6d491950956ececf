find_package(PkgConfig REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET GLOBAL bullet)
pkg_check_modules(box2d REQUIRED IMPORTED_TARGET GLOBAL box2d)

feltwork_library(arena
  SOURCES arena.cpp bot_drivers.cpp car.cpp car_driver.cpp figure.cpp follower.cpp forklift_driver.cpp frames.cpp functions.cpp
          glance.cpp gunnery.cpp happenings.cpp limb.cpp marking.cpp marksman.cpp meetings.cpp pane.cpp physics.cpp placing.cpp pushback.cpp scene.cpp tags.cpp
          tabletop.cpp tracks.cpp twin.cpp
          cutting.cpp drawing.cpp mat_print.cpp walls.cpp
          page/builtins.cpp page/cutout.cpp page/flatland.cpp page/guard.cpp page/laying.cpp page/page.cpp page/thing.cpp page/tilter.cpp
  USES feltwork_rules feltwork_surface)
target_link_libraries(feltwork_arena PRIVATE PkgConfig::box2d PkgConfig::bullet)
