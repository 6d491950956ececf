#include "studio/practice.h"

#include <bit>
#include <chrono>

#include "bots/simulation.h"
#include "rules/flow.h"
#include "studio/drafts.h"
#include "table/fields.h"
#include "table/outlook.h"
#include "world/view.h"

namespace feltwork::studio {

using world::root;
using world::Seat;
using Clock = std::chrono::steady_clock;

namespace {

constexpr int most_moves_by_bots = 500;
constexpr int most_rests_in_a_row = 1'000;
constexpr std::size_t longest_trail = 2'000;
constexpr std::size_t most_bytes_of_events = 256 * 1024;
constexpr std::chrono::seconds time_allowed{5};

// The answer stays small however much a draft tells.
void keep_the_latest(world::Events& events, rules::Trail& trail) {
  std::size_t bytes = 0;
  const auto oldest_kept = std::find_if(events.rbegin(), events.rend(), [&](const world::Event& event) {
    for (const world::Attribute& detail : event.details) {
      bytes += detail.value.text().size();
    }
    return (bytes += sizeof event) > most_bytes_of_events;
  });
  events.erase(events.begin(), oldest_kept.base());
  trail.erase(trail.begin(),
              trail.end() - static_cast<std::ptrdiff_t>(std::min(trail.size(), longest_trail)));
}

class Practice {
 public:
  Practice(rules::Game game, const std::string& seed) : game_{std::move(game)}, seed_{seed}, chance_{seed} {}

  const rules::Game& game() const { return game_; }
  const json::array& moves() const { return moves_; }
  const world::Events& events() const { return events_; }
  const rules::Trail& trail() const { return trail_; }
  const std::optional<rules::Problem>& fault() const { return fault_; }

  world::Seats asked() const { return game_.prompt() ? game_.prompt()->seats : 0; }

  bool start() {
    return attempt([](rules::Game& game, const rules::Surroundings& around) { game.start(around); });
  }

  // Without an action, the bot chooses. False if the move does not fit the rules, or they fail at it.
  bool move(Seat seat, std::optional<rules::Action> action) {
    if (!action && !world::includes(asked(), seat)) {
      return false;
    }
    const bool made = attempt([&](rules::Game& game, const rules::Surroundings& around) {
      rules::Generator whim{seed_ + " bot " + std::to_string(moves_.size())};
      action = action ? action : bots::choose(game, seat, bots::Level::easy, whim);
      action->ranges.clear();
      game.apply(seat, *action, around);
    });
    if (made) {
      moves_.emplace_back(
          json::object{{"seat", seat}, {"action", world::to_json(*action, std::ssize(moves_) + 1)}});
    }
    return made;
  }

  void forget_events() { events_.clear(); }

 private:
  // As at a real table, a change that fails leaves nothing behind. The trail shows how far it got.
  bool attempt(const auto& change) {
    rules::Game game = game_;
    world::Events events;
    rules::Trail trail;
    const rules::Surroundings around{&events, &chance_, &trail};
    try {
      change(game, around);
      for (int rests = 0; in_time() && bots::pass_time(game, around); ++rests) {
        keep_the_latest(events, trail);
        if (rests == most_rests_in_a_row) {
          throw rules::Fault{game.resting_node()->place, "the flow loops here without asking anyone",
                             "Give the loop a way out, or a <prompt>."};
        }
      }
      game.check_offers();
      game_ = std::move(game);
      std::ranges::move(events, std::back_inserter(events_));
    } catch (const rules::Refusal&) {
      return false;
    } catch (const rules::Fault& fault) {
      fault_ = fault.problem();
    }
    trail_ = std::move(trail);
    keep_the_latest(events_, trail_);
    return !fault_;
  }

  bool in_time() const {
    if (Clock::now() > deadline_) {
      throw rules::Fault{{world::Name{rules::main_file}}, "these moves take more than 5 seconds to play"};
    }
    return true;
  }

  rules::Game game_;
  std::string seed_;
  rules::Generator chance_;
  json::array moves_;
  world::Events events_;
  rules::Trail trail_;
  std::optional<rules::Problem> fault_;
  Clock::time_point deadline_ = Clock::now() + time_allowed;
};

bool replay(Practice& practice, const json::array& moves) {
  const int last_seat = rules::seat_count(practice.game().tree()) - 1;
  for (const json::value& entry : moves) {
    const json::object move = entry.is_object() ? entry.get_object() : json::object{};
    const Seat seat = table::integer_field(move, "seat", 0, world::most_seats);
    const bool is_given = table::has_field(move, "action");
    const auto action = is_given ? rules::action_from(table::object_field(move, "action")) : std::nullopt;
    practice.forget_events();
    if (seat > last_seat || (is_given && !action) || !practice.move(seat, action)) {
      return false;
    }
  }
  return true;
}

world::Seats seats_in(const json::object& request, std::string_view field) {
  world::Seats seats = 0;
  for (const json::value& seat :
       table::has_field(request, field) ? table::list_field(request, field) : json::array{}) {
    seats |= world::only(table::integer_field({{field, seat}}, field, 0, world::most_seats));
  }
  return seats;
}

json::array seat_list(world::Seats seats, int count) {
  json::array list;
  for (Seat seat = 0; seat < count; ++seat) {
    if (world::includes(seats, seat)) {
      list.emplace_back(seat);
    }
  }
  return list;
}

// What a seat at a real table would be sent.
json::value view_of(table::State state, const Practice& practice, world::Seats bots, world::Viewer viewer) {
  state.game = practice.game();
  state.version = std::ssize(practice.moves()) + 1;
  state.table.set(root, "prompt"_n, state.version);
  state.table.set(root, "status"_n, state.game.result() ? "over" : "playing");
  for (Seat seat = 0; seat < state.seat_count(); ++seat) {
    state.table.set(state.seat_node(seat), "occupant"_n, world::includes(bots, seat) ? "bot" : "person");
  }
  world::Tree live = table::no_one_present();
  live.set(root, "present"_n, world::first_seats(state.seat_count()));
  return json::parse(world::object_text([&](world::Writer& out) {
    table::Outlook{state, viewer}.write_view(out, state, live);
    write(out.key("events"), world::view(practice.events(), viewer));
  }));
}

// A draft's secrets are its maker's own, so the studio gets them all, with who sees each.
void add_tree(json::object& answer, const world::Tree& game) {
  world::Tree open = game;
  json::object secrets;
  for (const world::NodeId id : game.with_secrets()) {
    for (const world::Attribute& attribute : game[id]) {
      if (attribute.audience != world::everyone) {
        open.show(id, attribute.name, world::everyone);
        json::value& node = secrets[std::to_string(id)];
        (node.is_null() ? node.emplace_object() : node.as_object())[attribute.name.text()] =
            seat_list(attribute.audience, rules::seat_count(game));
      }
    }
  }
  answer["tree"] = world::to_json(open, world::spectator);
  answer["secrets"] = std::move(secrets);
}

void add_position(json::object& answer, const Practice& practice) {
  const rules::Definition& definition = practice.game().definition();
  const world::Tree& tree = practice.game().tree();
  json::array& stack = answer["stack"].emplace_array();
  for (const world::NodeId frame : tree[tree.child(root, "flow"_n)].children) {
    stack.emplace_back(to_json(definition, *rules::node_of(definition, tree[frame])));
  }
  json::array& trail = answer["trail"].emplace_array();
  for (const rules::FlowNode* node : practice.trail()) {
    trail.emplace_back(to_json(definition, *node));
  }
  answer["asked"] = seat_list(practice.asked(), rules::seat_count(tree));
}

}  // namespace

json::object practise(const json::object& request, const table::Catalog& catalog) {
  const table::State laid = table_for(request, catalog);
  const world::Seats bots = seats_in(request, "bots");
  const world::Viewer viewer =
      table::has_field(request, "seat")
          ? world::Viewer{table::integer_field(request, "seat", 0, laid.seat_count() - 1)}
          : world::spectator;
  Practice practice{laid.game,
                    table::has_field(request, "seed") ? std::string{table::text_field(request, "seed")} : ""};
  bool goes_on = practice.start() && replay(practice, table::list_field(request, "moves"));
  for (int count = 0; goes_on && count < most_moves_by_bots; ++count) {
    goes_on = practice.asked() != 0 && (practice.asked() & ~bots) == 0 &&
              practice.move(std::countr_zero(practice.asked()), std::nullopt);
  }
  json::object answer{{"moves", practice.moves()}, {"view", view_of(laid, practice, bots, viewer)}};
  add_tree(answer, practice.game().tree());
  add_position(answer, practice);
  if (practice.fault()) {
    answer["fault"] = to_json(*practice.fault());
  }
  return answer;
}

}  // namespace feltwork::studio
