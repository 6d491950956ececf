find_package(spdlog REQUIRED)

feltwork_library(table
  SOURCES advance.cpp agenda.cpp answer.cpp archive.cpp catalog.cpp company.cpp creation.cpp editions.cpp
          fields.cpp game_folder.cpp game_texts.cpp loop.cpp moves.cpp outlook.cpp record.cpp recording.cpp seating.cpp secrets.cpp
          settings.cpp state.cpp table.cpp tables.cpp undo.cpp watchers.cpp
  USES feltwork_bots feltwork_rules feltwork_store spdlog::spdlog)
