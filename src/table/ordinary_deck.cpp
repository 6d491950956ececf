#include "table/ordinary_deck.h"

#include "cards/real.h"
#include "table/expectation.h"

namespace feltwork::table {

using surface::Verdict;

namespace {

json::object to_json(const Verdict& verdict) {
  json::object told{{"card", vision::face_name(verdict.faces.front())}};
  if (verdict.kind == Verdict::Kind::unsure) {
    told["unsure"] = true;
  }
  return told;
}

std::set<OrdinaryDeck::Showing> showings_in(const world::Tree& game, const surface::Faces& shown) {
  std::set<OrdinaryDeck::Showing> showings;
  const world::Seats real = cards::real_seats(game);
  for (world::NodeId id = 0; id < game.id_limit(); ++id) {
    const world::Node* card = game.find(id);
    if (card == nullptr || card->kind != "card"_n) {
      continue;
    }
    const std::optional<int> face = vision::face_named(card->text("card"_n));
    const world::Seat seat = card->count("by"_n, game[card->parent].count("seat"_n, -1));
    if (face && shown[*face] && world::includes(real, seat)) {
      showings.emplace(*face, card->has("by"_n));
    }
  }
  return showings;
}

}  // namespace

void OrdinaryDeck::follow(const State& state, surface::Surface& surface, surface::Reader& reader) {
  if (state.version <= version_) {
    return;
  }
  version_ = state.version;
  is_wanted_ = wants_ordinary_cards(state);
  if (is_wanted_) {
    expected_ = expectation(state);
    hidden_ = hidden_faces(state.game.tree());
    find_tapped_cards(state.game.tree(), surface, reader);
  }
}

void OrdinaryDeck::find_tapped_cards(const world::Tree& game, surface::Surface& surface,
                                     surface::Reader& reader) {
  const surface::Faces shown = expected_.lying | expected_.put_away;
  const std::set<Showing> before = std::exchange(showings_, showings_in(game, shown));
  for (const Showing& showing : showings_) {
    const auto [face, is_played] = showing;
    const bool is_about_the_face = doubt_ && !doubt_->choice.may_be_anothers;
    const auto asked = is_about_the_face ? std::optional{doubt_->choice.marker} : std::nullopt;
    if (const auto number = before.contains(showing) ? std::nullopt : cards_.meant_by(face, asked, shown)) {
      cards_.take(*number, face);
      reader.note_tap(*number, vision::face_name(face), is_played, surface);
      doubt_.reset();
    }
  }
}

json::array OrdinaryDeck::see(const std::string& source, std::span<const vision::SeenCard> cards,
                              const vision::Homography& to_table, vision::Point table_size,
                              std::vector<surface::Sighting>& marked, Millis time) {
  std::vector<vision::SeenCard> lying;
  std::vector<std::size_t> places;  // in `cards`
  for (std::size_t nth = 0; nth < cards.size(); ++nth) {
    if (std::optional<vision::SeenCard> card = surface::on_the_table(cards[nth], to_table, table_size)) {
      lying.push_back(std::move(*card));
      places.push_back(nth);
    }
  }
  const std::vector<std::optional<int>> numbers = cards_.see(source, lying, marked, time);
  verdicts_ = cards_.verdicts(expected_);
  json::array told(cards.size(), json::object{});
  for (std::size_t nth = 0; nth < numbers.size(); ++nth) {
    if (const auto verdict = verdicts_.find(numbers[nth].value_or(0)); verdict != verdicts_.end()) {
      told[places[nth]] = to_json(verdict->second);
    }
  }
  return told;
}

// The game would refuse a face that is in a scanned hand, so such a card is asked about.
void OrdinaryDeck::explain(surface::Meanings& meanings, const surface::Surface& surface, Millis time) {
  cards_.forget(surface, time);
  verdicts_ = cards_.verdicts(expected_);
  meanings.erase(meanings.lower_bound(surface::first_unmarked), meanings.end());
  for (const auto& [number, verdict] : verdicts_) {
    const int face = verdict.faces.front();
    meanings[number] = {.face = vision::face_name(face),
                        .is_sure = verdict.kind != Verdict::Kind::unsure && !hidden_[face]};
  }
}

// A face that the cameras are sure of is not named if it is a hidden one. What is
// asked about may also be no card at all, so one that waits behind it is offered too.
void OrdinaryDeck::note(const State& state, world::Seat seat, const surface::Choice& choice) {
  const auto found = verdicts_.find(choice.marker);
  if (found == verdicts_.end()) {
    return;
  }
  const Verdict& verdict = found->second;
  if (choice.is_sure) {
    cards_.take(choice.marker, verdict.faces.front());
    return;
  }
  std::vector<int> faces = verdict.faces;
  if (verdict.kind != Verdict::Kind::unsure) {
    faces.resize(hidden_[faces.front()] ? 0 : 1);
  }
  if (const std::optional<int> waiting = vision::face_named(choice.otherwise);
      waiting && std::ranges::count(faces, *waiting) == 0) {
    faces.resize(std::min(faces.size(), surface::most_choices - 1));
    faces.push_back(*waiting);
  }
  doubt_ = {state.prompt_number(), seat, choice, std::move(faces)};
}

}  // namespace feltwork::table
