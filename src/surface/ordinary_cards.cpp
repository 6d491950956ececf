#include "surface/ordinary_cards.h"

#include <set>
#include <tuple>

namespace feltwork::surface {

using vision::SeenCard;

namespace {

constexpr float sure_from = 0.97F;
constexpr float faint_below = 0.8F;  // of presence
constexpr float opinion_from = 0.6F;
constexpr float meant_from = 0.5F;
constexpr std::size_t most_cards = 256;
constexpr int numbers = 1'000'000'000;
constexpr Millis together_within_ms = 300;
constexpr Millis lost_after_ms = 1000;
constexpr Millis passed_over_after_ms = 1000;

}  // namespace

Votes OrdinaryCards::Card::votes() const {
  Votes all;
  for (const auto& [source, track] : tracks) {
    all.add(track.votes());
  }
  return all;
}

Millis OrdinaryCards::Card::still_since() const {
  const auto since = [](const auto& named) { return named.second.still_since(); };
  return since(*std::ranges::max_element(tracks, {}, since));
}

bool OrdinaryCards::Card::is_at_rest() const {
  return std::ranges::any_of(tracks, [](const auto& named) { return named.second.is_at_rest(); });
}

bool OrdinaryCards::Card::has_been_whole() const {
  return std::ranges::any_of(tracks, [](const auto& named) { return named.second.has_been_whole(); });
}

bool OrdinaryCards::Card::is_faint() const {
  return SeenCard{votes().pooled()}.presence() < faint_below;
}

bool OrdinaryCards::Card::is_disputed() const {
  std::set<int> faces;
  for (const auto& [source, track] : tracks) {
    if (const SeenCard read{track.votes().pooled()}; read.confidence() >= opinion_from) {
      faces.insert(read.face());
    }
  }
  return faces.size() > 1;
}

// The closest pairs first. A card that has not been played may have been snatched back while out of sight.
std::vector<std::optional<int>> OrdinaryCards::match(const std::string& source,
                                                     std::span<const SeenCard> seen, Millis time) const {
  std::vector<std::tuple<double, int, std::size_t>> pairs;
  for (const auto& [number, card] : cards_) {
    const auto own = card.tracks.find(source);
    for (std::size_t nth = 0; own != card.tracks.end() && nth < seen.size(); ++nth) {
      if (const std::optional<double> distance = own->second.distance_to(seen[nth], time);
          distance && (card.taken_for || !own->second.is_mistaken_for(seen[nth], time))) {
        pairs.emplace_back(*distance, number, nth);
      }
    }
  }
  std::ranges::sort(pairs);
  std::vector<std::optional<int>> matched(seen.size());
  for (const auto& [distance, number, nth] : pairs) {
    if (!matched[nth] && std::ranges::count(matched, std::optional{number}) == 0) {
      matched[nth] = number;
    }
  }
  return matched;
}

std::optional<int> OrdinaryCards::add(const std::string& source, const SeenCard& seen, Millis time) {
  if (cards_.size() == most_cards) {
    return std::nullopt;
  }
  const bool is_suspect = std::ranges::any_of(cards_, [&](const auto& numbered) {
    const auto own = numbered.second.tracks.find(source);
    return own != numbered.second.tracks.end() && time - own->second.last_seen() < lost_after_ms &&
           own->second.is_replaced_by(seen);
  });
  added_ = (added_ + 1) % numbers;
  const int number = first_unmarked + added_;
  cards_[number] = {.tracks = {{source, Track{seen, time}}}, .is_suspect = is_suspect};
  return number;
}

// A card that only this camera knows may be one that others see in the same place. The older number stays.
int OrdinaryCards::join_cameras(int number, const std::string& source) {
  Card& card = cards_.at(number);
  const Track& own = card.tracks.at(source);
  const auto lies_with_it = [&](const auto& named) {
    return own.last_seen() - named.second.last_seen() < together_within_ms && own.lies_with(named.second);
  };
  const auto twin = std::ranges::find_if(cards_, [&](const auto& other) {
    return !other.second.tracks.contains(source) && std::ranges::any_of(other.second.tracks, lies_with_it);
  });
  if (card.tracks.size() > 1 || twin == cards_.end()) {
    return number;
  }
  const auto [older, newer] = std::pair{std::min(number, twin->first), std::max(number, twin->first)};
  Card& kept = cards_.at(older);
  Card& gone = cards_.at(newer);
  kept.tracks.merge(gone.tracks);
  kept.taken_for = kept.taken_for ? kept.taken_for : gone.taken_for;
  kept.is_marked = kept.is_marked || gone.is_marked;
  kept.is_suspect = kept.is_suspect || gone.is_suspect;
  cards_.erase(newer);
  return older;
}

std::vector<std::optional<int>> OrdinaryCards::see(const std::string& source, std::span<const SeenCard> seen,
                                                   std::vector<Sighting>& sightings, Millis time) {
  last_seen_ = time;
  const std::vector<Sighting> markers = sightings;
  std::vector<std::optional<int>> matched = match(source, seen, time);
  for (std::size_t nth = 0; nth < seen.size(); ++nth) {
    std::optional<int>& number = matched[nth];
    if (number) {
      cards_.at(*number).tracks.at(source).follow(seen[nth], time);
    }
    number = number ? join_cameras(*number, source) : add(source, seen[nth], time);
    if (!number) {
      continue;
    }
    Card& card = cards_.at(*number);
    card.is_marked = card.is_marked || std::ranges::any_of(markers, [&](const Sighting& marker) {
                       return vision::contains(seen[nth].corners, marker.place);
                     });
    if (card.is_marked) {
      number.reset();
    } else {
      card.tracks.at(source).add_sightings(sightings, seen[nth], *number);
    }
  }
  return matched;
}

void OrdinaryCards::forget(const Surface& surface, Millis time) {
  for (auto& [number, card] : cards_) {
    std::erase_if(card.tracks, [&, marker = number](const auto& named) {
      return time - named.second.last_seen() >= lost_after_ms &&
             std::ranges::none_of(surface.things(), [&](const Thing& thing) {
               return thing.marker == marker && thing.source == named.first;
             });
    });
  }
  std::erase_if(cards_, [](const auto& numbered) { return numbered.second.tracks.empty(); });
}

// Whether it is a lone index that every camera sees on a whole or a played card, in a way that `how` accepts.
bool OrdinaryCards::lies_on_another(const Card& card, const auto& how) const {
  return !card.has_been_whole() && std::ranges::all_of(card.tracks, [&](const auto& named) {
    return std::ranges::any_of(cards_, [&](const auto& numbered) {
      const Card& other = numbered.second;
      const auto theirs = other.tracks.find(named.first);
      return &other != &card && (other.has_been_whole() || other.taken_for) && theirs != other.tracks.end() &&
             named.second.is_within(theirs->second) && how(named.second, theirs->second);
    });
  });
}

// A pip, a corner of a court's picture or a half-covered index can pass for a card. It is then faint, or of
// the wrong size, or came with the card that it is on. But a plain one that stopped first may be peeping out
// from under that card.
bool OrdinaryCards::is_part_of_another(const Card& card) const {
  const bool is_faint = card.is_faint();
  const bool is_plain = SeenCard{card.votes().pooled()}.confidence() >= sure_from;
  return lies_on_another(card, [&](const Track& own, const Track& other) {
    const Millis earlier_ms = other.still_since() - own.still_since();
    return is_faint || !own.is_as_large_as(other) || earlier_ms == 0 || (earlier_ms > 0 && !is_plain);
  });
}

bool OrdinaryCards::is_out_of_sight(const Card& card) const {
  return std::ranges::all_of(card.tracks, [&](const auto& named) {
    return last_seen_ - named.second.last_seen() > together_within_ms;
  });
}

// A lone index is not worth a question if it was faint and is gone, or if it is unreadable and of another
// size than the cards that have been played.
bool OrdinaryCards::is_a_glimpse(const Card& card) const {
  return !card.has_been_whole() && std::ranges::all_of(card.tracks, [&](const auto& named) {
    const Track& own = named.second;
    const bool is_odd = last_played_ && !own.is_as_large_as(*last_played_);
    return (is_out_of_sight(card) && card.is_faint()) ||
           (is_odd && !SeenCard{own.votes().pooled()}.is_read());
  });
}

// A played card that one camera sees in another place at the same time is not this one.
Expectation OrdinaryCards::expectation_for(const Card& card, Expectation expected) const {
  for (const auto& [number, other] : cards_) {
    const auto is_apart = [&, &others = other.tracks](const auto& named) {
      const auto theirs = others.find(named.first);
      return theirs != others.end() && theirs->second.last_seen() >= named.second.last_seen() &&
             !theirs->second.is_near(named.second);
    };
    if (other.taken_for && std::ranges::any_of(card.tracks, is_apart)) {
      expected.lying.reset(*other.taken_for);
    }
  }
  return expected;
}

Verdict OrdinaryCards::verdict_on(const Card& card, const Expectation& expected) const {
  using enum Verdict::Kind;
  if (card.is_marked ||
      std::ranges::none_of(card.tracks, [](const auto& named) { return named.second.has_enough_frames(); })) {
    return {};
  }
  if (const std::optional<int> face = card.taken_for; face && (expected.lying | expected.put_away)[*face]) {
    return {expected.may_come[*face] ? sure : old_card, {*face}};
  }
  Verdict verdict = judge(card.votes().pooled(), expectation_for(card, expected), sure_from);
  const bool was_covered_at_once = is_out_of_sight(card) && !card.is_at_rest();
  if (verdict.kind == sure && (card.is_suspect || was_covered_at_once || card.is_disputed() ||
                               lies_on_another(card, [](const Track&, const Track&) { return true; }))) {
    verdict.kind = unsure;
  }
  const bool is_plain =
      verdict.kind == old_card || (verdict.kind == sure && card.has_been_whole() && !is_out_of_sight(card));
  const bool is_passed_over = card.passed_over_at == card.still_since() && !is_plain;
  return is_passed_over || is_part_of_another(card) || (verdict.kind == unsure && is_a_glimpse(card))
             ? Verdict{}
             : verdict;
}

std::map<int, Verdict> OrdinaryCards::verdicts(const Expectation& expected) const {
  std::map<int, Verdict> all;
  for (const auto& [number, card] : cards_) {
    if (Verdict verdict = verdict_on(card, expected); verdict.kind != Verdict::Kind::no_card) {
      all[number] = std::move(verdict);
    }
  }
  return all;
}

// What lay there in doubt well before this card came is in nobody's way from now on, until it is moved.
void OrdinaryCards::take(int number, int face) {
  Card& taken = cards_.at(number);
  taken.taken_for = face;
  if (const Track& track = taken.tracks.begin()->second; track.has_been_whole()) {
    last_played_ = track;
  }
  for (auto& [other, card] : cards_) {
    if (card.still_since() + passed_over_after_ms < taken.still_since()) {
      card.passed_over_at = card.still_since();
    }
  }
}

std::optional<int> OrdinaryCards::meant_by(int face, std::optional<int> asked, const Faces& shown) const {
  std::optional<int> alike;
  std::optional<int> taken_back;
  float best_chance = meant_from;
  for (const auto& [number, card] : cards_) {
    if (card.taken_for == face) {
      return number;
    }
    if (card.is_marked || (card.taken_for && shown[*card.taken_for])) {
      continue;
    }
    if (const float chance = card.votes().pooled()[face]; chance > best_chance) {
      best_chance = chance;
      alike = number;
    }
    taken_back = card.taken_for && !taken_back ? number : taken_back;
  }
  return alike ? alike : asked && cards_.contains(*asked) ? asked : taken_back;
}

}  // namespace feltwork::surface
