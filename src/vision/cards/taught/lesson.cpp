#include "vision/cards/taught/outlines.h"
#include "vision/cards/taught_deck.h"

namespace feltwork::vision {
namespace {

constexpr double still_for_s = 0.5;
constexpr double still_within_widths = 0.04;  // a hand can hold it so

Lesson::State state_for(NotLone reason) {
  switch (reason) {
    case NotLone::several_cards:
      return Lesson::State::several_cards;
    case NotLone::too_small:
      return Lesson::State::too_small;
    default:
      return Lesson::State::waiting;
  }
}

}  // namespace

void Lesson::ask(int face) {
  face_ = face;
  state_ = State::waiting;
  resting_.reset();
}

Lesson::State Lesson::watch(TaughtDeck& deck, ColourView frame, double time_s) {
  auto shown = lone_card(frame);
  const bool is_asking = state_ != State::idle && state_ != State::taken;
  if (const NotLone* reason = std::get_if<NotLone>(&shown)) {
    card_.reset();
    resting_.reset();
    state_ = is_asking ? state_for(*reason) : state_;
    return state_;
  }
  card_ = std::move(*std::get_if<LoneCard>(&shown));
  state_ = is_asking ? judge(deck, time_s) : state_;
  return state_;
}

Lesson::State Lesson::judge(TaughtDeck& deck, double time_s) {
  if (!resting_ || time_s < rested_at_s_ ||
      taught::distance_between(*resting_, card_->corners) > still_within_widths) {
    resting_ = card_->corners;
    rested_at_s_ = time_s;
  }
  twin_ = deck.face_of(card_->picture);
  const bool is_another_face = twin_ && twin_ != face_;
  if (is_another_face && twin_ == last_taken_) {
    return State::take_away;
  }
  if (time_s - rested_at_s_ < still_for_s) {
    return State::hold_still;
  }
  return is_another_face ? State::same_as : take(deck);
}

Lesson::State Lesson::take(TaughtDeck& deck) {
  deck.learn(face_, card_->picture);
  last_taken_ = face_;
  return State::taken;
}

std::optional<int> Lesson::twin() const {
  return state_ == State::same_as || state_ == State::take_away ? twin_ : std::nullopt;
}

Lesson::State Lesson::insist(TaughtDeck& deck) {
  state_ = twin() ? take(deck) : state_;
  return state_;
}

}  // namespace feltwork::vision
