// A table of Pilotta that is dealt from a stacked deck, and played by words.
#pragma once

#include <gtest/gtest.h>

#include <boost/algorithm/string/join.hpp>

#include "pilotta/contract.h"
#include "tests/support/practice_table.h"

namespace feltwork::pilotta {

using rules::Action;
using tests::PracticeTable;
using Hands = std::array<std::string_view, seats>;

// Seat 0 has belote in hearts and a run of three in them; seat 1 has a run of four spades.
constexpr Hands ordinary{"JH QH KH 7H AS 7C 8D 10D", "7S 8S 9S 10S AH AC 9D KD", "9H 8H KS JS 10C 9C AD 7D",
                         "10H QS 8C JC QC KC JD QD"};
constexpr Hands one_sided{"JH 9H AH 10H AS AC AD 10S", "7H 7S 9S JS 7C 9C 7D 9D", "8H QH 8S QS 8C QC 8D QD",
                          "KH KS 10C JC KC 10D JD KD"};

class Deals : public testing::Test {
 public:
  void deal(Hands hands, const json::object& options = {}) {
    table = PracticeTable{{{"game", "pilotta"}, {"options", options}}};
    table.start_with(seats);
    std::vector<std::string> stock;
    for (const int packet : {3, 2, 3}) {
      for (int card = 0; card < packet * seats; ++card) {
        stock.emplace(stock.begin(), world::take_word(hands[card / packet]));
      }
    }
    table.take(
        {.kind = "chance", .body = {{"action", {{"verb", "shuffle"}, {"faces", boost::join(stock, " ")}}}}});
  }

  std::optional<Action> offer(std::string_view word) const {
    for (const Action& action : table.game().actions(table.asked())) {
      if (action.fields.text("card"_n) == word || action.verb.text() == word) {
        return action;
      }
    }
    return std::nullopt;
  }

  // Each word is a card, a verb, or a bid such as H90, for whoever is asked.
  void play(std::string_view words) {
    for (std::string_view word = world::take_word(words); !word.empty(); word = world::take_word(words)) {
      const Action bid{"bid"_n,
                       {{"suit"_n, word.substr(0, 1)}, {"points"_n, world::read_value(word.substr(1))}}};
      table.act(table.asked(), offer(word).value_or(bid));
      table.settle();
    }
  }

  ByTeam values(const std::string& path) const {
    const world::Node& node = game()[game().at("sheet/" + path).value()];
    return {node.count("value0"_n), node.count("value1"_n)};
  }

  const world::Tree& game() const { return table.game().tree(); }

  PracticeTable table;
};

}  // namespace feltwork::pilotta
