#include "arena/arena.h"

#include "arena/happenings.h"
#include "arena/page/laying.h"
#include "arena/page/page.h"
#include "arena/tabletop.h"
#include "world/view.h"

namespace feltwork::arena {
namespace {

constexpr Tick wakes_before_a_time = ticks_in(400);
constexpr Tick between_time_tellings = ticks_in(250);
constexpr std::size_t most_bumps = 8;  // in one snapshot

}  // namespace

Arena::Arena(const rules::Game& game, std::string_view seed)
    : seed_{seed}, tick_{ticks_in(game.tree()[arena_in(game.tree()).value()].integer("clock"_n))} {
  show(game);
}

void Arena::begin(const world::Tree& seen) {
  kind_ = page::page_in(seen) ? page::living_page(seen, seed_) : tabletop(seen, seed_, tick_ > 0);
  size_ = table_size(seen);
}

void Arena::show(const rules::Game& game, const world::Events& events) {
  const world::Tree seen = world::view(game.tree(), world::spectator);
  if (!kind_ || length(table_size(seen) - size_) > 0) {
    begin(seen);
  } else {
    kind_->show(seen);
  }
  for (const world::Event& event : events) {
    if (event.kind == "pushed"_n && event.audience == world::everyone) {
      kind_->push(event.details);
    }
  }
  const std::optional<std::int64_t> time = time_to_tell(game);
  if (const auto due = time ? std::optional{ticks_in(*time - 1) + 1} : std::nullopt;
      std::exchange(time_due_, due) != due) {
    time_told_.reset();
  }
  is_asleep_ = false;
}

void Arena::set_obstacles(const std::vector<Outline>& outlines) {
  kind_->set_obstacles(outlines);
  is_asleep_ = false;
}

void Arena::step(const Drivers& drivers) {
  const std::size_t earlier = happenings_.size();
  Kind::Step step = kind_->step(drivers, ++tick_);
  std::ranges::move(step.happenings, std::back_inserter(happenings_));
  tell_of_rest_and_time(step.has_moved);
  for (rules::Action& happening : std::span{happenings_}.subspan(earlier)) {
    happening.fields.set({"clock"_n, milliseconds_of(tick_)});
  }
  is_asleep_ = !step.has_moved && !step.is_busy && (!time_due_ || *time_due_ - tick_ > wakes_before_a_time);
}

void Arena::tell_of_rest_and_time(bool has_moved) {
  if (std::exchange(had_moved_, has_moved) && !has_moved) {
    happenings_.push_back({"rested"_n});
  }
  if (time_due_ && tick_ >= *time_due_ && (!time_told_ || tick_ - *time_told_ >= between_time_tellings)) {
    happenings_.push_back({"tick"_n});
    time_told_ = tick_;
  }
}

Snapshot Arena::take_snapshot() {
  Snapshot snapshot = kind_->take_snapshot();
  snapshot.tick = tick_;
  std::ranges::sort(snapshot.bumps, std::greater{}, &Bump::strength);
  snapshot.bumps.resize(std::min(snapshot.bumps.size(), most_bumps));
  return snapshot;
}

bool takes_a_robot(const world::Tree& game) {
  return arena_in(game) && std::ranges::any_of(scene_of(game).bodies, is_robots);
}

}  // namespace feltwork::arena
