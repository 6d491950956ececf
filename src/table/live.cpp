#include "table/live.h"

#include <numbers>
#include <set>

#include "surface/calibration.h"
#include "surface/places.h"
#include "vision/markers/family.h"
#include "world/view.h"

namespace feltwork::table {

using vision::Point;
using world::Node;

namespace {

Node placed(world::Name kind, Point place) {
  return {{{"x"_n, std::lround(place.x)}, {"y"_n, std::lround(place.y)}}, kind};
}

Node lying(world::Name kind, Point place, double radians) {
  Node node = placed(kind, place);
  node.set({"angle"_n, -std::lround(radians * 180 / std::numbers::pi)});
  return node;
}

std::set<std::string_view> public_faces(const world::Tree& game) {
  std::set<std::string_view> faces;
  for (world::NodeId id = 0; id < game.id_limit(); ++id) {
    if (const world::Attribute* face = game.find(id) != nullptr ? game[id].find("card"_n) : nullptr) {
      faces.insert(world::seen(*face, world::spectator).text());
    }
  }
  return faces;
}

}  // namespace

void add_eye(LiveNodes& nodes, const std::string& name, std::string_view source, std::string_view hint,
             const std::optional<surface::Viewpoint>& viewpoint) {
  Node& eye = nodes["eye " + name] = {{{"source"_n, source}}, "eye"_n};
  if (!hint.empty()) {
    eye.set({"hint"_n, hint});
  }
  if (viewpoint) {
    eye.set({"x"_n, std::lround(viewpoint->below.x)});
    eye.set({"y"_n, std::lround(viewpoint->below.y)});
    eye.set({"z"_n, std::lround(viewpoint->height_mm)});
  }
}

void add_obstacles(LiveNodes& nodes, const std::vector<arena::Outline>& outlines) {
  for (const arena::Outline& outline : outlines) {
    std::string corners;
    for (const auto& [x, y] : outline) {
      corners += (corners.empty() ? "" : " ") + std::to_string(std::lround(x)) + " " +
                 std::to_string(std::lround(-y));
    }
    nodes["obstacle " + corners] = {{{"outline"_n, corners}, {"height"_n, arena::obstacle_height_mm}},
                                    "obstacle"_n};
  }
}

void add_targets(LiveNodes& nodes, Point table_size) {
  const vision::Family& family = vision::tag36h11();
  for (const surface::Target& target : surface::screen_targets(table_size)) {
    std::string cells;
    for (int cell = 0; cell < family.cells() * family.cells(); ++cell) {
      cells += family.is_white(family.codes[target.marker], cell % family.cells(), cell / family.cells())
                   ? '1'
                   : '0';
    }
    Node& node = nodes["target " + std::to_string(target.marker)] = placed("target"_n, target.middle);
    node.set({"marker"_n, target.marker});
    node.set({"size"_n, std::lround(target.side_mm)});
    node.set({"cells"_n, std::move(cells)});
  }
}

void add_cursors(LiveNodes& nodes, const std::map<std::int64_t, Point>& cursors) {
  for (const auto& [session, place] : cursors) {
    nodes["cursor " + std::to_string(session)] = placed("cursor"_n, place);
  }
}

void add_things(LiveNodes& nodes, const world::Tree& game, const surface::Surface& surface,
                const surface::Meanings& meanings, surface::Millis time) {
  const vision::Quad area = surface::playing_area(game);
  const std::set<std::string_view> shown =
      surface.things().empty() ? std::set<std::string_view>{} : public_faces(game);
  for (const surface::Thing& thing : surface.things()) {
    const auto meant = meanings.find(thing.marker);
    if (meant == meanings.end() || !(thing.is_at_rest() || surface.is_settled(thing, time)) ||
        !(meant->second.face.empty() || vision::contains(area, thing.place))) {
      continue;
    }
    Node node = lying("thing"_n, thing.place, thing.radians);
    if (meant->second.face.empty()) {
      node.set({"piece"_n, meant->second.piece});
    } else if (meant->second.is_sure && shown.contains(meant->second.face)) {
      node.set({"card"_n, meant->second.face});
    }
    // Keyed by its coming, since the order of keys gives the ids, and a marker's would tell of its face.
    nodes.try_emplace("thing " + std::to_string(thing.first_seen) + " " + std::to_string(thing.marker),
                      std::move(node));
  }
}

void add_doubt(LiveNodes& nodes, const Doubt& doubt) {
  std::string faces;
  for (const int face : doubt.faces) {
    faces += (faces.empty() ? "" : " ") + vision::face_name(face);
  }
  Node& node = nodes["question " + std::to_string(doubt.choice.marker)] =
      lying("question"_n, doubt.choice.place, doubt.choice.radians);
  node.set({"seat"_n, doubt.seat});
  node.set({"prompt"_n, doubt.prompt});
  node.set({"faces"_n, std::move(faces)});
}

void add_port(LiveNodes& nodes, const std::string& device, const devices::Port& port,
              const std::string& stands_for, const world::Attribute& value) {
  Node& node = nodes["port " + device + " " + port.name] = {{{"device"_n, device},
                                                             {"port"_n, port.name},
                                                             {"type"_n, to_text(port.type)},
                                                             {"stands_for"_n, stands_for}},
                                                            "port"_n};
  if (port.has_range()) {
    node.set({"min"_n, port.first});
    node.set({"max"_n, port.second});
  }
  if (value.value.known()) {
    node.set(value);
  }
}

void show_placings(world::Tree& live, const surface::Placings& placings) {
  LiveNodes nodes;
  for (const auto [piece, square, from] : placings) {
    Node node{{}, "placing"_n};
    for (const auto& [name, id] : {std::pair{"piece"_n, piece}, {"square"_n, square}, {"from"_n, from}}) {
      if (id != world::root) {
        node.set({name, id});
      }
    }
    nodes[std::to_string(piece) + " " + std::to_string(from)] = std::move(node);
  }
  live.set_switch(world::root, "board_waits"_n, !placings.empty());
  replace_nodes(live, "placings", std::move(nodes));
}

void replace_nodes(world::Tree& live, std::string_view group, LiveNodes nodes) {
  std::vector<world::NodeId> gone;
  for (const world::NodeId id : std::vector{live[world::root].children}) {
    if (live[id].text("group"_n) != group) {
      continue;
    }
    auto kept = nodes.extract(std::string{live[id].text("key"_n)});
    if (!kept) {
      gone.push_back(id);
      continue;
    }
    kept.mapped().set({"key"_n, kept.key(), world::no_one});
    kept.mapped().set({"group"_n, group, world::no_one});
    if (kept.mapped() != live[id]) {
      live.put(id, std::move(kept.mapped()));
    }
  }
  // The new come before the old go, so that no id passes straight from one thing to another.
  for (auto& [key, node] : nodes) {
    node.set({"key"_n, key, world::no_one});
    node.set({"group"_n, group, world::no_one});
    live.add(world::root, node.kind, {}, node);
  }
  for (const world::NodeId id : gone) {
    live.remove(id);
  }
}

}  // namespace feltwork::table
