// Courtiers with real cards. Guests hold theirs, and a bot's lie in a row.
#include <gmock/gmock.h>

#include "cards/zone.h"
#include "surface/marked_cards.h"
#include "table/by_hand.h"
#include "table/recording.h"
#include "tests/real/watching.h"

namespace feltwork::tests {
namespace {

using surface::MarkedCard;
using world::Seat;

WatchedTable real_court(int seats, world::Seats guests) {
  return WatchedTable{
      {{"game", "courtiers"}, {"seats", seats}, {"options", {{"real_cards", 1}}}, {"pace", "normal"}},
      guests};
}

rules::Actions by_hand(const WatchedTable& table, Seat seat) {
  return table::moves_by_hand(table.state, table.game().view(world::spectator), seat);
}

std::string offered(const WatchedTable& table) {
  std::string text;
  for (const rules::Action& offer : by_hand(table, table.asked())) {
    text += std::string{offer.verb.text()} + ":" + offer.fields.written("card"_n) + " ";
  }
  return text;
}

TEST(RealCourtiers, AChallengedHandMayShowItsRoleOrLoseAnyOtherThatIsLeft) {
  WatchedTable table = real_court(3, 0b111);
  for (int lost = 0; lost < 3; ++lost) {
    table.tap("tax");
    table.tap("challenge");
    EXPECT_EQ(offered(table), "show:treasurer lose:cutpurse lose:envoy lose:physician lose:poisoner ");
    table.tap("lose", "envoy");
  }
  table.tap("tax");
  table.tap("challenge");
  EXPECT_EQ(offered(table), "show:treasurer lose:cutpurse lose:physician lose:poisoner ");
}

TEST(RealCourtiers, TheCameraReadsTheMiddleAndLeavesLostCardsAlone) {
  WatchedTable table = real_court(3, 0b111);
  table.eye.look(table.state, {"station", "test", {{600, 600}}, false, surface::corners_of({600, 600})},
                 table.time);
  const std::vector<MarkedCard> deck = surface::marked_cards(table.game().tree());
  const int envoy = std::ranges::find(deck, "envoy", &MarkedCard::face)->marker;
  const auto lay = [&](const std::map<int, vision::Point>& cards, int frames) {
    surface::Frame frame{{600, 600}};
    for (const auto& [marker, place] : cards) {
      frame.markers.push_back({marker, surface::corners_of({22, 22}, place - surface::marker_to_middle_mm)});
    }
    for (; frames > 0; --frames) {
      table.show(frame);
    }
  };
  table.tap("tax");
  table.tap("challenge");
  lay({{envoy, {0, 0}}}, 20);
  EXPECT_EQ(table.position(), "act");

  table.tap("tax");
  table.tap("challenge");
  lay({{envoy, {0, 55}}}, 60);
  lay({{envoy, {0, 200}}}, 60);
  EXPECT_EQ(table.position(), "prove");
  lay({{envoy, {0, 200}}, {envoy + 1, {10, 0}}}, 20);
  EXPECT_EQ(table.position(), "act");
}

// The real cards, handled as the table asks. Seat 0 is a guest, and the others are bots.
class Pack {
 public:
  explicit Pack(int seed) : whim_{std::to_string(seed)} {
    court_ = surface::marked_cards(table.game().tree());
    for (Seat seat = 0; seat < 3; ++seat) {
      draw(seat, 2);
    }
  }

  void step() {
    if (table.position() == "receive") {
      scan(std::countr_zero(table.game().prompt()->seats));
    } else if (table.position() == "errand") {
      run_errand();
    } else if (table::next_due(table.state)) {
      table.tick();
    } else {
      move();
    }
  }

  WatchedTable table = real_court(3, 0b001);
  int errands = 0;

 private:
  void draw(Seat seat, int count) {
    for (whim_.shuffle(court_); count > 0; --count) {
      hands_[seat].push_back(court_.back());
      court_.pop_back();
    }
  }

  void part_with(Seat seat, std::ptrdiff_t place, bool goes_back) {
    if (goes_back) {
      court_.push_back(hands_[seat].at(place));
    }
    hands_[seat].erase(hands_[seat].begin() + place);
  }

  void scan(Seat seat) {
    for (const MarkedCard& card : hands_[seat]) {
      for (int frame = 0; frame < 4; ++frame) {
        table.show({{640, 480},
                    frame < 3 ? std::vector{vision::Marker{card.marker}} : std::vector<vision::Marker>{}},
                   true);
      }
    }
    const world::Tree& game = table.game().tree();
    ASSERT_EQ(game[cards::hand(game, seat)].children.size(), hands_[seat].size());
    for (std::size_t place = 0; place < hands_[seat].size(); ++place) {
      ASSERT_EQ(game[game[cards::hand(game, seat)].children.at(place)].text("card"_n),
                hands_[seat][place].face);
    }
    table.tap("done");
  }

  void run_errand() {
    const world::Node& label = table.game().tree()[table.game().tree().child(world::root, "label"_n)];
    const std::string_view task = label.text("text"_n);
    const Seat seat = label.count("seat"_n);
    if (task == "label.draw_two") {
      draw(seat, 2);
      whim_.shuffle(hands_[seat]);
    } else {
      part_with(seat, label.count("place"_n) - 1, task != "label.turn_up");
      draw(seat, task == "label.replace" ? 1 : 0);
    }
    ++errands;
    table.tap("done");
  }

  void move() {
    rules::Actions offers = by_hand(table, 0);
    const auto place_of = [&](const rules::Action& offer) {
      return std::ranges::find(hands_[0], offer.fields.text("card"_n), &MarkedCard::face) - hands_[0].begin();
    };
    std::erase_if(offers, [&](const rules::Action& offer) {
      return offer.fields.has("card"_n) && place_of(offer) == std::ssize(hands_[0]);
    });
    const rules::Action action = offers.at(whim_.below(offers.size()));
    if (action.fields.has("card"_n)) {
      part_with(0, place_of(action), action.verb == "show"_n);
      draw(0, action.verb == "show"_n ? 1 : 0);
    } else if (action.verb == "given_back"_n) {
      draw(0, 2);
      part_with(0, 0, true);
      part_with(0, 0, true);
    }
    table.command(PracticeTable::owner, "act_for",
                  {{"seat", 0}, {"action", world::to_json(action, table.state.prompt_number())}});
  }

  rules::Generator whim_;
  std::vector<MarkedCard> court_;
  std::array<std::vector<MarkedCard>, 3> hands_;
};

TEST(RealCourtiers, TheBotsCardsStayThoseOnTheTableThroughWholeMatches) {
  int errands = 0;
  for (int seed = 1; seed <= 30; ++seed) {
    Pack pack{seed};
    while (pack.table.game().prompt() && !testing::Test::HasFatalFailure()) {
      pack.step();
      ASSERT_FALSE(pack.table.told("rule_failed"_n)) << seed;
    }
    EXPECT_TRUE(table::replay(pack.table.records, catalog()).game.tree() == pack.table.game().tree());
    errands += pack.errands;
  }
  EXPECT_GT(errands, 60);
}

}  // namespace
}  // namespace feltwork::tests
