#include "table/scanner.h"

#include <bit>

#include "cards/zone.h"
#include "table/expectation.h"

namespace feltwork::table {

using vision::SeenCard;
using world::NodeId;

namespace {

constexpr int frames_for_a_marker = 2;

// Nobody sees a scanned card, so nobody would notice a wrong one. No knowledge of the game helps it either.
constexpr int frames_for_an_index = 4;
constexpr Millis held_for_ms = 200;
constexpr float each_frame_from = 0.8F;
constexpr float all_frames_from = 0.99F;
constexpr float in_view_from = 0.5F;  // of presence
constexpr Millis unsure_after_ms = 1000;

bool is_in_view(const SeenCard& card) {
  return card.presence() >= in_view_from;
}

bool is_scanned(const world::Tree& game, NodeId card) {
  return game[card].has("scanned"_n);
}

}  // namespace

std::optional<world::Seat> seat_being_scanned(const State& state) {
  const std::optional<rules::Prompt> prompt = state.in_play() ? state.game.prompt() : std::nullopt;
  return prompt && prompt->is_physical ? std::optional{std::countr_zero(prompt->seats)} : std::nullopt;
}

// One card at a time: with a fan in view, nobody could tell which had been counted.
std::optional<Scanner::Card> Scanner::marked_card_in(const surface::Frame& frame,
                                                     const surface::Meanings& meanings) {
  std::map<int, int> frames;
  for (const vision::Marker& marker : frame.markers) {
    if (const auto meant = meanings.find(marker.id); meant != meanings.end() && !meant->second.face.empty()) {
      frames[marker.id] = frames_[marker.id] + 1;
    }
  }
  frames_ = frames;
  if (frames.size() != 1 || frames.begin()->second != frames_for_a_marker) {
    return std::nullopt;
  }
  return Card{meanings.at(frames.begin()->first).face, frames.begin()->first};
}

std::optional<Scanner::Card> Scanner::ordinary_card_in(std::span<const SeenCard> cards, Millis time) {
  const auto in_view = std::ranges::count_if(cards, is_in_view);
  unread_since_ = in_view > 0 ? std::optional{unread_since_.value_or(time)} : std::nullopt;
  const auto card = std::ranges::find_if(cards, is_in_view);
  if (in_view != 1 || card->confidence() < each_frame_from) {
    run_ = {};
    return std::nullopt;
  }
  if (run_.face != card->face()) {
    run_ = {.face = card->face(), .since = time};
  }
  run_.frames = std::min(run_.frames + 1, frames_for_an_index);
  run_.votes.add(card->chances);
  const bool is_sure = run_.frames == frames_for_an_index && time - run_.since >= held_for_ms &&
                       run_.votes.pooled()[run_.face] >= all_frames_from;
  if (!is_sure || run_.is_counted) {
    return std::nullopt;
  }
  return Card{vision::face_name(run_.face)};
}

void Scanner::count(const world::Tree& game, NodeId hand, const Card& card) {
  const std::vector<NodeId>& pieces = game[hand].children;
  if (std::ranges::any_of(pieces,
                          [&](NodeId id) { return is_scanned(game, id) && scanned_[id].is_same_as(card); })) {
    return;
  }
  const auto next = std::ranges::find_if_not(pieces, [&](NodeId id) { return is_scanned(game, id); });
  if (next != pieces.end()) {
    scanned_[*next] = card;
    face_ = card.face;
  } else if (std::ranges::none_of(too_many_, [&](const Card& other) { return other.is_same_as(card); })) {
    too_many_.push_back(card);
  }
}

std::optional<json::object> Scanner::look(const State& state, const surface::Frame& frame,
                                          const surface::Meanings& meanings, Millis time) {
  const std::optional<world::Seat> seat = seat_being_scanned(state);
  if (!seat) {
    frames_.clear();
    run_ = {};
    unread_since_.reset();
    face_.reset();
    return std::nullopt;
  }
  if (std::exchange(prompt_, state.prompt_number()) != state.prompt_number()) {
    too_many_.clear();
  }
  const world::Tree& game = state.game.tree();
  const NodeId hand = cards::hand(game, *seat);
  if (const std::optional<Card> marked = marked_card_in(frame, meanings)) {
    count(game, hand, *marked);
  }
  if (frame.cards) {
    const auto cards = frames_.empty() ? std::span{*frame.cards} : std::span<const SeenCard>{};
    if (const std::optional<Card> card = ordinary_card_in(cards, time);
        card && french_faces(game)[run_.face]) {
      run_.is_counted = true;
      count(game, hand, *card);
    }
    unread_since_ = run_.is_counted ? std::nullopt : unread_since_;
  }
  const auto done =
      std::ranges::count_if(game[hand].children, [&](NodeId id) { return is_scanned(game, id); });
  json::object told{{"seat", *seat}, {"count", done + too_many_.size()}, {"of", game[hand].children.size()}};
  if (unread_since_ && time - *unread_since_ >= unsure_after_ms) {
    told["unsure"] = true;
  }
  return told;
}

}  // namespace feltwork::table
