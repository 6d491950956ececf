#include "rules/moves.h"

#include <algorithm>
#include <boost/container/static_vector.hpp>

#include "rules/dhg/measures.h"
#include "world/view.h"

namespace feltwork::rules {
namespace {

using dhg::Call;
using dhg::Known;
using dhg::Value;
using dhg::Values;

constexpr std::size_t most_offers = 10'000;
constexpr std::size_t longest_pick = 200;          // bytes
constexpr std::int64_t most_values_weighed = 100;  // of a dialled number, evenly spread

// The player, and then a value for each choice. A policy takes one more.
using Picks = boost::container::static_vector<Value, most_choices + 2>;

Values as_values(const Picks& picks) {
  return {picks.data(), picks.size()};
}

// What the code that runs before any number is dialled is given.
Values open_picks(const Move& move, const Picks& picks) {
  return as_values(picks).first(1 + std::ranges::count(move.choices, false, &Choice::is_ranged));
}

class Lister {
 public:
  explicit Lister(const Chooser& chooser, Generator* whim = nullptr)
      : chooser_{chooser},
        machine_{chooser.definition.program, chooser.game, chooser.seat, chooser.steps},
        whim_{whim},
        picks_{Value::object(player(chooser.game, chooser.seat))} {}

  // Calls `visit(move, allowed)` for each way to pick a move's choices, the ranged ones aside.
  void each(std::span<const Move> moves, const auto& visit) {
    for (const Move& move : moves) {
      machine_.stuck = offered_ == 0;
      pick(move, visit);
    }
  }

  const Picks& picks() const { return picks_; }

  std::string reason(const Move& move) {
    const std::string_view text = machine_.run(*move.reason, as_values(picks_)).text();
    machine_.spend(std::ssize(text));
    return std::string{text};
  }

  Action action(const Move& move, const Picks& picks) {
    Action action{move.verb};
    for (std::size_t place = 0; place < move.choices.size(); ++place) {
      const Choice& choice = move.choices[place];
      if (place + 1 < picks.size()) {
        add_field(action, choice, picks[place + 1]);
      } else {
        add_range(action, choice, items(choice, as_values(picks)));
      }
    }
    if (move.tap) {
      action.fields.set(
          {"zone"_n, machine_.run(*move.tap, open_picks(move, picks),
                                  [](Call call, const Known& zone) { return call.as_object(zone.value); })});
    }
    if (move.dice) {
      action.fields.set({"dice"_n, dice_of(move, picks)});
    }
    return action;
  }

  // Calls `weigh(picks, worth)` for each value of the ranged choices too.
  void weigh_all(const Move& move, const auto& weigh) {
    if (picks_.size() > move.choices.size()) {
      weigh(picks_, worth(move));
      return;
    }
    const Choice& choice = move.choices[picks_.size() - 1];
    const std::array<Value, 3> fair{dhg::fair_measure, dhg::fair_measure, 1};
    const Values bounds = choice.is_measured ? Values{fair} : items(choice, open_picks(move, picks_));
    const std::int64_t steps = (bounds[1].number() - bounds[0].number()) / bounds[2].number();
    const std::int64_t tries = std::min(steps, most_values_weighed);
    for (std::int64_t tried = 0; tried <= tries; ++tried) {
      picks_.emplace_back(bounds[0].number() +
                          bounds[2].number() * (steps * tried / std::max<std::int64_t>(tries, 1)));
      machine_.spend(1);
      weigh_all(move, weigh);
      picks_.pop_back();
    }
  }

 private:
  std::int64_t worth(const Move& move) {
    if (move.policy && chooser_.searcher) {
      Picks picks = picks_;
      picks.push_back(Value::object(player(chooser_.game, *chooser_.searcher)));
      return machine_.run_with_whim(*move.policy, as_values(picks), *whim_).number();
    }
    return move.worth ? machine_.run_with_whim(*move.worth, as_values(picks_), *whim_).number() : 0;
  }

  Values items(const Choice& choice, Values earlier) { return machine_.run(choice.from, earlier).items(); }

  void pick(const Move& move, const auto& visit) {
    const std::size_t place = picks_.size() - 1;
    if (place < move.choices.size() && !move.choices[place].is_ranged) {
      for (const Value item : items(move.choices[place], as_values(picks_))) {
        check(move.choices[place], item);
        picks_.push_back(item);
        pick(move, visit);
        picks_.pop_back();
      }
      return;
    }
    const bool allowed =
        (!move.test || machine_.run(*move.test, as_values(picks_)).truth()) &&
        std::all_of(move.choices.begin() + place, move.choices.end(),
                    [&](const Choice& ranged) { return !items(ranged, as_values(picks_)).empty(); });
    if (allowed && ++offered_ > most_offers) {
      throw Fault{move.place, "a prompt can offer 10,000 moves", "Ask for one choice at a time."};
    }
    visit(move, allowed);
  }

  static void check(const Choice& choice, Value item) {
    if (choice.tapped == choice.field && item.kind() != Value::Kind::object) {
      throw Fault{choice.from.body.place,
                  "a " + upper_case(choice.field.text()) + " is chosen by a tap, so it must be an object",
                  "For a number or a word, give the choice another name."};
    }
    if (item.kind() == Value::Kind::text && item.text().size() > longest_pick) {
      throw Fault{choice.from.body.place, "a text to choose can have 200 bytes"};
    }
  }

  void add_field(Action& action, const Choice& choice, Value picked) {
    if (picked.kind() != Value::Kind::object || choice.tapped.empty()) {
      action.fields.set({choice.field, dhg::to_stored(picked)});
      return;
    }
    action.fields.set({choice.tapped, picked.number()});
    const world::Node* piece = chooser_.game.find(static_cast<world::NodeId>(picked.number()));
    if (const world::Attribute* face = piece != nullptr ? piece->find("card"_n) : nullptr) {
      if (const world::Value& seen = world::seen(*face, chooser_.seat); seen.known()) {
        action.fields.set({"card"_n, seen});
      }
    }
  }

  static void add_range(Action& action, const Choice& choice, Values bounds) {
    const Range& range = action.ranges.emplace_back(dhg::range_from(choice.field, bounds));
    action.fields.set({choice.field, choice.is_measured ? dhg::fair_measure : range.min});
  }

  std::string dice_of(const Move& move, const Picks& picks) {
    return machine_.run(*move.dice, open_picks(move, picks), [](Call call, const Known& dice) {
      std::string ids;
      for (const Value die : dice.value.items()) {
        ids += (ids.empty() ? "" : " ") + std::to_string(call.as_object(die, "die"_n));
      }
      return ids;
    });
  }

  const Chooser& chooser_;
  dhg::Machine machine_;
  Generator* whim_;
  Picks picks_;
  std::size_t offered_ = 0;
};

Value picked_in(dhg::Machine& machine, const Action& action, const Choice& choice) {
  if (const std::int64_t tapped = action.fields.integer(choice.tapped, -1); tapped >= 0) {
    return Value::object(static_cast<world::NodeId>(tapped));
  }
  const world::Attribute* field = action.fields.find(choice.field);
  return field != nullptr ? machine.load(field->value) : Value{};
}

Picks picks_in(dhg::Machine& machine, const Move& move, world::Seat seat, const Action& action) {
  Picks picks{Value::object(player(machine.tree(), seat))};
  for (const Choice& choice : move.choices) {
    picks.push_back(picked_in(machine, action, choice));
  }
  return picks;
}

// Keeps the picks that are worth most. Each of several that are is as likely to be kept.
struct Worthiest {
  void weigh(const Move& of, const Picks& these, std::int64_t worth, Generator& whim) {
    if (move == nullptr || worth > highest) {
      highest = worth;
      ties = 0;
    }
    ties += worth == highest ? 1 : 0;
    if (worth == highest && (ties == 1 || whim.below(ties) == 0)) {
      move = &of;
      picks = these;
    }
  }

  const Move* move = nullptr;
  Picks picks;
  std::int64_t highest = 0;
  std::size_t ties = 0;
};

}  // namespace

Actions offers(const Chooser& chooser, std::span<const Move> moves) {
  Actions actions;
  Lister lister{chooser};
  lister.each(moves, [&](const Move& move, bool allowed) {
    if (allowed) {
      actions.push_back(lister.action(move, lister.picks()));
    }
  });
  return actions;
}

std::vector<Obstacle> obstacles(const Chooser& chooser, std::span<const Move> moves) {
  if (std::ranges::none_of(moves, [](const Move& move) { return move.reason.has_value(); })) {
    return {};
  }
  std::map<world::NodeId, std::string> reasons;
  std::set<world::NodeId> playable;
  Lister lister{chooser};
  lister.each(moves, [&](const Move& move, bool allowed) {
    const std::size_t place =
        std::ranges::find(move.choices, "piece"_n, &Choice::tapped) - move.choices.begin();
    if (place + 1 >= lister.picks().size() || lister.picks()[place + 1].kind() != Value::Kind::object) {
      return;
    }
    const auto piece = static_cast<world::NodeId>(lister.picks()[place + 1].number());
    if (allowed) {
      playable.insert(piece);
    } else if (move.reason && !reasons.contains(piece)) {
      reasons.emplace(piece, lister.reason(move));
    }
  });
  std::vector<Obstacle> found;
  for (const auto& [piece, reason] : reasons) {
    if (!playable.contains(piece)) {
      found.push_back({piece, reason});
    }
  }
  return found;
}

std::optional<Action> worthiest(const Chooser& chooser, std::span<const Move> moves, Generator& whim) {
  Worthiest best;
  Lister lister{chooser, &whim};
  lister.each(moves, [&](const Move& move, bool allowed) {
    if (allowed) {
      lister.weigh_all(move,
                       [&](const Picks& picks, std::int64_t worth) { best.weigh(move, picks, worth, whim); });
    }
  });
  return best.move != nullptr ? std::optional{lister.action(*best.move, best.picks)} : std::nullopt;
}

std::vector<Weighed> weighed_offers(const Chooser& chooser, std::span<const Move> moves, Generator& whim) {
  std::vector<Weighed> found;
  Lister lister{chooser, &whim};
  lister.each(moves, [&](const Move& move, bool allowed) {
    if (allowed) {
      Worthiest best;
      lister.weigh_all(move,
                       [&](const Picks& picks, std::int64_t worth) { best.weigh(move, picks, worth, whim); });
      Action action = lister.action(move, lister.picks());
      if (!action.ranges.empty()) {
        action.fields = lister.action(move, best.picks).fields;
      }
      found.push_back({std::move(action), best.highest});
    }
  });
  return found;
}

std::string grounds_for(const Chooser& chooser, std::span<const Move> moves, const Action& action) {
  const auto move = std::ranges::find(moves, action.verb, &Move::verb);
  if (move == moves.end() || !move->because) {
    return {};
  }
  dhg::Machine machine{chooser.definition.program, chooser.game, chooser.seat};
  return std::string{
      machine.run(*move->because, as_values(picks_in(machine, *move, chooser.seat, action))).text()};
}

const Move* make_move(dhg::Machine& machine, std::span<const Move> moves, world::Seat seat,
                      const Action& action) {
  const auto move = std::ranges::find(moves, action.verb, &Move::verb);
  if (move == moves.end()) {
    return nullptr;
  }
  if (!move->body && !move->roll) {
    return &*move;
  }
  const Picks picks = picks_in(machine, *move, seat, action);
  if (move->roll) {
    machine.run(*move->roll, open_picks(*move, picks));
  }
  if (move->body) {
    machine.run(*move->body, as_values(picks));
  }
  return &*move;
}

}  // namespace feltwork::rules
