#include "arena/page/builtins.h"

#include "arena/page/laying.h"
#include "arena/scene.h"
#include "rules/dhg/machine.h"

namespace feltwork::arena::page {

using rules::Field;
using rules::dhg::Call;
using rules::dhg::Type;
using rules::dhg::Value;
using world::Tree;
using enum Field::Type;

namespace {

constexpr int steps_for_a_shape = 200;

NodeId page_of(Call call) {
  const std::optional<NodeId> page = page_in(call.tree());
  if (!page) {
    call.fail("this game has no page", "Add <arena/> and <page/> to its objects.");
  }
  return *page;
}

Value levels(Call call) {
  rules::dhg::Items found;
  call.machine.spend(std::ssize(call.tree()[world::root].children) / 4);
  for (const NodeId id : call.tree()[world::root].children) {
    if (call.tree()[id].kind == "level"_n) {
      found.push_back(Value::object(id));
    }
  }
  return call.make_list(found);
}

Value lay_level(Call call) {
  page_of(call);
  const NodeId level = call.object(0, "level"_n);
  call.machine.spend(steps_for_a_shape * std::ssize(call.tree()[level].children));
  lay(call.stage().tree, drawing_at(call.tree(), level), {{"level"_n, "gid" + std::to_string(level)}});
  return {};
}

Value put_all_back(Call call) {
  page_of(call);
  put_back(call.stage().tree);
  return {};
}

constexpr rules::dhg::Function functions[] = {
    {"PAGE", "", Type::object, [](Call call) { return Value::object(page_of(call)); },
     "The page itself: (UPDATE PAGE held TRUE)."},
    {"LEVELS", "", Type::list, levels, "The game's levels, in the order in which they are declared."},
    {"LAY_LEVEL", "level:object", Type::action, lay_level,
     "Draws a level on the page, in place of what was there."},
    {"PUT_BACK", "", Type::action, put_all_back, "Puts each shape of the page back where it was drawn."},
};

void clear_page(Tree& game, NodeId page) {
  if (!arena_in(game)) {
    throw std::runtime_error{"write <arena/> before <page/>"};
  }
  put_drawing(game, page, {longest_side, longest_side});
}

void check_level(Tree& game, NodeId level) {
  drawing_at(game, level);
}

rules::Tags tags() {
  return {
      {.name = "page",
       .parents = "objects",
       .purpose = "Makes the arena flat: a page on which a drawing comes alive. Write it after the arena.",
       .more = rules::Tag::More::any,
       .fixed = "width height",
       .grows = "ball best goal level picture resets title",
       .furnish = clear_page},
      {.name = "level",
       .parents = "objects",
       .purpose = "A drawing for the page. Lengths are tenths of a millimetre from its top left corner.",
       .fields = {{"name", text, "Its text is value.name.NAME.", true},
                  {"width", number, "From 300 to 3,000.", false, "", "3000"},
                  {"height", number, "Likewise.", false, "", "3000"},
                  {"ball", number, "Which of its shapes is the ball, from 1."},
                  {"goal", text, "Where the ball must go: x and y."}},
       .more = rules::Tag::More::any,
       .furnish = check_level},
      {.name = "shape",
       .parents = "level",
       .purpose = "One patch of ink.",
       .fields = {{"rings", text, "Its outline as x y x y and so on, and after a comma each hole.", true},
                  {"colour", text, "As #rrggbb.", false, "", "#26211a"},
                  {"fixed", on_off, "Whether it stays where it is."}}},
  };
}

}  // namespace

void add_builtins(rules::Builtins& builtins) {
  builtins.functions.push_back({"The page", functions});
  builtins.hooks.push_back({"GOAL", "", "On a page, when the ball reaches the goal.", "page"});
  std::ranges::move(tags(), std::back_inserter(builtins.tags));
}

}  // namespace feltwork::arena::page
