// bench_taught_decks TRICKS SHEET...
// Teaches each sheet of card art from rendered photos, then reads rendered 720p tricks. docs/teaching.md has
// the figures.
#include <iostream>

#include "cli/frames.h"
#include "cli/thread_clock.h"
#include "tests/vision/taught_scene.h"

namespace {

using namespace feltwork::scenes;
using namespace feltwork::vision;
using feltwork::cli::thread_time_ms;

constexpr int sheet_rows = 5;  // of 13 cards; the last holds jokers and a back
constexpr int trick_cards = 4;
constexpr int stranger_every = 5;  // tricks: one in so many is played with untaught cards and a back
constexpr int taught_ranks = 10;

struct Played {
  int face;
  Quad corners;
};

struct Count {
  int read = 0;
  int of = 0;
};

struct Tally {
  Count top;
  Count half_shown;  // of the cards beneath
  Count less_shown;
  Count strangers;
  Count sure;  // reads with a confidence of 0.9 or more, and those that are right
  int wrong = 0;
  std::vector<double> times_ms;
};

// Drawn outlines are cut off and bare paper is put around, so that one card's edge does not show on another.
Art art_of(const ColourImage& sheet, int place) {
  const int width = sheet.width / card_ranks;
  const int height = sheet.height / sheet_rows;
  const int cut = width / 40;
  const int margin = width / 30;
  const int left = place % card_ranks * sheet.width / card_ranks;
  const int top = place / card_ranks * sheet.height / sheet_rows;
  Art art;
  for (int colour = 0; colour < 3; ++colour) {
    art[colour] = plain_image(width + 2 * margin, height + 2 * margin, UINT8_MAX);
    for (int y = cut; y < height - cut; ++y) {
      for (int x = cut; x < width - cut; ++x) {
        art[colour].row(margin + y)[margin + x] =
            sheet.view().row(top + y)[colour_bytes * (left + x) + colour];
      }
    }
  }
  return art;
}

double shown_share(const std::vector<Played>& trick, std::size_t card) {
  constexpr int steps = 12;
  const Homography to_frame = from_unit_square(trick[card].corners);
  int shown = 0;
  for (int row = 0; row < steps; ++row) {
    for (int column = 0; column < steps; ++column) {
      const Point point = to_frame({(column + 0.5) / steps, (row + 0.5) / steps});
      shown += std::none_of(trick.begin() + card + 1, trick.end(),
                            [&](const Played& above) { return contains(above.corners, point); });
    }
  }
  return 1.0 * shown / (steps * steps);
}

void judge(const std::vector<Played>& trick, std::vector<SeenCard> seen, const TaughtDeck& deck,
           Tally& tally) {
  std::erase_if(seen, [](const SeenCard& card) { return !card.is_read(); });
  const auto is_sure = [](const SeenCard& card) { return card.confidence() >= 0.9F; };
  tally.sure.of += std::ranges::count_if(seen, is_sure);
  for (std::size_t card = 0; card < trick.size(); ++card) {
    const Played& played = trick[card];
    const bool is_taught = played.face < card_faces && deck.picture_of(played.face) != nullptr;
    const auto found = std::ranges::find_if(seen, [&](const SeenCard& other) {
      return (other.face() == played.face || !is_taught) &&
             length(centre(other.corners) - centre(played.corners)) < length(side_of(played.corners, 0)) / 5;
    });
    Count& beneath = shown_share(trick, card) >= 0.5 ? tally.half_shown : tally.less_shown;
    Count& count = !is_taught ? tally.strangers : card + 1 == trick.size() ? tally.top : beneath;
    ++count.of;
    if (found != seen.end()) {
      ++count.read;
      tally.sure.read += is_taught && is_sure(*found);
      seen.erase(found);
    }
  }
  tally.wrong += std::ssize(seen);
}

// Like a Sueca deck, it lacks three ranks: the eighth to the tenth of each row.
bool is_in_deck(int place) {
  return place < card_faces && (place % card_ranks + 3) % card_ranks < taught_ranks;
}

Tally measure(const ColourImage& sheet, int tricks, unsigned seed) {
  std::vector<Art> arts;
  std::array<std::vector<int>, 2> places;  // of the strangers, and of the deck
  TaughtDeck deck;
  for (int place = 0; place < card_faces + 3; ++place) {
    arts.push_back(art_of(sheet, place));
    places[is_in_deck(place)].push_back(place);
    if (is_in_deck(place)) {
      deck.learn(place, std::get<LoneCard>(lone_card(shown_alone(arts.back(), place).view())).picture);
    }
  }
  Tally tally;
  Generator generator(seed);
  for (int number = 0; number < tricks; ++number) {
    const Filming filming{1280, 720, uniform(generator, 60, 150), uniform(generator, 0, 0.7)};
    CardTable table(filming, generator());
    std::vector<int>& pack = places[number % stranger_every != stranger_every - 1];
    std::ranges::shuffle(pack, generator);
    std::vector<Played> trick;
    trick.reserve(trick_cards);
    for (int card = 0; card < 2 + number % (trick_cards - 1); ++card) {
      trick.push_back({pack[card], table.play(arts[pack[card]], trick_cards)});
    }
    const ColourImage frame = table.photo();
    const double start_ms = thread_time_ms();
    const std::vector<SeenCard> seen = deck.read(frame.view());
    tally.times_ms.push_back(thread_time_ms() - start_ms);
    judge(trick, seen, deck, tally);
  }
  return tally;
}

std::ostream& operator<<(std::ostream& out, const Count& count) {
  return out << count.read << " of " << count.of;
}

}  // namespace

int main(int argc, char** argv) try {
  const int tricks = argc > 2 ? std::atoi(argv[1]) : 0;
  if (tricks <= 0) {
    std::cerr << "usage: bench_taught_decks TRICKS SHEET...\n";
    return 2;
  }
  unsigned seed = 0;
  for (const char* path : std::span(argv + 2, argv + argc)) {
    ColourImage sheet;
    feltwork::cli::ColourFrameReader(path).read(sheet);
    Tally tally = measure(sheet, tricks, ++seed);
    std::ranges::sort(tally.times_ms);
    std::cout << path << ": top " << tally.top << ", half shown " << tally.half_shown << ", less "
              << tally.less_shown << ", wrong " << tally.wrong << ", untaught read " << tally.strangers
              << ", sure and right " << tally.sure << ", median " << tally.times_ms[tricks / 2]
              << " ms, 95th percentile " << tally.times_ms[tricks * 95 / 100] << " ms\n";
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
