#include "tests/arena/arena_table.h"

namespace feltwork::tests {

ArenaGame::ArenaGame(const std::string& models_of, const std::string& objects, const std::string& rules) {
  std::filesystem::copy(catalog().games.at(models_of).folder / "models.xml", folder / "models.xml");
  folder.write(
      "game.xml",
      R"(<game id="sketch" name="Sketch" seats="1 4" width="1000" height="700"><include file="models.xml"/><objects>)" +
          objects + "</objects>" + rules +
          R"(<flow name="play"><prompt id="open"><move verb="stop"/></prompt></flow></game>)");
  games.add_game(folder / "");
}

ArenaTable::ArenaTable(const json::object& request, const table::Catalog& games)
    : PracticeTable{request, "seed", games} {
  start_with(state.seat_count());
  arena = std::make_unique<arena::Arena>(game(), "seed");
  arena->show(game(), events);
  shown_ = records.size();
  snapshot = arena->take_snapshot();
}

void ArenaTable::tick() {
  if (std::exchange(shown_, records.size()) != records.size()) {
    arena->show(game(), events);
  }
  arena->step(drivers);
  time = began_ + arena::milliseconds_of(arena->tick());
  snapshot = arena->take_snapshot();
  world::Events told;
  for (const rules::Action& happening : arena->take_happenings()) {
    happenings.push_back(happening);
    table::Input report = table::arena_report(happening);
    report.time = time;
    if (state.in_play()) {
      take(report);
      told.insert(told.end(), events.begin(), events.end());
    }
  }
  events = std::move(told);
}

void ArenaTable::run(double seconds, const std::function<void()>& before) {
  run_until(seconds, [&] {
    before();
    return false;
  });
}

bool ArenaTable::run_until(double seconds, const std::function<bool()>& holds) {
  for (long left = std::lround(seconds * arena::ticks_a_second); left > 0; --left) {
    if (holds()) {
      return true;
    }
    tick();
  }
  return false;
}

void ArenaTable::look(surface::Frame frame, const std::string& camera) {
  eye.look(state, {"station", camera, std::move(frame)}, time);
  if (const std::optional<arena::Glance> glance = eye.take_glance()) {
    arena->see(*glance);
  }
  arena->set_obstacles(eye.obstacles(time));
}

void ArenaTable::answer(world::Seat seat, std::string_view verb) {
  act(seat, {world::Name{verb}});
}

std::vector<world::NodeId> ArenaTable::bodies(std::string_view model) const {
  std::vector<world::NodeId> found;
  std::ranges::copy_if(game().tree()[world::root].children, std::back_inserter(found),
                       [&](world::NodeId each) { return game().tree()[each].text("model"_n) == model; });
  return found;
}

std::string ArenaTable::position() const {
  return game().resting_node() != nullptr ? std::string{game().resting_node()->id.text()} : "over";
}

const arena::PartPose& ArenaTable::part(world::NodeId body, int number) const {
  const auto found =
      std::ranges::find(snapshot.poses, std::pair{body, number},
                        [](const arena::PartPose& each) { return std::pair{each.body, each.part}; });
  return snapshot.poses.at(found - snapshot.poses.begin());
}

}  // namespace feltwork::tests
