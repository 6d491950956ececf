#include "table/senses.h"

#include "table/motion.h"
#include "table/study.h"
#include "table/table.h"

namespace feltwork::table {
namespace {

constexpr Millis between_blinks_ms = 35;

}  // namespace

json::object Senses::see(const Report& report) {
  if (!allows_device(table_.committed(), "camera")) {
    throw rules::Refusal{"not_allowed", "This study allows no camera."};
  }
  json::object told = eye_.look(table_.committed(), report, now());
  if (const SharedDeck& deck = table_.taught_deck()) {
    told["taught_deck"] = deck->version;
  }
  if (std::optional<arena::Glance> glance = eye_.take_glance()) {
    table_.motion().see(std::move(*glance));
  }
  answer();
  draw();
  return told;
}

void Senses::feel(std::optional<Touch> touch) {
  eye_.feel(table_.committed(), allows_device(table_.committed(), "camera") ? std::move(touch) : std::nullopt,
            now());
  answer();
  draw();
}

PictureRelay& Senses::pictures() {
  return eye_.pictures(table_.committed(), now());
}

json::object Senses::read(const Readings& readings) {
  json::object told = devices_.read(table_.head(), readings, now());
  if (readings.carries_on) {
    eye_.excuse_pieces(table_.head());
  }
  stir();
  return told;
}

bool Senses::plug(const std::shared_ptr<const Plug>& plug) {
  devices_.follow(table_.head(), now());
  const bool is_taken = devices_.plug(table_.head(), plug, now());
  blink_soon();
  return is_taken;
}

void Senses::unplug(const Plug& plug, Millis last_heard) {
  devices_.unplug(plug, last_heard);
  blink_soon();
}

void Senses::take(const Plug& plug, const Plug::Value& value) {
  devices_.take(table_.head(), plug, value, now());
  stir();
}

bool Senses::follow() {
  const State& state = table_.head();
  const Millis time = now();
  devices_.follow(state, time);
  placings_ = eye_.placings(state, time);
  std::ranges::copy(devices_.placings(state, time), std::back_inserter(placings_));
  if (state.status() == "over") {
    placings_.clear();
  }
  return !placings_.empty();
}

void Senses::blink_soon() {
  blink_at(last_drawn_ + between_blinks_ms);
}

void Senses::blink_at(Millis time) {
  if (!next_blink_ || time < *next_blink_) {
    next_blink_ = time;
    blink_.set(time, [this] {
      next_blink_.reset();
      answer();
      draw();
    });
  }
}

// A gadget can speak a thousand times a second, which screens need not hear.
void Senses::stir() {
  answer();
  now() - last_drawn_ >= between_blinks_ms ? draw() : blink_soon();
}

void Senses::answer() {
  const auto submit = [&](Input input) { table_.submit(std::move(input), [](const Answer&) {}); };
  if (table_.dropped()) {
    return;
  }
  if (std::optional<Input> move = eye_.answer(table_.head(), now())) {
    submit(std::move(*move));
  }
  follow();
  while (std::optional<Input> input =
             table_.dropped() ? std::nullopt : devices_.answer(table_.head(), !placings_.empty())) {
    submit(std::move(*input));
  }
  table_.wait_for_boards(!placings_.empty());
}

// Also between reports, so that things settle on a table that reports only changes, and a camera that has
// died is missed. Devices and real pieces follow the head state, so they are shown only once that is on disk.
void Senses::draw() {
  if (table_.dropped()) {
    return;
  }
  const State& state = table_.committed();
  last_drawn_ = now();
  bool has_more = false;
  table_.watchers().change_live([&](world::Tree& live) {
    has_more = eye_.draw(state, live, last_drawn_);
    if (state.version == table_.head().version) {
      has_more = devices_.draw(state, live, last_drawn_) || has_more;
      show_placings(live, placings_);
    }
  });
  if (Motion* motion = table_.running_motion()) {
    motion->set_obstacles(eye_.obstacles(last_drawn_));
  }
  if (has_more || !placings_.empty()) {
    blink_soon();
  }
}

}  // namespace feltwork::table
