#include "rules/builtins.h"

#include "rules/opinions.h"

namespace feltwork::rules {
namespace {

bool option_is_on(const Scene& scene) {
  return option(scene.tree, world::Name{scene.arguments.text("option"_n)}) != 0;
}

constexpr PromptStep everyone_continues{
    .seats = [](const Scene& scene) { return world::first_seats(seat_count(scene.tree)); },
    .offers = [](const Scene&, world::Seat) { return Actions{{"continue"_n}}; },
    .answer = [](const Stage&, world::Seat, const Action&) {},
};

}  // namespace

Builtins core_builtins() {
  return {.steps = {{"option", {"Whether the house rule named by `option` is on.", option_is_on, "option"}},
                    {"everyone", {"Waits until every seat is ready to go on.", everyone_continues}}},
          .functions = {dhg::control_functions(), dhg::number_functions(), dhg::text_functions(),
                        dhg::list_functions(), dhg::object_functions(), dhg::player_functions(),
                        dhg::measure_functions()},
          .hooks = {plausibility_hook},
          .tags = core_tags()};
}

}  // namespace feltwork::rules
