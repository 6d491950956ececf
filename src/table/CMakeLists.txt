find_package(spdlog REQUIRED)

feltwork_library(table
  SOURCES advance.cpp agenda.cpp answer.cpp archive.cpp by_hand.cpp catalog.cpp company.cpp creation.cpp editions.cpp
          eye.cpp fields.cpp live.cpp real_cards.cpp game_folder.cpp game_texts.cpp loop.cpp moves.cpp outlook.cpp record.cpp recording.cpp seating.cpp secrets.cpp
          settings.cpp state.cpp table.cpp tables.cpp undo.cpp watchers.cpp
          bodies.cpp feed.cpp mat.cpp motion.cpp picture_relay.cpp topics.cpp meanings.cpp senses.cpp study.cpp
          camera_answer.cpp expectation.cpp ordinary_deck.cpp pile.cpp scanner.cpp
          hints.cpp pace.cpp review.cpp search_queue.cpp slow_answer.cpp thought.cpp
          drawings.cpp level.cpp level_shelf.cpp
          devices/admissions.cpp devices/asking.cpp devices/device.cpp devices/devices.cpp devices/outputs.cpp
          devices/pointing.cpp devices/readings.cpp devices/roster.cpp devices/speakers.cpp
  USES feltwork_arena feltwork_bots feltwork_devices feltwork_rules feltwork_store feltwork_surface spdlog::spdlog)
