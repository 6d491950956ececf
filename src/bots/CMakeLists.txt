feltwork_library(bots SOURCES bot.cpp simulation.cpp USES feltwork_rules)
