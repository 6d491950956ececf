feltwork_library(bots SOURCES bot.cpp contest.cpp rate.cpp simulation.cpp USES feltwork_arena feltwork_rules)
