find_package(hwy REQUIRED)

feltwork_library(cards
  SOURCES card.cpp claim.cpp course.cpp contest.cpp dealer.cpp deck.cpp functions.cpp guessing.cpp holdings.cpp knack.cpp notices.cpp payoff.cpp playout.cpp real.cpp
          renounce.cpp review.cpp solver.cpp sorting.cpp steps.cpp tags.cpp team.cpp trick_bot.cpp trick_rules.cpp trick_search.cpp
          tricks.cpp zone.cpp
  USES feltwork_rules)
target_link_libraries(feltwork_cards PRIVATE hwy::hwy)

# Whatever is not inlined into a playout is built for the oldest processor.
set_source_files_properties(playout.cpp PROPERTIES COMPILE_OPTIONS "-mllvm;-inline-threshold=2000")
