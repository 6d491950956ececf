// What a table's eye and its devices show in /live. docs/world.md lists the nodes.
#pragma once

#include <map>

#include "arena/scene.h"
#include "devices/gateway/ports.h"
#include "surface/real_pieces.h"
#include "surface/viewpoint.h"
#include "table/ordinary_deck.h"

namespace feltwork::table {

// By a key that stays the same for as long as the node stands for the same thing.
using LiveNodes = std::map<std::string, world::Node>;

void add_eye(LiveNodes& nodes, const std::string& name, std::string_view source, std::string_view hint,
             const std::optional<surface::Viewpoint>& viewpoint = {});
void add_obstacles(LiveNodes& nodes, const std::vector<arena::Outline>& outlines);
void add_targets(LiveNodes& nodes, vision::Point table_size);
void add_cursors(LiveNodes& nodes, const std::map<std::int64_t, vision::Point>& cursors);

// Those at rest. A card's face goes with it only if the game has shown that to everyone: a camera also sees
// what is dropped by mistake, and someone far away may be watching.
void add_things(LiveNodes& nodes, const world::Tree& game, const surface::Surface& surface,
                const surface::Meanings& meanings, surface::Millis time);

void add_doubt(LiveNodes& nodes, const Doubt& doubt);

void add_port(LiveNodes& nodes, const std::string& device, const devices::Port& port,
              const std::string& stands_for, const world::Attribute& value);

void show_placings(world::Tree& live, const surface::Placings& placings);

// Puts these in the place of the root's children of that group. A node whose key was there before keeps its
// id.
void replace_nodes(world::Tree& live, std::string_view group, LiveNodes nodes);

}  // namespace feltwork::table
