// A deck that a player has shown card by card, and that is read by its pictures. docs/teaching.md describes
// it.
#pragma once

#include <memory>
#include <span>
#include <variant>

#include "vision/cards/seen_card.h"
#include "vision/colour.h"

namespace feltwork::vision {

// A card, straightened and in even white light. A thin rim is cut off, and the pixels are not square.
struct CardPicture {
  static constexpr int width = 48;
  static constexpr int height = 64;
  static constexpr double min_aspect = 0.4;
  static constexpr double max_aspect = 0.9;

  std::array<GreyImage, 3> colours;  // red, green and blue
  double aspect = 0;                 // the card's width over its height
};

struct LoneCard {
  CardPicture picture;
  Quad corners{};
};

enum class NotLone { no_card, several_cards, too_small, blank };

// The one card that lies wholly in the frame.
std::variant<LoneCard, NotLone> lone_card(ColourView frame);

class TaughtDeck {
 public:
  static constexpr int max_bytes = 512'000;  // of a saved deck

  TaughtDeck();
  TaughtDeck(TaughtDeck&&) noexcept;
  TaughtDeck& operator=(TaughtDeck&&) noexcept;
  ~TaughtDeck();

  // Nothing for bytes that are damaged, or that `save` of this version did not write.
  static std::optional<TaughtDeck> load(std::span<const std::uint8_t> bytes);
  std::vector<std::uint8_t> save() const;

  // Faces run from 0 to `card_faces` - 1. The picture must come from `lone_card` or `picture_of`, and
  // replaces any earlier one.
  void learn(int face, const CardPicture& picture);
  void forget(int face);
  const CardPicture* picture_of(int face) const;  // null unless it was taught
  int size() const;

  // The face for which this very card was taught, either way up.
  std::optional<int> face_of(const CardPicture& picture) const;

  // Each physical card once, the surest first, down to a presence of 0.1. Only memory is kept between frames.
  std::vector<SeenCard> read(ColourView frame);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

// What the deck and the index reader saw in one frame: each physical card once, the surest first.
std::vector<SeenCard> merge_cards(const std::vector<SeenCard>& taught, const std::vector<SeenCard>& by_index);

// Teaches a deck from a live camera, one face after another.
class Lesson {
 public:
  // The WebAssembly interface returns these numbers.
  enum class State { idle, waiting, several_cards, too_small, hold_still, taken, same_as, take_away };

  // Replaces any face that is asked for.
  void ask(int face);

  // Once a card has lain still for long enough, the deck learns it and the state stays `taken`.
  State watch(TaughtDeck& deck, ColourView frame, double time_s);

  // In the states `same_as` and `take_away`: the face that the card was taught for, and a way to take it all
  // the same.
  std::optional<int> twin() const;
  State insist(TaughtDeck& deck);

  // Of the card in the last frame.
  const Quad* corners() const { return card_ ? &card_->corners : nullptr; }

 private:
  State judge(TaughtDeck& deck, double time_s);
  State take(TaughtDeck& deck);

  State state_ = State::idle;
  int face_ = 0;
  std::optional<int> twin_;
  std::optional<int> last_taken_;
  std::optional<LoneCard> card_;
  std::optional<Quad> resting_;  // where the card came to rest
  double rested_at_s_ = 0;
};

}  // namespace feltwork::vision
