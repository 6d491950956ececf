// Players, turns, what they are told, and who wins.
#include <algorithm>

#include "rules/dhg/machine.h"
#include "rules/sources.h"

namespace feltwork::rules::dhg {

using world::NodeId;
using world::root;
using world::Seat;
using world::Tree;

namespace {

constexpr std::string_view to_everyone = "public";

Value player_at(const Tree& game, Seat seat) {
  return Value::object(player(game, seat));
}

bool is_out(const Tree& game, Seat seat) {
  return game[player(game, seat)].integer("out"_n) != 0;
}

Seat seat_of(Call call, std::size_t place) {
  const world::Node& node = call.tree()[call.object(place)];
  if (!node.has("seat"_n) || node.count("seat"_n) >= seat_count(call.tree())) {
    call.argument(place).fail("this is no player, and has no seat");
  }
  return node.count("seat"_n);
}

Value whose_turn(Call call) {
  const world::Attribute* mover = call.tree()[root].find("mover"_n);
  return mover != nullptr ? call.read(*mover) : player_at(call.tree(), turn(call.tree()));
}

Value hand_over(Call call) {
  const NodeId object = call.object(0);
  Tree& game = call.stage().tree;
  if (game[object].has("seat"_n)) {
    give_turn(game, game[object].count("seat"_n) % seat_count(game));
  }
  if (game[object].kind == "player"_n) {
    game.unset(root, "mover"_n);
  } else {
    game.set(root, "mover"_n, to_stored(Value::object(object)));
  }
  return {};
}

template <bool those_out_too>
Value players(Call call) {
  Items found;
  for (Seat seat = 0; seat < seat_count(call.tree()); ++seat) {
    if (those_out_too || !is_out(call.tree(), seat)) {
      found.push_back(player_at(call.tree(), seat));
    }
  }
  return call.make_list(found);
}

Value teams(Call call) {
  Items found;
  for (int team = 0; const std::optional<NodeId> id = call.tree().find_child(root, "team"_n, team); ++team) {
    found.push_back(Value::object(*id));
  }
  return call.make_list(found);
}

Value others(Call call) {
  const Seat own = seat_of(call, 0);
  Items found;
  for (int places = 1; places < seat_count(call.tree()); ++places) {
    if (const Seat seat = seat_after(call.tree(), own, places); !is_out(call.tree(), seat)) {
      found.push_back(player_at(call.tree(), seat));
    }
  }
  return call.make_list(found);
}

Value next(Call call) {
  const Tree& game = call.tree();
  const Seat own = seat_of(call, 0);
  int places = 1;
  while (places < seat_count(game) && is_out(game, seat_after(game, own, places))) {
    ++places;
  }
  return player_at(game, seat_after(game, own, places));
}

Value in_seat(Call call) {
  const std::int64_t seats = seat_count(call.tree());
  return player_at(call.tree(), static_cast<Seat>((call.integer(0) % seats + seats) % seats));
}

Value turn_about(Call call) {
  Tree& game = call.stage().tree;
  game.set(root, "direction"_n, game[root].integer("direction"_n) < 0 ? 1 : -1);
  return {};
}

Value win(Call call) {
  const world::Seats winners = call.count() > 0 ? call.as_seats(call.value(0)) : 0;
  set_winners(call.stage().tree, winners);
  call.machine.match_over = true;
  return {};
}

world::Audience audience_in(Call call) {
  const Value named = call.value(0);
  return named.kind() == Value::Kind::text && named.text() == to_everyone ? world::everyone
                                                                          : call.as_seats(named);
}

Value tell(Call call) {
  const world::Audience audience = audience_in(call);
  world::Attributes details = call.details(1, audience);
  call.stage().tell_of("text"_n, std::move(details), audience);
  return {};
}

Value raise(Call call) {
  const world::Audience audience = audience_in(call);
  world::Attributes details = call.details(1, audience);
  const world::Name kind = call.make_name(details.text("text"_n));
  details.unset("text"_n);
  if (!is_plain_name(kind.text())) {
    call.argument(1).fail("an event's kind is one word");
  }
  call.stage().tell_of(kind, std::move(details), audience);
  return {};
}

Value sound(Call call) {
  const world::Audience audience = audience_in(call);
  const std::string_view file = call.as_text(call.argument(1).told_to(audience));
  if (!is_plain_name(file)) {
    call.argument(1).fail(call.describe(file) + " is not the name of a file in sounds/");
  }
  call.stage().tell("sound"_n, {{"file"_n, file}}, audience);
  return {};
}

constexpr Function functions[] = {
    {"TURN", "", Type::object, whose_turn,
     "The player, or the piece, whose turn it is. The first seat starts."},
    {"GIVE_TURN", "to:object", Type::action, hand_over,
     "Makes it a player's turn, or a piece's. A piece with a `seat` is played from that seat."},
    {"NEXT", "player:object", Type::object, next,
     "The next player who is not `out`. Play starts anticlockwise, to the right."},
    {"TURN_ABOUT", "", Type::action, turn_about, "Reverses the direction of play."},
    {"PLAYERS", "", Type::list, players<false>, "The players by seat, but for those whose `out` is 1."},
    {"SEATS", "", Type::list, players<true>, "All the players by seat, `out` or not."},
    {"TEAMS", "", Type::list, teams, "The teams. They alternate round the table."},
    {"OTHERS", "player:object", Type::list, others,
     "The other players who are not `out`, in the order of play."},
    {"SEAT", "number:integer", Type::object, in_seat,
     "The player in a seat, counted from 0 and round the table: [SEAT [ADD (TURN seat) 2]] is two to the "
     "right."},
    {"STUCK", "", Type::boolean, [](Call call) -> Value { return call.machine.stuck; },
     "In a move's `if`: whether none of the moves written before it can be made."},
    {"WIN", "winners:list?", Type::action, win,
     "Ends the match once this node has run. The winners are players or teams; with none it is a draw."},
    {"PUBLIC", "", Type::any, [](Call) -> Value { return to_everyone; }, "As an audience: everyone."},
    {"PRIVATE", "", Type::any, [](Call call) { return player_at(call.tree(), turn(call.tree())); },
     "As an audience: the player whose turn it is."},
    {"TEXT", "audience:audience text:string details:details*", Type::action, tell,
     "Tells PUBLIC, PRIVATE or some players a sentence, or a key of the game's texts. Details fill its gaps: "
     "(TEXT PUBLIC '{seat} rolls {pips}' seat TURN pips 6)."},
    {"EVENT", "audience:audience kind:string details:details*", Type::action, raise,
     "Tells of something in a form that programs can follow. Screens say event.KIND, if the texts have it."},
    {"SOUND", "audience:audience file:sound", Type::action, sound, "Plays a file in sounds/ to them."},
};

}  // namespace

Group player_functions() {
  return {"Players and turns", functions};
}

}  // namespace feltwork::rules::dhg
