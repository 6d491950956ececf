// Everything about one table that its journal holds, as a value, and the inputs that change it.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "rules/game.h"

namespace feltwork::table {

using Millis = std::int64_t;  // a length of time, or a time since 1970
using Version = std::int64_t;

struct Input {
  std::string kind;
  json::object body;
  Millis time = 0;
  std::string source = "client";  // or "bot", "clock", "chance", "sensor" or "host"
  std::string actor;              // the fingerprint of a client's token
  std::string id;                 // the client's own name for the request
  world::Seats present = 0;       // for an undo or a stand-in: who has a device connected
};

struct State {
  Version version = 0;
  rules::Game game{nullptr, {}};  // /game: hashed, and rewound by an undo
  world::Tree table;              // /table: never rewound

  // Rules that the owner has accepted, and that wait for the match to come to a place where they fit.
  rules::SharedDefinition coming;

  // /game as it was before each person's last move, for as long as that can be taken back.
  std::map<world::Seat, world::Tree> checkpoints;

  const world::Node& settings() const { return table[world::root]; }
  std::string_view status() const { return settings().text("status"_n); }
  std::int64_t prompt_number() const { return settings().integer("prompt"_n); }
  bool paused() const { return settings().has("paused"_n); }
  std::optional<world::NodeId> vote() const { return table.find_child(world::root, "vote"_n); }

  // Whether moves are being taken: the match is on, and neither paused nor voting.
  bool in_play() const { return status() == "playing" && !paused() && !vote(); }

  rules::Generator generator() const {
    return rules::Generator{settings().text("seed"_n),
                            static_cast<std::uint64_t>(settings().integer("drawn"_n))};
  }

  // Chance that draws nothing from the game's, and is the same for as long as the prompt is open.
  rules::Generator generator_for(std::string_view purpose, world::Seat seat) const;

  int seat_count() const { return rules::seat_count(game.tree()); }
  world::NodeId seat_node(world::Seat seat) const { return table.child(world::root, "seat"_n, seat); }
  const world::Node& seat(world::Seat seat) const { return table[seat_node(seat)]; }

  // The seats that people are playing themselves.
  world::Seats people() const;

  // Those of them who have no phone.
  world::Seats guests() const;

  // The station that is shown the camera's picture.
  std::optional<world::NodeId> picture_screen() const;

  bool is_owner(std::string_view actor) const;
  bool is_station(std::string_view actor) const;
  world::Viewer seat_of(std::string_view actor) const;

  // Refuses a token that is not one of this table's. No token at all is a spectator's.
  void check_token(std::string_view actor) const;

  // Each refuses unless what it names holds.
  world::Seat own_seat(std::string_view actor) const;
  void require_token(std::string_view actor) const;
  void require_status(std::string_view wanted) const;
  void require_in_play() const;
};

// Follows each seat's `mark`, the version of its last move, after an input or a stored record.
void keep_checkpoints(State& state, const world::Tree& game_before);

}  // namespace feltwork::table
