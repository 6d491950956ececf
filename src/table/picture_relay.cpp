#include "table/picture_relay.h"

namespace feltwork::table {

using rules::Refusal;

namespace {

constexpr Millis asking_for_ms = 2000;
constexpr std::string_view jpeg_start = "\xFF\xD8\xFF";

bool is_chosen(const State& state, std::string_view actor) {
  const std::optional<world::NodeId> screen = state.picture_screen();
  return screen && state.table[*screen].text("key"_n) == actor;
}

}  // namespace

void require_jpeg(std::string_view bytes) {
  if (!bytes.starts_with(jpeg_start)) {
    throw Refusal{"malformed", "A picture is a JPEG file."};
  }
}

std::string PictureRelay::fetch(const State& state, std::string_view actor, Millis time) {
  state.require_token(actor);
  if (!is_chosen(state, actor)) {
    throw Refusal{"not_allowed", "The camera's picture goes only to the screen that the owner has chosen."};
  }
  asker_ = actor;
  asked_at_ = time;
  return std::exchange(latest_, {});
}

void PictureRelay::follow(const State& state, bool can_film, Millis time) {
  wants_pictures_ = can_film && time - asked_at_ < asking_for_ms && is_chosen(state, asker_);
  if (!wants_pictures_) {
    latest_ = {};
  }
}

void PictureRelay::put(std::string jpeg) {
  if (!wants_pictures_) {
    throw Refusal{"not_wanted", "No screen may be shown the camera's picture now."};
  }
  require_jpeg(jpeg);
  latest_ = std::move(jpeg);
}

}  // namespace feltwork::table
