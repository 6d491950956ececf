feltwork_library(bots SOURCES bot.cpp simulation.cpp USES feltwork_arena feltwork_rules)
