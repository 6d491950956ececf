#include "table/review.h"

#include "cards/team.h"
#include "table/fields.h"

namespace feltwork::table {

using world::root;

namespace {

constexpr std::size_t most_slips_told = 3;

bool can_review(const rules::Game& game) {
  const rules::BotStep& bot = game.definition().bot;
  try {
    return bot.can_review != nullptr && bot.review != nullptr && bot.can_review(game.tree());
  } catch (const std::exception&) {
    // A maker's game may lay its cards in ways that the bot cannot read, and its table must play on.
    return false;
  }
}

json::object review_of(const rules::Game& seen, Version ended) {
  const world::Tree& game = seen.tree();
  json::array labels;
  for (const world::NodeId id : game[root].children) {
    if (game[id].kind == "label"_n) {
      labels.emplace_back(as_object(game[id]));
    }
  }
  json::array slips;
  for (const rules::Slip& slip : seen.definition().bot.review(game)) {
    slips.emplace_back(json::object{{"seat", slip.seat},
                                    {"trick", slip.trick},
                                    {"before", json::array(slip.before.begin(), slip.before.end())},
                                    {"played", slip.played},
                                    {"better", slip.better},
                                    {"points", slip.points}});
  }
  return {{"version", ended}, {"labels", std::move(labels)}, {"slips", std::move(slips)}};
}

world::Seats side_of(const rules::Game& game, world::Viewer viewer) {
  const auto side = [&](world::Seat seat) {
    return game.definition().teams > 0 ? cards::team_of(game.tree(), seat) : seat;
  };
  world::Seats seats = 0;
  for (world::Seat seat = 0; seat < rules::seat_count(game.tree()); ++seat) {
    seats |= !viewer || side(seat) == side(*viewer) ? world::only(seat) : 0;
  }
  return seats;
}

void keep_dearest(json::array& slips, world::Seats side) {
  const auto others = std::ranges::remove_if(slips, [&](const json::value& slip) {
    return !world::includes(side, slip.at("seat").to_number<world::Seat>());
  });
  slips.erase(others.begin(), others.end());
  slips.resize(std::min(slips.size(), most_slips_told));
}

}  // namespace

Review::Review(Loop& loop, const State& state) : loop_{loop} {
  if (state.version > 0) {
    look_at(state);
  }
}

void Review::follow(const State& before, const Outcome& outcome) {
  const auto undone = std::ranges::find(outcome.events, "undone"_n, &world::Event::kind);
  if (undone != outcome.events.end() &&
      before.seat(undone->details.count("seat"_n)).integer("mark"_n) <= version()) {
    deal_.reset();
    lies_on_the_table_ = false;
  }
  look_at(outcome.state);
}

void Review::look_at(const State& state) {
  // Most states fail the first test, which needs no view to be made.
  std::optional<rules::Game> seen =
      can_review(state.game) ? std::optional{state.game.view(world::spectator)} : std::nullopt;
  const bool lay_there = std::exchange(lies_on_the_table_, seen && can_review(*seen));
  if (lies_on_the_table_ && lay_there) {
    deal_->seen = std::move(*seen);
  } else if (lies_on_the_table_) {
    deal_ = {state.version, std::move(*seen), std::make_shared<SlowAnswer>()};
  }
}

void Review::show(world::Tree& live) const {
  if (deal_) {
    live.set(root, "review"_n, deal_->ended);
  } else {
    live.unset(root, "review"_n);
  }
}

void Review::ask(const State& state, world::Viewer viewer, Reply reply) {
  if (!deal_) {
    throw rules::Refusal{"not_found", "No deal that can be reviewed has been played out here."};
  }
  const auto work = [seen = deal_->seen, ended = deal_->ended](rules::Effort) {
    return review_of(seen, ended);
  };
  const auto tell = [side = side_of(deal_->seen, viewer), reply = std::move(reply)](Answer answer) {
    if (auto* review = std::get_if<json::object>(&answer)) {
      keep_dearest(review->at("slips").as_array(), side);
    }
    reply(std::move(answer));
  };
  if (Search search = deal_->slips->ask(loop_, state, work, tell)) {
    loop_.search_fully([search = std::move(search)] { search({}); });
  }
}

}  // namespace feltwork::table
