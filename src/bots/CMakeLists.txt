feltwork_library(bots
  SOURCES bot.cpp contest.cpp habits.cpp imagination.cpp playouts.cpp rate.cpp search.cpp simulation.cpp
  USES feltwork_arena feltwork_rules)
