find_package(PkgConfig REQUIRED)
add_library(test_real_table STATIC colour_film.cpp deal.cpp deck_art.cpp film.cpp filmed_deal.cpp staging.cpp watching.cpp)
pkg_check_modules(rsvg REQUIRED IMPORTED_TARGET librsvg-2.0)
target_link_libraries(test_real_table PUBLIC feltwork_scenes test_support PRIVATE PkgConfig::rsvg)
add_dependencies(test_real_table feltwork)

# The browser tests feed its video to Chromium as a camera.
add_executable(render_deal_video render_deal_video.cpp)
target_link_libraries(render_deal_video PRIVATE test_real_table)
set_target_properties(render_deal_video PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

feltwork_test(real
  SOURCES by_hand_test.cpp calibration_test.cpp ordinary_test.cpp pile_test.cpp reading_test.cpp whole_deal_test.cpp
  USES feltwork_devices test_client test_real_table)

feltwork_test(card_reader SOURCES card_reader_test.cpp USES test_real_table PkgConfig::cairo hwy::hwy)
if(FELTWORK_WEB)
  target_compile_definitions(test_card_reader PRIVATE FELTWORK_WASM="${PROJECT_BINARY_DIR}/wasm/vision.wasm")
  add_dependencies(test_card_reader vision_wasm)
endif()
