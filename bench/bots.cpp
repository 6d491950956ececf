// bench_bots [MATCHES [THINK_MS [SEED [THREADS [RIVAL]]]]]: `easy` and `strong` against plain styles of
// two-player Courtiers.
#include <cstdio>
#include <thread>

#include "bots/contest.h"
#include "rules/setup.h"
#include "tests/support/practice_table.h"

namespace feltwork::bench {
namespace {

using rules::Action;
using world::Seat;

constexpr int copies_of_a_role = 3;

struct Style {
  const char* name;
  bool always_bluffs = false;
  bool always_challenges = false;
};

// Apart from its one trait, each plays soundly: it takes the best deed that it will claim and that the rival
// has not claimed to block, blocks whatever it can, keeps its best cards, and calls the bluffs that give
// themselves away.
class Stylist {
 public:
  Stylist(Style style, const rules::Game& game, Seat seat)
      : style_{style}, view_{game.view(seat)}, seat_{seat}, offers_{view_.actions(seat)} {}

  Action choose(rules::Generator& whim) const {
    const std::string_view prompt = view_.resting_node()->id.text();
    if (prompt == "act") {
      return deed();
    }
    if (prompt == "challenge") {
      return *offer(challenges(whim) ? "challenge" : "pass");
    }
    return prompt == "block" ? block() : bots::choose(view_, seat_, bots::Level::easy, whim);
  }

 private:
  const world::Node& player(Seat seat) const { return view_.tree()[rules::player(view_.tree(), seat)]; }
  const world::Node& rival() const { return player(1 - seat_); }

  const Action* offer(std::string_view verb) const {
    const auto found = std::ranges::find(offers_, verb, [](const Action& each) { return each.verb.text(); });
    return found != offers_.end() ? &*found : nullptr;
  }

  int copies(const std::string& zone, Seat seat, std::string_view role) const {
    const world::Tree& tree = view_.tree();
    return static_cast<int>(
        std::ranges::count(tree[tree.child(world::root, {"zone"_n, world::Name{zone}}, seat)].children, role,
                           [&](world::NodeId card) { return tree[card].text("card"_n); }));
  }

  int lost(std::string_view role) const { return copies("lost", 0, role) + copies("lost", 1, role); }
  bool holds(std::string_view role) const { return copies("hand", seat_, role) > 0; }

  static bool lists(const world::Node& who, const char* list, std::string_view role) {
    return who.text(world::Name{list}).find(role) != std::string_view::npos;
  }

  bool rival_claims(std::string_view role) const { return lists(rival(), "claims", role); }

  bool will_claim(std::string_view role) const {
    return holds(role) ||
           (style_.always_bluffs && lost(role) < copies_of_a_role && !lists(player(seat_), "exposed", role));
  }

  Action deed() const {
    const bool can_rob =
        rival().count(world::Name{"coins"}) >= 2 && !rival_claims("cutpurse") && !rival_claims("envoy");
    for (const auto& [verb, is_wanted] :
         {std::pair{"overthrow", true},
          {"assassinate", will_claim("poisoner") && !rival_claims("physician")},
          {"steal", holds("cutpurse") && can_rob},
          {"tax", will_claim("treasurer")},
          {"steal", will_claim("cutpurse") && can_rob},
          {"exchange", holds("envoy")},
          {"aid", !rival_claims("treasurer")}}) {
      if (is_wanted && offer(verb) != nullptr) {
        return *offer(verb);
      }
    }
    return *offer("income");
  }

  Action block() const {
    for (const auto test : {&Stylist::holds, &Stylist::will_claim}) {
      for (const Action& each : offers_) {
        if (each.verb.text() == "block" && (this->*test)(each.fields.text(world::Name{"role"}))) {
          return each;
        }
      }
    }
    return *offer("pass");
  }

  bool challenges(rules::Generator& whim) const {
    const std::string_view role = view_.tree()[rules::top_frame(view_.tree())].text(world::Name{"ROLE"});
    const world::Name lives{"lives"};
    const bool is_last_chance = role == "poisoner" && player(seat_).count(lives) == 1 && !holds("physician");
    const bool boasts =
        std::ssize(world::words_of(rival().text(world::Name{"claims"}))) > rival().count(lives);
    return style_.always_challenges || is_last_chance || lists(rival(), "exposed", role) ||
           lost(role) + copies("hand", seat_, role) == copies_of_a_role || (boasts && whim.below(2) == 0);
  }

  Style style_;
  rules::Game view_;
  Seat seat_;
  rules::Actions offers_;
};

bots::Entrant entrant(Style style) {
  return {style.name, [style](const rules::Game& game, Seat seat, rules::Generator& whim) {
            return Stylist{style, game, seat}.choose(whim);
          }};
}

void compare(bots::Contest contest, std::chrono::milliseconds think, std::string_view rivals) {
  const rules::SharedDefinition courtiers = tests::catalog().games.at("courtiers").definition;
  std::printf(
      "Courtiers for two, %d duplicate matches at %d ms: %% won, and its 95%% interval\n%-20s%-22sstrong\n",
      contest.matches, static_cast<int>(think.count()), "against", "easy");
  for (const bots::Entrant& rival :
       {bots::entrant(bots::Level::random), bots::entrant(bots::Level::easy), entrant({"always honest"}),
        entrant({"always bluffing", true}), entrant({"always challenging", false, true})}) {
    if (rival.name.find(rivals) == std::string::npos) {
      continue;
    }
    std::printf("%-20s", rival.name.c_str());
    for (const bots::Level level : {bots::Level::easy, bots::Level::strong}) {
      contest.line_up = {{"ours", bots::entrant(level, {think}).choose}, rival};
      const bots::Rate rate = bots::play({courtiers, rules::set_up(*courtiers, 2)}, contest).rates.at("ours");
      std::printf("%.1f (%.1f to %.1f)   ", 100 * rate.mean(), 100 * rate.interval().low,
                  100 * rate.interval().high);
    }
    std::puts("");
  }
}

}  // namespace
}  // namespace feltwork::bench

int main(int count, char** arguments) {
  const auto number = [&](int place, int usual) {
    return place < count ? std::stoi(arguments[place]) : usual;
  };
  feltwork::bench::compare(
      {.seed = static_cast<std::uint64_t>(number(3, 100)),
       .matches = number(1, 200),
       .threads = number(4, std::max(1, static_cast<int>(std::thread::hardware_concurrency())))},
      std::chrono::milliseconds{number(2, 100)}, count > 5 ? arguments[5] : "");
}
