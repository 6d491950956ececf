#include "tests/real/deal.h"

#include <numbers>

#include "bots/simulation.h"
#include "tests/support/sketch.h"
#include "tests/vision/scene.h"

namespace feltwork::tests {
namespace {

using std::numbers::pi;
using vision::Point;

constexpr double reach_mm = 330;  // where cards come from, beyond the picture
constexpr int seats = 4;

Point towards(world::Seat seat) {
  return {std::sin(seat * pi / 2), std::cos(seat * pi / 2)};
}

class Players {
 public:
  explicit Players(unsigned seed) : generator_{seed} {}

  RealDeal act_out(const std::string& trump, const std::vector<Throw>& plays) {
    deal_.trump = trump;
    Appearance& shown = lay(trump, seats - 1, {}, 0.35);
    now_s_ += 1.2;
    take_away(shown, seats - 1);
    now_s_ += 0.6;
    for (std::size_t first = 0; first < plays.size(); first += seats) {
      play_trick(plays, first);
    }
    deal_.seconds = now_s_ + 1.5;
    return deal_;
  }

 private:
  double any(double low, double high) { return scenes::uniform(generator_, low, high); }
  bool chance(double share) { return any(0, 1) < share; }
  Point jitter(double mm) { return {any(-mm, mm), any(-mm, mm)}; }
  Spot by(world::Seat seat) {
    return {reach_mm * towards(seat) + jitter(60), -seat * pi / 2 + any(-0.4, 0.4)};
  }

  Appearance& lay(const std::string& face, world::Seat seat, Point place, double seconds) {
    const Spot from = by(seat);
    return deal_.cards.emplace_back(
        Appearance{face,
                   {{now_s_, now_s_ + seconds, from, {place, from.radians + any(-0.7, 0.7)}}},
                   INFINITY,
                   chance(0.5)});
  }

  void take_away(Appearance& card, world::Seat seat) {
    card.slides.push_back({now_s_, now_s_ + 0.5, card.slides.back().to, by(seat)});
    card.gone_at_s = now_s_ + 0.35;
  }

  // With a card that the same player could really play, and will later.
  void dither(const std::string& face, world::Seat seat) {
    if (chance(0.5)) {
      Appearance& flashed = lay(face, seat, 60 * towards(seat) + jitter(30), 0.25);
      now_s_ += 0.25 + any(0.05, 0.25);
      take_away(flashed, seat);
      now_s_ += 0.4;
    } else {
      deal_.cards.push_back({face, {{now_s_, now_s_ + 1.2, by(seat), by(seat + 2)}}, now_s_ + 0.8});
      now_s_ += 0.8;
    }
  }

  void play_trick(const std::vector<Throw>& plays, std::size_t first) {
    std::vector<std::size_t> trick;
    for (std::size_t nth = first; nth < first + seats; ++nth) {
      Throw play = plays[nth];
      const auto later = std::find_if(plays.begin() + nth + 1, plays.end(),
                                      [&](const Throw& other) { return other.seat == play.seat; });
      if (later != plays.end() && leftovers_.empty() && now_s_ > all_at_rest_s_ && chance(0.1)) {
        dither(later->face, play.seat);
      }
      const bool on_top = nth > first && now_s_ > all_at_rest_s_ && chance(0.25);
      play.place = on_top ? deal_.plays.back().place + jitter(8) : 55 * towards(play.seat) + jitter(35);
      const double seconds = any(0.25, 0.45);
      trick.push_back(deal_.cards.size());
      lay(play.face, play.seat, play.place, seconds);
      play.at_rest_s = now_s_ + seconds;
      all_at_rest_s_ = std::max(all_at_rest_s_, play.at_rest_s);
      deal_.plays.push_back(play);
      now_s_ = nth % seats < seats - 1 && leftovers_.empty() && chance(0.12) ? now_s_ + any(0.03, 0.2)
                                                                             : all_at_rest_s_ + any(0.2, 0.9);
      gather(leftovers_, play.seat);
    }
    now_s_ = std::max(now_s_, all_at_rest_s_ + 0.7);
    fidget(deal_.cards[trick[static_cast<int>(any(0, seats - 0.01))]]);
    leftovers_ = trick;
    if (first + seats == plays.size() || chance(0.7)) {
      gather(leftovers_, plays[std::min(first + seats, plays.size() - 1)].seat);
    }
  }

  // The lead that was made before the trick was cleared stays where it lies.
  void gather(std::vector<std::size_t>& cards, world::Seat winner) {
    if (cards.empty()) {
      return;
    }
    now_s_ += 0.3;
    for (const std::size_t card : std::exchange(cards, {})) {
      take_away(deal_.cards[card], winner);
    }
    deal_.arms.push_back({now_s_ - 0.1, now_s_ + 0.4, {}, by(winner)});
    now_s_ += 0.5;
  }

  void fidget(Appearance& card) {
    if (chance(0.3)) {
      const Spot from = card.slides.back().to;
      card.slides.push_back(
          {now_s_, now_s_ + 0.3, from, {from.place + jitter(50), from.radians + any(-0.5, 0.5)}});
      now_s_ += 1;
    }
    if (chance(0.4)) {
      const auto seat = static_cast<world::Seat>(any(0, seats));
      deal_.arms.push_back({now_s_ - any(0.3, 0.9), now_s_ + 0.2, by(seat), by(seat + 2)});
    }
  }

  scenes::Generator generator_;
  RealDeal deal_;
  double now_s_ = 0.6;
  double all_at_rest_s_ = 0;
  std::vector<std::size_t> leftovers_;  // of the last trick, still on the table
};

}  // namespace

Spot Appearance::spot(double time_s) const {
  const Slide& slide = *std::find_if(slides.rbegin(), slides.rend() - 1,
                                     [&](const Slide& each) { return each.from_s <= time_s; });
  const double left = 1 - std::clamp((time_s - slide.from_s) / (slide.to_s - slide.from_s), 0.0, 1.0);
  const double done = 1 - left * left;  // friction slows it evenly
  return {slide.from.place + done * (slide.to.place - slide.from.place),
          std::lerp(slide.from.radians, slide.to.radians, done)};
}

RealDeal real_deal(unsigned seed, int tricks) {
  Sketch table = bundled("sueca", seats, {}, std::to_string(seed));
  const std::string dealers = table.faces("zone:hand[3]");
  std::vector<Throw> plays;
  while (std::ssize(plays) < seats * tricks) {
    const world::Seat seat = rules::turn(table.game.tree());
    const rules::Action action = bots::choose(table.game, seat, bots::Level::easy, table.chance);
    plays.push_back({seat, std::string{action.fields.text("card"_n)}});
    table.act(seat, "play", action.fields);
  }
  return Players{seed}.act_out(dealers.substr(dealers.rfind(' ') + 1), plays);
}

}  // namespace feltwork::tests
