#include "surface/reader.h"

#include <algorithm>
#include <set>

#include "rules/stage.h"
#include "surface/places.h"

namespace feltwork::surface {

using vision::Point;

namespace {

constexpr double likeness_for_a_second = 1;  // of coming first
constexpr double tied_within = 0.4;
constexpr double next_seats_below = -0.9;  // of a score: it came from their side, and lies as theirs would
constexpr Millis out_of_turn_after_ms = 4000;
constexpr Millis waited_for_ms = 1200;
constexpr Millis longest_slide_ms = 2000;
constexpr Millis together_within_ms = 550;
constexpr Millis laid_aside_after_ms = 1500;
constexpr Millis held_still_for_ms = 2500;
constexpr double unmoved_within_mm = 4;
constexpr double lifted_above = 1.15;  // times a marker's usual size
constexpr std::size_t sides_kept = 9;
constexpr std::size_t outlines_to_go_by = 3;

// To a zone. Moves to squares are the business of RealPieces.
const rules::Action* move_of_piece(const Question& question, world::NodeId piece, Point place) {
  const auto found = std::ranges::find_if(question.offers, [&](const rules::Action& offer) {
    const world::NodeId target = offer.fields.count("zone"_n);
    return offer.fields.count("piece"_n) == piece && target != world::root &&
           target != question.game[piece].parent && vision::contains(outline(question.game, target), place);
  });
  return found != question.offers.end() ? &*found : nullptr;
}

const rules::Action* move_of_card(const Question& question, const std::string& face) {
  const auto found = std::ranges::find(
      question.offers, face, [](const rules::Action& offer) { return offer.fields.text("card"_n); });
  return question.takes_cards && found != question.offers.end() ? &*found : nullptr;
}

}  // namespace

// Cards that have lain to one side for a while, such as lost ones, are not in anyone's way.
void Reader::watch(const Surface& surface, const vision::Quad& area, const Meanings& meanings, Millis time) {
  std::set<int> cards;
  bool is_clear = true;
  for (const Thing& thing : surface.things()) {
    const auto meant = meanings.find(thing.marker);
    const bool is_laid_aside =
        !vision::contains(area, thing.place) && thing.last_seen - thing.still_since >= laid_aside_after_ms;
    if (meant != meanings.end() && !meant->second.face.empty() && !is_laid_aside) {
      is_clear = false;
      if (surface.is_present(thing, time)) {
        cards.insert(thing.marker);
      }
    }
  }
  cards_in_sight_ = static_cast<int>(cards.size());
  has_been_cleared_ = has_been_cleared_ || is_clear;
}

std::optional<Choice> Reader::answer(const Question& question, Surface& surface, const Meanings& meanings,
                                     Millis time) {
  const vision::Quad area = playing_area(question.game);
  std::vector<Candidate> cards;
  std::optional<Candidate> chosen;
  for (const Thing& thing : surface.things()) {
    const auto meant = meanings.find(thing.marker);
    const bool may_be_under_a_hand = thing.is_at_rest() && time - thing.last_seen < waited_for_ms;
    if (meant == meanings.end() || thing.is_spent ||
        !(surface.is_present(thing, time) || may_be_under_a_hand)) {
      continue;
    }
    if (meant->second.face.empty()) {
      const rules::Action* action = surface.is_settled(thing, time)
                                        ? move_of_piece(question, meant->second.piece, thing.place)
                                        : nullptr;
      chosen = action != nullptr ? Candidate{&thing, action} : chosen;
    } else if (const rules::Action* action = move_of_card(question, meant->second.face);
               action != nullptr && vision::contains(area, thing.place)) {
      // Between deals, any card is on offer while the old ones are counted and gathered.
      if (action->verb == "play"_n ? !is_lifted(thing, time) && !is_left_lying(thing, meant->second.face)
                                   : has_been_cleared_ && cards_in_sight_ == 1) {
        cards.push_back({&thing, action, bearing_of(thing, surface, vision::centre(area))});
      }
    }
  }
  if (!chosen) {
    return answer_by_card(std::move(cards), question, surface, meanings, time);
  }
  surface.spend(chosen->thing->marker);
  return Choice{*chosen->action, chosen->thing->marker};
}

std::optional<Choice> Reader::answer_by_card(std::vector<Candidate> cards, const Question& question,
                                             Surface& surface, const Meanings& meanings, Millis time) {
  const std::optional<Candidate> chosen = choose(cards, question, surface, time);
  if (!chosen) {
    return std::nullopt;
  }
  const Thing& thing = *chosen->thing;
  const Meaning& meaning = meanings.at(thing.marker);
  std::erase_if(cards, [&](const Candidate& card) {
    const Meaning& other = meanings.at(card.thing->marker);
    return !other.is_sure || card.thing->marker == thing.marker;
  });
  const auto next = std::ranges::max_element(cards, {}, &Candidate::score);
  const bool is_tied = thing.marker >= first_unmarked && next != cards.end() &&
                       next->action != chosen->action && chosen->score - next->score < tied_within;
  // The seat's own card may have been missed, which seldom happens to one with a marker.
  const bool is_next_seats =
      thing.marker >= first_unmarked && chosen->action->verb == "play"_n && chosen->score < next_seats_below;
  Choice choice{*chosen->action, thing.marker, thing.place, thing.radians,
                meaning.is_sure && !is_tied && !is_next_seats};
  choice.may_be_anothers = meaning.is_sure && is_next_seats;
  doubted_ = choice.is_sure ? std::nullopt : std::optional{thing.marker};
  if (choice.is_sure) {
    learn(*chosen, question.seat, meaning);
    surface.spend(thing.marker);
  } else if (next != cards.end() && surface.is_settled(*next->thing, time)) {
    choice.otherwise = meanings.at(next->thing->marker).face;
  } else if (meaning.is_sure && is_tied) {
    return std::nullopt;  // the other may be only flashed
  }
  return choice;
}

void Reader::note_tap(int marker, const std::string& face, bool is_played, Surface& surface) {
  const auto thing = std::ranges::find(surface.things(), marker, &Thing::marker);
  if (thing != surface.things().end()) {
    note_card(*thing, face, is_played);
    surface.spend(marker);
  }
}

// Two people may throw almost together, so the first to come is not always the one. The other is then the
// next seat's.
std::optional<Reader::Candidate> Reader::choose(std::vector<Candidate>& cards, const Question& question,
                                                const Surface& surface, Millis time) const {
  // A question about a card outlasts a hand that passes over it.
  const auto is_settled = [&](const Thing& thing) {
    return surface.is_settled(thing, time) || (thing.marker == doubted_ && !surface.is_present(thing, time));
  };
  std::erase_if(cards, [&](const Candidate& card) {
    const Thing& thing = *card.thing;
    const bool may_yet_settle = thing.is_in_sight(time) || thing.is_at_rest();
    return !is_settled(thing) && (!may_yet_settle || time - thing.first_seen >= longest_slide_ms);
  });
  // Cards that have queued behind a question keep their order, however long ago they came.
  Millis first_stop = time;
  for (const Candidate& card : cards) {
    first_stop = std::min(first_stop, card.thing->still_since);
  }
  for (Candidate& card : cards) {
    const double seconds_later =
        static_cast<double>(std::min(card.thing->still_since - first_stop, longest_slide_ms)) / 1000;
    const auto likeness = [&](world::Seat seat) {
      return throwers_.likeness(card.bearing, card.thing->radians, seat, rules::seat_count(question.game));
    };
    card.score = (likeness(question.seat) - likeness(rules::seat_after(question.game, question.seat))) / 2 -
                 likeness_for_a_second * seconds_later;
  }
  const auto best = std::ranges::max_element(cards, {}, &Candidate::score);
  if (best == cards.end() || !is_settled(*best->thing)) {
    return std::nullopt;
  }
  // A card that looks like someone else's waits a while for another to compare it with.
  const bool may_be_early = throwers_.is_anothers(*best->thing, question.seat) &&
                            time - best->thing->still_since < out_of_turn_after_ms;
  return may_be_early && cards.size() == 1 ? std::nullopt : std::optional{*best};
}

// One that seems too large for long is lying after all, and the camera or the cards have changed.
bool Reader::is_lifted(const Thing& thing, Millis time) const {
  std::vector<double> sides = sides_mm_;
  std::ranges::sort(sides);
  // An outline tells a card's size less well than a marker does, so one card is too few to go by.
  const std::size_t enough = thing.marker >= first_unmarked ? outlines_to_go_by : 1;
  return sides.size() >= enough && thing.side_mm > lifted_above * sides[sides.size() / 2] &&
         time - thing.still_since < held_still_for_ms;
}

// The trump card may stay where it was shown, and be hidden or nudged there, until its player's turn.
bool Reader::is_left_lying(const Thing& thing, const std::string& face) const {
  return shown_face_ == face && (length(thing.place - shown_at_) < unmoved_within_mm ||
                                 thing.still_since < last_stop_ - together_within_ms);
}

void Reader::note_card(const Thing& thing, const std::string& face, bool is_played) {
  has_been_cleared_ = false;
  last_stop_ = thing.still_since;
  if (!is_played) {
    shown_face_ = face;
    shown_at_ = thing.place;
  }
}

void Reader::learn(const Candidate& card, world::Seat seat, const Meaning& meaning) {
  const Thing& thing = *card.thing;
  const bool is_played = card.action->verb == "play"_n;
  note_card(thing, meaning.face, is_played);
  // A card that is only shown says nothing by its place, and without a marker it is seldom seen to come.
  if (is_played || thing.marker < first_unmarked) {
    throwers_.learn(card.bearing, seat);
  }
  if (is_played && (meaning.is_printed || thing.marker >= first_unmarked) && thing.side_mm > 0) {
    sides_mm_.push_back(thing.side_mm);
    sides_mm_.erase(sides_mm_.begin(),
                    sides_mm_.end() - static_cast<std::ptrdiff_t>(std::min(sides_mm_.size(), sides_kept)));
  }
}

}  // namespace feltwork::surface
