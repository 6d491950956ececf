// What the table shows in words: labels by the players, a notice, tokens and the score sheet.
#include "cards/functions.h"
#include "cards/team.h"
#include "rules/dhg/numbers.h"

namespace feltwork::cards {

using rules::dhg::Call;
using rules::dhg::Function;
using rules::dhg::Type;
using rules::dhg::Value;
using world::NodeId;
using world::root;
using world::Tree;

namespace {

world::Seat seat_in(Call call, std::size_t place) {
  return call.tree()[call.object(place, "player"_n)].count("seat"_n);
}

Value say_label(Call call) {
  const world::Seat seat = seat_in(call, 0);
  world::Attributes words = call.details(1, world::everyone);
  say(call.stage().tree, seat, std::move(words));
  return {};
}

Value hush_all(Call call) {
  hush(call.stage().tree);
  return {};
}

Value notice(Call call) {
  world::Attributes words = call.count() > 0 ? call.details(0, world::everyone) : world::Attributes{};
  Tree& game = call.stage().tree;
  game.remove_children(root, "label"_n);
  if (!words.empty()) {
    game.add(root, "label"_n, {}, std::move(words));
  }
  return {};
}

Value token(Call call) {
  const world::Name name = call.argument(0).attribute_name();
  const world::Seat seat = seat_in(call, 1);
  give_token(call.stage().tree, name, seat);
  return {};
}

Value holder(Call call) {
  const std::optional<world::Seat> seat = token_holder(call.tree(), call.argument(0).attribute_name());
  return seat ? Value::object(player(call.tree(), *seat)) : Value{};
}

Value score(Call call) {
  const rules::dhg::Values points = call.as_list(call.argument(0).told_to(world::everyone));
  world::Attributes line = call.details(1, world::everyone);
  const world::Name side = call.tree().find_child(root, "team"_n) ? "team"_n : "player"_n;
  const int count = static_cast<int>(points.size());
  if (count == 0 || !call.tree().find_child(root, side, count - 1) ||
      call.tree().find_child(root, side, count)) {
    call.argument(0).fail("SCORE takes one number for each " + std::string{side.text()},
                          "Write [MAP P SEATS ...].");
  }
  for (int place = 0; place < count; ++place) {
    const NodeId scorer = call.tree().child(root, side, place);
    const std::int64_t gained = call.as_integer(points[place]);
    const std::int64_t total = rules::dhg::sum(call, call.as_integer(call.read(scorer, "score"_n)), gained);
    call.write(scorer, "score"_n, {total});
    line.set({world::Name{"value" + std::to_string(place)}, gained});
    line.set({world::Name{"total" + std::to_string(place)}, total});
  }
  if (const std::optional<NodeId> sheet = call.tree().find_child(root, "sheet"_n)) {
    call.stage().tree.add(*sheet, "line"_n, {}, std::move(line));
  }
  return {};
}

Value erase(Call call) {
  Tree& game = call.stage().tree;
  for (const NodeId id : std::vector{game[root].children}) {
    if (game[id].kind == "sheet"_n) {
      call.machine.spend(std::ssize(game[id].children) * std::ssize(game[id].children) / 16);
      game.remove_children(id, "line"_n);
    } else if ((game[id].kind == "team"_n || game[id].kind == "player"_n) && game[id].has("score"_n)) {
      game.set(id, "score"_n, 0);
    }
  }
  return {};
}

Value remark(Call call) {
  const world::Seat seat = seat_in(call, 0);
  world::Attributes words = call.details(1, world::everyone);
  words.set({"seat"_n, seat});
  call.stage().tell_of("remark"_n, std::move(words));
  return {};
}

constexpr Function functions[] = {
    {"SAY", "player:object text:string details:details*", Type::action, say_label,
     "Shows a few words by a player's name, in place of any before. The text and details are as for TEXT."},
    {"REMARK", "player:object text:string details:details*", Type::action, remark,
     "A few words that screens show and speak as that player's, if a bot is in the seat."},
    {"HUSH", "", Type::action, hush_all, "Takes away what every player has said."},
    {"NOTICE", "text:string? details:details*", Type::action, notice,
     "Keeps a line in everyone's sight, such as the trump suit. With no text, takes it away."},
    {"TOKEN", "name:attribute player:object", Type::action, token,
     "Hands a token, such as the dealer's, to a player. Its text is token.NAME."},
    {"HOLDER", "name:attribute", Type::object, holder, "The player who has that token, or a blank."},
    {"SCORE", "points:list text:string details:details*", Type::action, score,
     "Adds a number to the `score` of each seat, or each team if there are teams, and writes a line on the "
     "<sheet>."},
    {"ERASE", "", Type::action, erase,
     "Wipes the sheet and every `score`, so that they can be written afresh."},
};

}  // namespace

rules::dhg::Group notice_functions() {
  return {"Labels, tokens and scores", functions};
}

}  // namespace feltwork::cards
