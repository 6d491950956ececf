// The arena's elements, and the checks on what they say.
#include "arena/builtins.h"
#include "arena/pane.h"
#include "arena/props.h"
#include "arena/scene.h"
#include "rules/problem.h"

namespace feltwork::arena {

using rules::Field;
using world::Node;
using world::root;
using world::Tree;
using enum Field::Type;

namespace {

constexpr std::size_t most_children = 32;  // of each sort, in a model or a part
constexpr std::size_t most_bodies = 400;
constexpr int most_parts = 600;
constexpr int most_solids = 2000;
constexpr int most_zones = 100;
constexpr int heaviest_g = 100'000;
constexpr int fastest = 1500;

void require_within(const Node& node, std::initializer_list<world::Name> names, int least, int most) {
  for (const world::Name name : names) {
    if (const std::int64_t value = node.integer(name, least); value < least || value > most) {
      throw std::runtime_error{std::string{name.text()} + " must be from " + std::to_string(least) + " to " +
                               std::to_string(most)};
    }
  }
}

void require(bool holds, const char* complaint) {
  if (!holds) {
    throw std::runtime_error{complaint};
  }
}

std::size_t count_of(const Tree& game, NodeId parent, world::Name kind) {
  return std::ranges::count(game[parent].children, kind, [&](NodeId id) { return game[id].kind; });
}

bool collides(const Node& node) {
  return node.kind == "solid"_n && node.count("ghost"_n) == 0 && !node.has("feels"_n);
}

void add_props(Tree& game, NodeId arena) {
  require(std::max(game[root].count("width"_n), game[root].count("height"_n)) <= largest_mm,
          "an arena's table can be 4,000 mm a side");
  require_within(game[arena], {"gravity"_n}, 100, 20'000);
  game.set(arena, "clock"_n, 0);
  for (const auto& [name, depth, height] :
       {std::tuple{"box"_n, 100, 50}, {"ramp"_n, 140, 35}, {"cylinder"_n, 80, 90}}) {
    const NodeId model = game.add(root, "model"_n, name, {{"real"_n, 1}, {"placeable"_n, 1}});
    game.add(model, "solid"_n, {},
             {{"shape"_n, name.text()},
              {"width"_n, 80},
              {"depth"_n, depth},
              {"height"_n, height},
              {"finish"_n, "card"}});
  }
}

// Screens are spared the rule for a side that is left out.
void complete_solid(Tree& game, NodeId solid) {
  require_within(game[solid], {"width"_n, "depth"_n, "height"_n}, 1, largest_mm);
  for (const world::Name side : {"depth"_n, "height"_n}) {
    game.set(solid, side, game[solid].count(side, game[solid].count("width"_n)));
  }
  if (game[solid].count("clears"_n) != 0) {
    game.set(solid, "ghost"_n, 1);
    game.set(solid, "hidden"_n, 1);
  }
  const Node& node = game[solid];
  const bool is_round =
      node.count("depth"_n) == node.count("width"_n) && node.count("height"_n) == node.count("width"_n);
  require(node.text("shape"_n) != "sphere" || is_round || !collides(node),
          "a sphere that collides has only a width");
  require(node.text("shape"_n) == "box" || !node.has("feels"_n), "a zone is a box");
}

struct Census {
  int parts = 0;
  int solids = 0;  // that collide
  int zones = 0;
};

void count_in(const Tree& game, NodeId id, Census& census) {
  const Node& node = game[id];
  census.parts += node.kind == "model"_n || node.kind == "part"_n ? 1 : 0;
  census.solids += collides(node) ? 1 : 0;
  census.zones += node.has("feels"_n) ? 1 : 0;
  for (const NodeId child : node.children) {
    count_in(game, child, census);
  }
}

void check_pane(Tree& game, NodeId pane) {
  require(arena_in(game).has_value(), "write <arena/> before the pane");
  require(count_of(game, root, "pane"_n) == 1, "an arena has only one pane");
  require_within(game[pane], {"width"_n, "height"_n, "distance"_n}, 100, largest_mm);
  require_within(game[pane], {"y"_n, "z"_n}, -largest_mm, largest_mm);
}

void check_wheel(Tree& game, NodeId wheel) {
  require_within(game[wheel], {"radius"_n, "width"_n}, 1, 500);
}

void check_part(Tree& game, NodeId id) {
  const Node& part = game[id];
  require_within(part, {"mass"_n}, 1, heaviest_g);
  require_within(part, {"friction"_n, "bounce"_n}, 0, 100);
  require_within(part, {"least"_n, "most"_n}, -largest_mm, largest_mm);
  require_within(part, {"marker"_n}, first_model_marker, last_model_marker);
  require(part.count("least"_n) <= part.count("most"_n), "least is more than most");
  require(count_of(game, id, "solid"_n) <= most_children, "a part can have 32 solids");
  require(part.count("real"_n) == 0 || !part.has("mass"_n),
          "a real part has no mass: the table cannot move it");
  require(part.has("mass"_n) || !part.has("joint"_n) ||
              (part.text("joint"_n) == "slider" && part.text("axis"_n) == "z"),
          "a part with a joint needs a mass, unless it is a slider along z, as forks are");
  require(!part.has("mass"_n) ||
              std::ranges::any_of(part.children, [&](NodeId child) { return collides(game[child]); }),
          "a part with a mass needs a solid that collides");
}

void check_model(Tree& game, NodeId id) {
  check_part(game, id);
  const Node& model = game[id];
  require(arena_in(game).has_value(), "write <arena/> before the first model");
  require(!is_prop(model.name.text()), "every arena has a model of this name");
  require_within(model, {"speed"_n}, 10, fastest);
  require_within(model, {"markers"_n}, 1,
                 last_model_marker + 1 - model.count("marker"_n, first_model_marker));
  require(model.children.size() - count_of(game, id, "solid"_n) <= most_children,
          "a model can have 32 parts and wheels");
  const auto is_massless = [&](NodeId child) {
    return game[child].kind == "part"_n && !game[child].has("mass"_n);
  };
  require(
      !model.has("mass"_n) || std::ranges::none_of(model.children, is_massless),
      "a model with a mass would leave a part without one behind: make that part's solids the model's own");
  require(!is_drawn(model) ||
              (!model.has("mass"_n) && model.children.size() == 1 && count_of(game, id, "solid"_n) == 1),
          "a drawn model has no mass, and holds only one solid");
  const bool is_car = model.text("drive"_n) == "car";
  const std::size_t wheels = count_of(game, id, "wheel"_n);
  require(is_car ? wheels >= 3 && model.has("mass"_n) : wheels == 0,
          "a car, and nothing else, has wheels: three or more, and a mass");
  require(model.text("drive"_n) != "forklift" || !model.has("mass"_n),
          "a forklift has no mass: it moves as a real one would");
  require(model.text("drive"_n) != "sight" || (pane_in(game) && !model.has("mass"_n)),
          "a sight has no mass, and needs a <pane> before it");
}

constexpr Field x{"x", number, "Millimetres to the right."};
constexpr Field y{"y", number, "Millimetres towards the back."};
constexpr Field z{"z", number, "Millimetres up."};
constexpr Field angle{"angle", number, "Degrees anticlockwise, seen from above."};

std::vector<Field> with_those_of_a_part(std::vector<Field> own) {
  own.insert(
      own.end(),
      {{"mass", number, "In grams. With none, nothing that it meets moves it."},
       {"friction", number, "From 0 to 100. 70 if left out."},
       {"bounce", number, "From 0 to 100. Two things bounce by the product of theirs; the table has 50."},
       {"real", on_off, "Whether it stands for a real thing, which hides what is behind it."},
       {"marker", number, "The id of the marker that places it, from 520 to 559."},
       {"marker_x", number, "Where that marker's middle is. It faces up, with its top to the front."},
       {"marker_y", number, "Likewise."},
       {"marker_z", number, "Likewise."}});
  return own;
}

rules::Tags models() {
  return {
      {.name = "arena",
       .parents = "objects",
       .purpose = "Gives the table physics, and a rim. Write it before the models.",
       .fields = {{"gravity", number, "Millimetres a second, each second. Toys look larger with less.", false,
                   "", "9810"}},
       .fixed = "gravity",
       .furnish = add_props},
      {.name = "model",
       .parents = "objects",
       .purpose = "A kind of thing in the arena, and its first part.",
       .fields = with_those_of_a_part(
           {{"name", text, "What its bodies call it.", true},
            {"placeable", on_off, "Whether people may add, drag and remove its bodies."},
            {"drawn", on_off,
             "Whether people may make its bodies from a drawing, as walls as high as its one solid."},
            {"drive", choice, "How a seat's controls move it.", false, "car forklift sight"},
            {"speed", number,
             "Millimetres a second: a car's top speed, or the most at which any point of a part "
             "without mass moves. 400 if left out."},
            {"tells", text,
             "The models whose strikes on it call the hook HIT, and `shot` for the hook SHOT."},
            {"markers", number, "How many ids it has, from `marker` on: one for each body."}}),
       .furnish = check_model},
      {.name = "part",
       .parents = "model",
       .purpose = "A further rigid piece of a model.",
       .fields = with_those_of_a_part(
           {{"name", text, "Its name on its printed marker."},
            x,
            y,
            z,
            angle,
            {"joint", choice, "How it is joined to the first part, at its own origin.", false,
             "hinge slider"},
            {"axis", choice, "The joint's. x if left out.", false, "x y z"},
            {"least", number,
             "The joint's lower limit, in degrees or millimetres. With neither limit it has none."},
            {"most", number, "Its upper limit."}}),
       .furnish = check_part},
  };
}

rules::Tags shapes_and_bodies() {
  return {
      {.name = "solid",
       .parents = "model part",
       .purpose = "A shape in a part. Its place is the middle of its underside.",
       .fields = {{"shape", choice, "A ramp is highest at its front.", false, "box ramp cylinder cone sphere",
                   "box"},
                  {"width", number, "Along x.", true},
                  {"depth", number, "Along y. Left out, its width."},
                  {"height", number, "Along z. Left out, its width."},
                  x,
                  y,
                  z,
                  angle,
                  {"lies", choice, "The axis of a cylinder or a cone that is not upright.", false, "x y"},
                  {"colour", text, "As in CSS, or `seat` for that of its body's seat."},
                  {"finish", choice, "How it looks.", false,
                   "wood crate metal glass lamp leaves brick stripes chequer card"},
                  {"ghost", on_off, "Whether it is only drawn."},
                  {"hidden", on_off, "Whether it only collides."},
                  {"clears", on_off,
                   "In a model itself: whether it is only room, in which drawn walls have an opening."},
                  {"feels", text,
                   "Makes it a zone, which calls ENTER and LEAVE for bodies of these models."}},
       .furnish = complete_solid},
      {.name = "wheel",
       .parents = "model",
       .purpose = "A car's sprung wheel, by its hub. Those ahead of the model's origin steer.",
       .fields = {x,
                  y,
                  z,
                  {"radius", number, "In millimetres.", true},
                  {"width", number, "As it is drawn.", false, "", "6"}},
       .furnish = check_wheel},
      {.name = "body",
       .parents = "objects",
       .purpose = "One thing in the arena.",
       .fields =
           rules::placed({z,
                          {"model", text, "One that is declared before it, or box, ramp or cylinder.", true},
                          {"width", number, "Of a box, a ramp or a cylinder."},
                          {"depth", number, "Likewise."},
                          {"height", number, "Likewise."},
                          {"marker", number, "The id of the marker that places it."}}),
       .more = rules::Tag::More::any,
       .is_named_in_code = true,
       .grows = "away resets",
       .furnish = check_body},
  };
}

rules::Tag pane() {
  return {.name = "pane",
          .parents = "objects",
          .purpose =
              "An upright glass that faces seat 0. Every screen shows the arena through it, and sights aim "
              "on it.",
          .fields = {{"width", number, "In millimetres, about the table's middle.", true},
                     {"height", number, "In millimetres.", true},
                     {"y", number, "Millimetres towards seat 0."},
                     {"z", number, "Of its lower edge."},
                     {"distance", number, "From its middle to an eye that does not lean.", false, "", "600"}},
          .fixed = "width height y z distance",
          .furnish = check_pane};
}

}  // namespace

void check_body(Tree& game, NodeId body) {
  const Node& node = game[body];
  if (!model_of(game, body)) {
    std::vector<std::string_view> known;
    for (int nth = 0; const auto model = game.find_child(root, "model"_n, nth); ++nth) {
      known.push_back(game[*model].name.text());
    }
    throw std::runtime_error{"there is no model " + rules::in_quotes(node.text("model"_n)) + ". " +
                             rules::suggestion(node.text("model"_n), known, "Declare it before its bodies.")};
  }
  require_within(node, {"width"_n, "depth"_n, "height"_n}, 1, largest_mm);
  Census census;
  for (const NodeId id : game[root].children) {
    if (const std::optional<NodeId> model = model_of(game, id)) {
      count_in(game, *model, census);
      census.solids += static_cast<int>(std::ranges::count(game[id].text("uncut"_n), ','));
    }
  }
  require(count_of(game, root, "body"_n) <= most_bodies && census.parts <= most_parts &&
              census.solids <= most_solids && census.zones <= most_zones,
          "an arena can hold 400 bodies, with 600 parts, 2,000 solids that collide and 100 zones in all");
}

rules::Tags tags() {
  rules::Tags all = models();
  std::ranges::move(shapes_and_bodies(), std::back_inserter(all));
  all.push_back(pane());
  return all;
}

}  // namespace feltwork::arena
