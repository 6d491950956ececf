add_library(test_programs STATIC support/programs.cpp support/running.cpp)
target_include_directories(test_programs PUBLIC ${PROJECT_SOURCE_DIR})

add_library(test_support STATIC support/practice_table.cpp support/sketch.cpp)
target_compile_definitions(test_support PUBLIC
  FELTWORK_PROGRAM="${PROJECT_BINARY_DIR}/feltwork" FELTWORK_SOURCE="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC feltwork_bundled test_programs)

# Speaks to a running host; the benchmarks use it too.
add_library(test_client STATIC support/client.cpp support/host.cpp)
target_link_libraries(test_client PUBLIC test_support OpenSSL::SSL)
target_compile_options(test_client PRIVATE ${FELTWORK_COLD_OPTIONS})
add_dependencies(test_client feltwork)

feltwork_test(world SOURCES world/tree_test.cpp world/view_test.cpp USES feltwork_world)
feltwork_test(rules SOURCES rules/flow_test.cpp rules/generator_test.cpp USES feltwork_rules)
feltwork_test(dhg
  SOURCES dhg/errors_test.cpp dhg/flows_test.cpp dhg/language_test.cpp dhg/limits_test.cpp dhg/measures_test.cpp dhg/mutation_test.cpp
          dhg/objects_test.cpp dhg/secrets_test.cpp dhg/things_test.cpp
  USES test_support)
feltwork_test(docs SOURCES docs/docs_test.cpp USES test_support feltwork_studio)
feltwork_test(cards HOT
  SOURCES cards/claim_test.cpp cards/guessing_test.cpp cards/hidden_cards_test.cpp cards/solver_test.cpp cards/trick_bot_test.cpp
          cards/trick_rules_test.cpp
  USES test_support)
feltwork_test(pieces SOURCES pieces/tactics_test.cpp USES test_support)
feltwork_test(store SOURCES store/store_test.cpp USES test_support)
feltwork_test(table SOURCES table/commit_test.cpp table/editions_test.cpp table/lobby_test.cpp table/play_test.cpp
  table/thinking_test.cpp USES test_support)
feltwork_test(games HOT SOURCES games/every_game_test.cpp games/fair_bots_test.cpp games/secrecy_test.cpp USES test_support)
feltwork_test(bots SOURCES bots/contest_test.cpp bots/search_test.cpp USES test_support)
feltwork_test(net SOURCES net/net_test.cpp net/openapi_test.cpp USES feltwork_net test_support)
feltwork_test(agents SOURCES host/events_test.cpp host/topics_test.cpp USES test_client)
feltwork_test(stations SOURCES host/mat_test.cpp host/stations_test.cpp USES test_client)
feltwork_test(host
  SOURCES host/api_test.cpp host/bots_test.cpp host/commands_test.cpp host/durability_test.cpp host/lint_test.cpp
          host/live_change_test.cpp host/socket_test.cpp host/studio_test.cpp
  USES test_client)

add_subdirectory(devices)
add_subdirectory(fuzz)
add_subdirectory(gadgets)
add_subdirectory(print)
add_subdirectory(vision)
add_subdirectory(real)
add_subdirectory(arena)

file(GLOB game_tests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/games/*/tests/CMakeLists.txt)
foreach(list ${game_tests})
  string(REGEX REPLACE ".*/games/([^/]+)/tests/.*" "\\1" game ${list})
  add_subdirectory(${PROJECT_SOURCE_DIR}/games/${game}/tests ${game})
endforeach()
