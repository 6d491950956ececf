// The elements of a game and its flows, and the objects that need no cards.
#include "rules/tags.h"

namespace feltwork::rules {
namespace {

using enum Field::Type;
using More = Tag::More;

constexpr Field id{"id", text, "Its name, which no other node of the flow has.", true};
constexpr Field next{"next", edge,
                     "The node that follows, `end` or `fail`. Left out, it is the one written next."};
constexpr Field native{"step", step, "A step written in C++, in place of code."};
constexpr Field x{"x", number, "Millimetres from the middle, to the right of the first seat."};
constexpr Field y{"y", number, "Millimetres from the middle, towards the first seat."};
constexpr Field angle{"angle", number, "Degrees anticlockwise."};

void check_gesture(world::Tree& game, world::NodeId gesture) {
  constexpr std::size_t most_points = 64;
  constexpr int side = 100;
  const std::vector<std::string_view> numbers = world::words_of(game[gesture].text("path"_n));
  const auto is_inside = [](std::string_view word) {
    const std::int64_t place = world::read_value(word).integer(-1);
    return place >= 0 && place <= side;
  };
  if (numbers.size() < 4 || numbers.size() > 2 * most_points || numbers.size() % 2 != 0 ||
      !std::ranges::all_of(numbers, is_inside)) {
    throw std::invalid_argument{"a gesture's path is x and y of 2 to 64 points, each from 0 to 100"};
  }
}

Tags game_tags() {
  return {
      {"game",
       "",
       "The root of game.xml.",
       {{"id", text, "Its name in addresses and folders: small letters, digits, '-' and '_'.", true},
        {"name", text, "Its name for people.", true},
        {"seats", numbers, "How many play: a number, or the fewest and the most, up to 16.", true},
        {"teams", number, "How many teams there are. They alternate round the table."},
        {"start", flow, "The flow that is the whole match. Left out, it is the first in game.xml."},
        {"width", number, "Of the table, in millimetres. 600 if left out."},
        {"height", number, "Of the table, in millimetres. 600 if left out."},
        {"bot", step, "A step in C++ that answers C++ prompts for the easy bot."}}},
      {"rules", "", "The root of an included file, which holds whatever <game> can. It may be left out."},
      {"include",
       "game rules",
       "Reads another file as if it stood here.",
       {{"file", text, "An .xml file beside game.xml.", true}}},
      {"options", "game rules", "Holds the house rules."},
      {"option",
       "options",
       "A house rule, chosen when a table is made. Code reads it as (OPTIONS name).",
       {{"name", text, "Its name in code and in the texts.", true},
        {"default", number, "Its usual value. Left out, it is the first choice."},
        {"choices", numbers, "The values that it can have. Left out, it is a switch: 0 1."}}},
      {"objects", "game rules", "Holds what is on the table when the match starts."},
      {"secret",
       "game rules",
       "Hides every attribute or flow variable of this name from all but the seat that its object belongs "
       "to.",
       {{"name", text, "The attribute or the variable.", true},
        {"values", text,
         "All that it can be, so that bots can guess it: words, numbers, or ranges such as 1..6."}}},
      {"trigger",
       "game rules",
       "Runs after any action or move, for as long as its test holds.",
       {{"id", text, "Its name in errors.", true},
        {"if", code, "The test.", true},
        {"do", code, "What happens. It must make the test false, or end the match.", true}}},
      {"flow",
       "game rules",
       "A graph of nodes, which starts at the first. arg0, arg1 and so on name its parameters.",
       {{"name", text, "What a <subflow> calls it.", true},
        {"locals", text,
         "Further variables, in capitals, which SET changes and which last until the flow ends."}},
       More::arguments},
  };
}

Tags answer_tags() {
  std::vector<Field> answer{
      {"verb", text, "Its name. The button's text is action.VERB.", true},
      {"if", code, "Whether it is offered. This reads only what the player can see."},
      {"do", code, "What it does."},
      {"else", text,
       "Why a CARD or PIECE that fails the test cannot be played: a sentence, a text's key, or code in "
       "brackets that gives one."},
      {"tap", code, "A zone that can be tapped to make it."},
      {"roll", code, "Dice that are rolled before its `do`. Throwing a dicebox then makes the move."}};
  std::vector<Field> move = answer;
  move.push_back(
      {"again", code, "Whether the player is still asked after making it, from what everyone can see."});
  move.push_back(
      {"worth", code, "A number. The easy bot makes the move that is worth most; left out, it is 0."});
  move.push_back({"policy", code,
                  "A number that takes the place of `worth` for the bots that search, in their own moves and "
                  "in those that they imagine. It knows the player who searches as BOT."});
  move.push_back({"because", text,
                  "What a hint says for it: a sentence, a text's key, or code in brackets that gives one. "
                  "With a blank, it says what the search found."});
  move.push_back({"next", edge,
                  "Where the flow goes if this move closes the prompt. Left out, where the prompt leads."});
  answer.push_back({"next", edge, "Closes the prompt after all, and goes there."});
  return {
      {"move", "prompt",
       "An answer. Its code knows the player as WHO. Each attribute in capitals is a choice from a list, and "
       "names the item chosen; a CARD, PIECE or SQUARE is chosen by tapping it, and a CARD's FACE by showing "
       "a real "
       "card.",
       move, More::capitals},
      {"aside", "prompt wait", "A move that any player may make while the prompt or the wait stays open.",
       answer, More::capitals},
  };
}

Tags node_tags() {
  return {
      {"action", "flow", "Changes the game.", {id, {"do", code, "What it does."}, native, next}},
      {"predicate",
       "flow",
       "Branches.",
       {id,
        {"if", code, "The test."},
        native,
        {"yes", edge, "Where to go if it holds. Left out, to the node written next."},
        {"no", edge, "Where to go if it does not. Left out, to the node written next."}}},
      {"prompt",
       "flow",
       "Asks players, and waits.",
       {id,
        {"who", code,
         "The players or teams asked, from what everyone can see. Left out, the one whose turn it is. With "
         "none, the flow goes on."},
        {"close", choice, "Whether it closes when all have answered, or at the first who does not `pass`.",
         false, "all first"},
        {"timeout", code, "Milliseconds until people get the default answer; 0 for no limit."},
        {"default", text, "The verb of that answer. Left out, `pass`, or else the first that is offered."},
        {"evaluation", code,
         "How far WHO is ahead, from what WHO sees: 0 is level, and 100 wins three matches in four. A search "
         "plays on only as far as such a prompt."},
        native,
        {"asides", step, "A step in C++ whose moves leave the prompt open."},
        next}},
      {"chance",
       "flow",
       "Rests for chance to answer: the table's generator, or real cards or dice.",
       {id, {"do", code, "Code that shuffles or rolls."}, native, next}},
      {"pause",
       "flow",
       "Gives people time to look.",
       {id, {"timeout", code, "Milliseconds, at the normal pace.", true}, next}},
      {"wait",
       "flow",
       "Lets the arena run.",
       {id,
        {"until", code, "A test, made after each of the arena's hooks and each aside."},
        {"timeout", code, "The most milliseconds that it lasts, on the arena's clock."},
        next}},
      {"subflow",
       "flow",
       "Runs another flow. Each attribute in capitals gives one of its parameters.",
       {id,
        {"flow", flow, "Its name.", true},
        next,
        {"no", edge, "Where to go if it ends at `fail`. Left out, the same as `next`."}},
       More::capitals},
  };
}

Tags object_tags() {
  return {
      {.name = "player",
       .parents = "objects",
       .purpose = "Where each player's name goes, and the attributes that each starts with. One is made for "
                  "each seat.",
       .fields = {{"each", choice, "Always seat.", false, "seat"}, x, y, angle},
       .more = More::any,
       .grows = "seat team out score real"},
      {.name = "team",
       .parents = "objects",
       .purpose = "The attributes that each team starts with.",
       .fields = {{"each", choice, "Always team.", false, "team"}},
       .more = More::any,
       .grows = "team score tricks"},
      {"counter",
       "objects",
       "Shows an attribute of each player beside their name.",
       {{"name", text, "The attribute.", true},
        {"art", art, "A small picture of one."},
        {"unit", choice, "With ms, it is shown as a time.", false, "ms"}}},
      {"sheet",
       "objects",
       "The score paper, on which SCORE writes.",
       {x,
        y,
        angle,
        {"width", number, "In millimetres.", false, "", "110"},
        {"height", number, "In millimetres.", false, "", "140"}}},
      {"button",
       "objects",
       "A place on a picture mat. In AR, a finger on it makes the move with this verb, if that is on offer.",
       {{"verb", text, "That of a move with no choices.", true},
        {"each", choice, "Gives each seat its own.", false, "seat"},
        x,
        y,
        angle,
        {"width", number, "In millimetres.", false, "", "70"},
        {"height", number, "In millimetres.", false, "", "50"}}},
      {.name = "gesture",
       .parents = "objects",
       .purpose = "A sign that GESTURES can ask for.",
       .fields = {{"name", text, "One word. Its text is value.gesture.NAME.", true},
                  {"path", text, "Its one stroke: x and y of 2 to 64 points, from 0 to 100, with y down.",
                   true}},
       .furnish = check_gesture},
      {.name = "piece",
       .parents = "objects zone board square",
       .purpose = "Any other thing. Written <gid12>, from gid1 to gid9999, it has that GID and may stand "
                  "outside <objects>.",
       .fields = placed({{"art", art, "Its picture."},
                         {"colour", text, "As in CSS. Left out, its seat's."},
                         {"marker", number, "From 520 to 559: the printed marker that stands for it."},
                         {"column", number, "Where it starts on a board, from 0."},
                         {"row", number, "Where it starts on a board, from 0 at the far side."}}),
       .more = More::any,
       .is_named_in_code = true},
  };
}

}  // namespace

std::vector<Field> placed(std::vector<Field> own) {
  own.insert(
      own.begin(),
      {{"name", text, "Its name. Code knows it in capitals, or as (PLAYER name) if each seat has one."},
       {"each", choice,
        "Makes one for each seat or team. Place it for the first seat; it is turned to the others.", false,
        "seat team"},
       {"seat", number, "The seat that it belongs to, from 0. It is left out at a table without that seat."},
       {"copies", number, "How many to make."},
       x,
       y,
       angle});
  return own;
}

Tags core_tags() {
  Tags tags = game_tags();
  for (const Tags& more : {node_tags(), answer_tags(), object_tags()}) {
    tags.insert(tags.end(), more.begin(), more.end());
  }
  return tags;
}

}  // namespace feltwork::rules
