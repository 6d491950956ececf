#include "table/pile.h"

#include "cards/deck.h"
#include "cards/real.h"
#include "cards/team.h"
#include "cards/tricks.h"
#include "surface/votes.h"
#include "table/expectation.h"
#include "world/view.h"

namespace feltwork::table {

using cards::CardSet;
using rules::Refusal;
using surface::Verdict;
using world::root;

namespace {

// Lower than at the table: someone is looking at the answer, and at the cards.
constexpr float sure_from = 0.9F;
constexpr float counted_from = 0.5F;  // of presence: what is fainter is mostly a piece of a court's picture

json::array names_of(CardSet faces) {
  json::array names;
  for (const cards::Card card : faces) {
    names.emplace_back(to_text(card));
  }
  return names;
}

CardSet vouched_for(const Pile& pile, CardSet deck) {
  CardSet faces;
  for (const std::string& name : pile.named) {
    const std::optional<cards::Card> card = cards::card_from(name);
    if (!card || !deck.has(*card)) {
      throw Refusal{"bad_option", "'faces' must be cards of this game's deck."};
    }
    faces |= *card;
  }
  return faces;
}

// The surest card first, and each takes its face from the rest.
json::array read_into(CardSet& faces, const std::vector<vision::SeenCard>& seen, CardSet possible) {
  std::vector<std::size_t> order(seen.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t nth) { return std::pair{-seen[nth].confidence(), nth}; });
  json::array told(seen.size(), json::object{});
  for (const std::size_t nth : order) {
    surface::Expectation expected;
    for (const cards::Card card : possible - faces) {
      expected.may_come.set(vision::face_named(to_text(card)).value());
    }
    const surface::Votes votes{seen[nth].chances};
    const Verdict verdict = surface::judge(votes.pooled(), expected, sure_from);
    if (verdict.kind == Verdict::Kind::no_card) {
      continue;
    }
    json::object& entry = told[nth].as_object();
    if (verdict.kind == Verdict::Kind::unsure) {
      entry["unsure"] = true;
    }
    json::array& choices = entry["choices"].emplace_array();
    for (const int face : verdict.faces) {
      choices.emplace_back(vision::face_name(face));
    }
    // One that is plainly a card of another deck, or the same card over again, is not counted as its nearest.
    constexpr float least_counted = 0.1F;
    if (const int face = verdict.faces.front();
        seen[nth].chances[face] >= least_counted && seen[nth].presence() >= counted_from) {
      entry["card"] = vision::face_name(face);
      faces |= cards::cards_from(vision::face_name(face));
    }
  }
  return told;
}

CardSet played_on_screen(const world::Tree& game) {
  CardSet faces;
  for (world::Seat seat = 0; seat < rules::seat_count(game); ++seat) {
    faces |= world::includes(cards::real_seats(game), seat) ? CardSet{} : cards::played_by(game, seat);
  }
  return faces;
}

const cards::PileRule* rule_of(const rules::Definition& game, const Catalog& catalog) {
  for (const rules::Flow& flow : game.flows) {
    for (const rules::FlowNode& node : flow.nodes) {
      const rules::ActionStep* step = node.step ? std::get_if<rules::ActionStep>(&*node.step) : nullptr;
      const auto rule = std::ranges::find(catalog.pile_rules, step != nullptr ? *step : nullptr,
                                          &cards::PileRule::scored_by);
      if (rule != catalog.pile_rules.end()) {
        return &*rule;
      }
    }
  }
  return nullptr;
}

// As far as the table has followed the deal.
bool took_the_last(const world::Tree& game, int team) {
  return cards::tricks_taken(game) * rules::seat_count(game) == cards::deck(game).size() &&
         cards::team_of(game, game[game.child(root, {"zone"_n, "last_trick"_n})].count("winner"_n)) == team;
}

void require_piles(const State& state, const Pile& pile) {
  const world::Tree& game = state.game.tree();
  state.require_status("playing");
  if (!cards::wants_real_cards(game) || !game.find_child(root, "ranking"_n) || french_faces(game).none() ||
      !game.find_child(root, {"zone"_n, "won"_n}) || !game.find_child(root, {"zone"_n, "last_trick"_n})) {
    throw Refusal{"not_allowed", "A pile can be counted only in a game of tricks with real cards."};
  }
  if (pile.team && !game.find_child(root, {"zone"_n, "won"_n}, *pile.team)) {
    throw Refusal{"bad_option", "This game has no such team."};
  }
}

}  // namespace

json::object count_pile(const State& state, const Pile& pile, const Catalog& catalog) {
  require_piles(state, pile);
  const world::Tree game = world::view(state.game.tree(), world::spectator);
  const CardSet deck = cards::deck(game);
  CardSet faces = vouched_for(pile, deck);
  json::array read = read_into(faces, pile.seen, deck);
  const CardSet added =
      pile.team ? (cards::cards_won(game, *pile.team) & played_on_screen(game)) - faces : CardSet{};
  const CardSet all = faces | added;
  json::array problems;
  if (std::ranges::any_of(read,
                          [](const json::value& card) { return card.as_object().contains("unsure"); })) {
    problems.emplace_back("unsure");
  }
  if (all.size() % state.seat_count() != 0) {
    problems.emplace_back("not_whole_tricks");
  }
  const int tricks = all.size() / state.seat_count();
  const int card_points = cards::trick_rules(game).points(all);
  json::object answer{{"cards", std::move(read)},       {"faces", names_of(faces)},
                      {"added", names_of(added)},       {"tricks", tricks},
                      {"all_tricks", all == deck},      {"points", card_points},
                      {"problems", std::move(problems)}};
  if (const cards::PileRule* rule = rule_of(state.game.definition(), catalog)) {
    const bool last = pile.took_the_last.value_or(pile.team && took_the_last(game, *pile.team));
    answer["last_trick"] = last;
    answer["points"] = rule->points(card_points, tricks, last);
  }
  return answer;
}

}  // namespace feltwork::table
