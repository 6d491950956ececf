#include "tests/real/filmed_deal.h"

#include <chrono>

#include "cards/zone.h"
#include "surface/places.h"
#include "tests/real/watching.h"
#include "vision/cards/card_reader.h"
#include "vision/luma.h"

namespace feltwork::tests {
namespace {

constexpr double under_the_card_mm = 12;
constexpr double patience_s = 3;
constexpr double looks_up_after_s = 0.6;  // a player who has thrown a card, at a question about another place

vision::Point place_of(const world::Node& node) {
  return {1.0 * node.count("x"_n), 1.0 * node.count("y"_n)};
}

bool glows_at(const world::Tree& live, const Throw& play) {
  return std::ranges::any_of(live[world::root].children, [&](world::NodeId id) {
    return live[id].kind == "thing"_n && (!live[id].has("card"_n) || live[id].text("card"_n) == play.face) &&
           length(place_of(live[id]) - play.place) < under_the_card_mm;
  });
}

// They answer a question as soon as it is about a card that has been played.
class Players {
 public:
  explicit Players(const RealDeal& deal) : deal_{deal}, truth_{plays_of(deal)}, unlit_{deal.plays} {}

  // `look` finds what is in the frame of that moment.
  void watch(double film_s, const auto& look) {
    const auto start = std::chrono::steady_clock::now();
    table.show(look());
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    if (!has_trump_) {
      see_to_the_trump(film_s);
    } else {
      mend();
      see_to_the_next(film_s);
    }
    time_glows(film_s + taken.count());
  }

  Reading reading() {
    reading_.played = table.played;
    return reading_;
  }

  WatchedTable table;

 private:
  void see_to_the_trump(double now_s) {
    const bool is_read = table.position() != "trump";
    if (!is_read && table.question() == nullptr && deal_.cards.front().gone_at_s > now_s) {
      return;
    }
    has_trump_ = true;
    const world::Tree& game = table.game().tree();
    const cards::CardSet shown = cards::faces(game, cards::hand(game, table.state.seat_count() - 1));
    reading_.was_trump_wrong = is_read && to_text(shown) != deal_.trump;
    reading_.was_trump_read = is_read && !reading_.was_trump_wrong;
    if (reading_.was_trump_wrong) {
      table.command(PracticeTable::owner, "correct");
    }
    if (!reading_.was_trump_read) {
      table.tap("turn_up", deal_.trump);
    }
  }

  // A card that was read before its turn is not read again, so they tap that too.
  void mend() {
    std::string taken;
    if (table.position() == "renounce") {
      table.tap("misread");
    } else if (!table.played.empty() && table.played.back() != truth_.at(table.played.size() - 1)) {
      table.command(PracticeTable::owner, "correct");
      taken = table.played.back();
      table.played.pop_back();
    } else {
      return;
    }
    tap_the_next(reading_.wrong);
    if (table.played.size() < truth_.size() && taken.ends_with(":" + deal_.plays[table.played.size()].face)) {
      tap_the_next(reading_.missed);
    }
  }

  void see_to_the_next(double now_s) {
    const world::Node* question = table.question();
    const Throw* next = table.played.size() < truth_.size() ? &deal_.plays[table.played.size()] : nullptr;
    const double lain_s = next != nullptr ? now_s - next->at_rest_s : -1;
    if (question != nullptr && lain_s >= 0 &&
        (lain_s > looks_up_after_s || length(place_of(*question) - next->place) < under_the_card_mm)) {
      const bool is_offered = std::ranges::count(world::words_of(question->text("faces"_n)), next->face) > 0;
      tap_the_next(is_offered ? reading_.asked : reading_.not_offered);
    } else if (lain_s > patience_s) {
      tap_the_next(reading_.missed);
    } else if (question != nullptr && lain_s < 0 && !was_asking_) {
      ++reading_.needless_questions;
    }
    was_asking_ = question != nullptr;
  }

  void tap_the_next(std::vector<std::string>& tally) {
    tally.push_back(truth_.at(table.played.size()));
    table.tap("play", deal_.plays[table.played.size()].face);
  }

  void time_glows(double now_s) {
    std::erase_if(unlit_, [&](const Throw& play) {
      const bool glows =
          now_s > play.at_rest_s - 0.1 && now_s < play.at_rest_s + 2 && glows_at(table.live, play);
      if (glows) {
        reading_.glow_ms.push_back(1000 * std::max(0.0, now_s - play.at_rest_s));
      }
      return glows;
    });
  }

  const RealDeal& deal_;
  std::vector<std::string> truth_;
  std::vector<Throw> unlit_;
  Reading reading_;
  bool has_trump_ = false;
  bool was_asking_ = false;
};

}  // namespace

Reading read_from_film(const RealDeal& deal, unsigned seed) {
  Film film{deal, seed};
  Players players{deal};
  vision::MarkerDetector detector{vision::tag36h11()};
  for (int number = 0; number < film.frames(); ++number) {
    const vision::GreyImage image = film.frame(number);
    players.watch(number / scenes::frames_per_second, [&] {
      return surface::Frame{{1.0 * image.width, 1.0 * image.height},
                            detector.detect(image.view()),
                            vision::thumbnail_of(image.view())};
    });
  }
  return players.reading();
}

Reading read_from_film(const RealDeal& deal, unsigned seed, DeckArt& deck, const Shoot& shoot) {
  ColourFilm film{deal, deck, seed, shoot};
  Players players{deal};
  players.table.frame_ms = std::lround(1000.0 / shoot.frames_per_second);
  const vision::Quad corners = surface::corners_of(surface::table_size(players.table.game().tree()));
  players.table.calibrate("test", mapped(film.to_picture(), corners));
  vision::CardReader reader;
  vision::GreyImage grey = scenes::plain_image(shoot.width, shoot.height, 0);
  for (int number = 0; number < film.frames(); ++number) {
    const vision::ColourView image = film.frame(number).view();
    players.watch(1.0 * number / shoot.frames_per_second, [&] {
      vision::luma_from_rgba(image.pixels, image.stride, grey);
      return surface::Frame{.size = {1.0 * image.width, 1.0 * image.height},
                            .thumbnail = vision::thumbnail_of(grey.view()),
                            .cards = reader.read(image)};
    });
  }
  return players.reading();
}

}  // namespace feltwork::tests
