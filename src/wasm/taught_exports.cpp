// The browser's entry to teaching a deck. docs/teaching.md describes it.
#include "wasm/taught_exports.h"

#include "wasm/frame_buffer.h"

namespace feltwork::wasm {
namespace {

using namespace vision;

struct Teaching {
  TaughtDeck deck;
  Lesson lesson;
  std::vector<std::uint8_t> saved;
  std::vector<std::uint8_t> picture;
};

Teaching& teaching() {
  static auto* const only = new Teaching;
  return *only;
}

bool is_face(int face) {
  return face >= 0 && face < card_faces;
}

}  // namespace

TaughtDeck& taught_deck() {
  return teaching().deck;
}

EXPORTED(teach_face) int teach_face(int face) {
  if (!is_face(face)) {
    return -1;
  }
  teaching().lesson.ask(face);
  return static_cast<int>(Lesson::State::waiting);
}

EXPORTED(watch_lesson) int watch_lesson(int width, int height, int stride, double time_ms) {
  const std::uint8_t* pixels = frame_bytes(width, height, stride, rgba_bytes);
  if (pixels == nullptr) {
    return -1;
  }
  return static_cast<int>(
      teaching().lesson.watch(taught_deck(), {pixels, width, height, stride}, time_ms / 1000));
}

EXPORTED(lesson_twin) int lesson_twin() {
  return teaching().lesson.twin().value_or(-1);
}

EXPORTED(lesson_insist) int lesson_insist() {
  return static_cast<int>(teaching().lesson.insist(taught_deck()));
}

EXPORTED(lesson_corners) const void* lesson_corners() {
  static_assert(sizeof(Quad) == 8 * sizeof(double));
  return teaching().lesson.corners();
}

EXPORTED(taught_count) int taught_count() {
  return taught_deck().size();
}

EXPORTED(taught_picture) const std::uint8_t* taught_picture(int face) {
  const CardPicture* picture = is_face(face) ? taught_deck().picture_of(face) : nullptr;
  if (picture == nullptr) {
    return nullptr;
  }
  std::vector<std::uint8_t>& rgba = teaching().picture;
  rgba.clear();
  const auto& [red, green, blue] = picture->colours;
  for (std::size_t pixel = 0; pixel < red.pixels.size(); ++pixel) {
    rgba.insert(rgba.end(), {red.pixels[pixel], green.pixels[pixel], blue.pixels[pixel], UINT8_MAX});
  }
  return rgba.data();
}

EXPORTED(forget_face) void forget_face(int face) {
  if (is_face(face)) {
    taught_deck().forget(face);
  }
}

EXPORTED(forget_deck) void forget_deck() {
  teaching() = {};
}

EXPORTED(save_deck) int save_deck() {
  teaching().saved = taught_deck().save();
  return static_cast<int>(teaching().saved.size());
}

EXPORTED(saved_deck) const std::uint8_t* saved_deck() {
  return teaching().saved.data();
}

EXPORTED(load_deck) int load_deck(int bytes) {
  const std::uint8_t* saved = buffered_bytes(bytes);
  std::optional<TaughtDeck> deck = saved != nullptr ? TaughtDeck::load({saved, saved + bytes}) : std::nullopt;
  if (!deck) {
    return -1;
  }
  teaching() = {std::move(*deck)};
  return taught_deck().size();
}

}  // namespace feltwork::wasm
