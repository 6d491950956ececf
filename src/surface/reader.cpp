#include "surface/reader.h"

#include <algorithm>
#include <set>

#include "surface/places.h"

namespace feltwork::surface {

using vision::Point;

namespace {

constexpr double telling_travel_mm = 50;
constexpr double clearly_nearer = 0.5;  // in the cosine of a bearing
constexpr Millis out_of_turn_after_ms = 4000;
constexpr Millis longest_slide_ms = 2000;
constexpr Millis laid_aside_after_ms = 1500;
constexpr double lifted_above = 1.15;  // times a marker's usual size
constexpr std::size_t sides_kept = 9;

Point unit(Point vector) {
  return length(vector) > 0 ? (1 / length(vector)) * vector : vector;
}

// Towards where it came from; nothing for one that was first seen about where it lies.
std::optional<Point> bearing_of(const Thing& thing) {
  const Point way_back = thing.origin - thing.place;
  return length(way_back) >= telling_travel_mm ? std::optional{unit(way_back)} : std::nullopt;
}

const rules::Action* move_of_piece(const Question& question, world::NodeId piece, Point place) {
  const auto found = std::ranges::find_if(question.offers, [&](const rules::Action& offer) {
    const world::NodeId target = offer.fields.count("square"_n, offer.fields.count("zone"_n));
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

std::optional<rules::Action> Reader::answer(const Question& question, Surface& surface,
                                            const Meanings& meanings, Millis time) {
  const vision::Quad area = playing_area(question.game);
  std::vector<Candidate> cards;
  std::optional<Candidate> chosen;
  for (const Thing& thing : surface.things()) {
    const auto meant = meanings.find(thing.marker);
    if (meant == meanings.end() || thing.is_spent || !surface.is_present(thing, time)) {
      continue;
    }
    if (meant->second.face.empty()) {
      const rules::Action* action = surface.is_settled(thing, time)
                                        ? move_of_piece(question, meant->second.piece, thing.place)
                                        : nullptr;
      chosen = action != nullptr ? Candidate{&thing, action} : chosen;
    } else if (const rules::Action* action = move_of_card(question, meant->second.face);
               action != nullptr && vision::contains(area, thing.place) && !is_lifted(thing)) {
      // Between deals, any card is on offer while the old ones are counted and gathered.
      if (action->verb == "play"_n || (has_been_cleared_ && cards_in_sight_ == 1)) {
        cards.push_back({&thing, action});
      }
    }
  }
  if (!chosen && (chosen = choose(cards, question.seat, surface, time)) && chosen->action->verb == "play"_n) {
    learn(*chosen->thing, question.seat);
  }
  if (!chosen) {
    return std::nullopt;
  }
  has_been_cleared_ = has_been_cleared_ && !chosen->action->fields.has("card"_n);
  surface.spend(chosen->thing->marker);
  return *chosen->action;
}

// The first to come, unless it clearly came from another seat: two people may throw almost together.
std::optional<Reader::Candidate> Reader::choose(const std::vector<Candidate>& cards, world::Seat seat,
                                                const Surface& surface, Millis time) const {
  const auto is_in_play = [&](const Candidate& card) {
    return surface.is_settled(*card.thing, time) || time - card.thing->first_seen < longest_slide_ms;
  };
  auto first = std::ranges::find_if(
      cards, [&](const Candidate& card) { return is_in_play(card) && !is_from_another(*card.thing, seat); });
  if (first == cards.end()) {
    first = std::ranges::find_if(
        cards, [&](const Candidate& card) { return time - card.thing->still_since > out_of_turn_after_ms; });
  }
  return first != cards.end() && surface.is_settled(*first->thing, time) ? std::optional{*first}
                                                                         : std::nullopt;
}

bool Reader::is_lifted(const Thing& thing) const {
  std::vector<double> sides = sides_mm_;
  std::ranges::sort(sides);
  return !sides.empty() && thing.side_mm > lifted_above * sides[sides.size() / 2];
}

bool Reader::is_from_another(const Thing& thing, world::Seat seat) const {
  const std::optional<Point> bearing = bearing_of(thing);
  const auto own = bearings_.find(seat);
  return bearing && own != bearings_.end() && std::ranges::any_of(bearings_, [&](const auto& other) {
           return dot(*bearing, unit(other.second)) > dot(*bearing, unit(own->second)) + clearly_nearer;
         });
}

void Reader::learn(const Thing& thing, world::Seat seat) {
  constexpr double share_of_the_old = 0.8;
  if (const std::optional<Point> bearing = bearing_of(thing)) {
    bearings_[seat] = share_of_the_old * bearings_[seat] + *bearing;
  }
  if (thing.side_mm > 0) {
    sides_mm_.push_back(thing.side_mm);
    sides_mm_.erase(sides_mm_.begin(),
                    sides_mm_.end() - static_cast<std::ptrdiff_t>(std::min(sides_mm_.size(), sides_kept)));
  }
}

}  // namespace feltwork::surface
