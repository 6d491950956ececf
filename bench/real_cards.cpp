// bench_real_cards [FIRST_SEED [DEALS [FRAMES_A_SECOND DECK...]]]
//
// Has a table watch whole deals of Sueca on rendered video, and prints how many plays it read, and how soon.
// With no deck, the cards are the printed ones with markers. Otherwise the film is in colour at 720p, and the
// decks take turns, a deal each: `kennard`, or SVG files of Aisleriot or KDE.
#include <algorithm>
#include <filesystem>
#include <iostream>

#include "tests/real/filmed_deal.h"

namespace {

using namespace feltwork::tests;

constexpr double least_right = 0.999;
constexpr double longest_glow_ms = 150;

struct Tally {
  std::size_t plays = 0;
  std::size_t asked = 0;
  std::size_t not_offered = 0;
  std::size_t missed = 0;
  std::size_t wrong = 0;
  int needless_questions = 0;
  int deals = 0;
  int untouched_deals = 0;
  int trumps_read = 0;
  int trumps_wrong = 0;
  std::vector<double> glow_ms;

  std::size_t unasked() const { return plays - asked - not_offered - missed - wrong; }

  void add(const RealDeal& deal, const Reading& reading) {
    const std::size_t tapped_before = plays - unasked();
    plays += deal.plays.size();
    asked += reading.asked.size();
    not_offered += reading.not_offered.size();
    missed += reading.missed.size() + deal.plays.size() - reading.played.size();
    wrong += reading.wrong.size();
    needless_questions += reading.needless_questions;
    ++deals;
    untouched_deals += plays - unasked() == tapped_before && reading.was_trump_read ? 1 : 0;
    trumps_read += reading.was_trump_read ? 1 : 0;
    trumps_wrong += reading.was_trump_wrong ? 1 : 0;
    glow_ms.insert(glow_ms.end(), reading.glow_ms.begin(), reading.glow_ms.end());
  }
};

void print_slips(int seed, const Reading& reading) {
  for (const auto& [plays, slip] : {std::pair{&reading.wrong, " was taken for another card"},
                                    {&reading.missed, " had to be tapped"},
                                    {&reading.not_offered, " was asked about, and not offered"}}) {
    for (const std::string& play : *plays) {
      std::cout << "seed " << seed << ": " << play << slip << '\n' << std::flush;
    }
  }
}

void print_row(const std::string& deck, const Tally& tally) {
  std::cout << "| " << deck << " | " << tally.plays << " | " << tally.unasked() << " | " << tally.asked
            << " | " << tally.not_offered << " | " << tally.missed << " | " << tally.wrong << " | "
            << tally.needless_questions << " |\n";
}

void print_summary(Tally all) {
  std::cout << '\n'
            << all.untouched_deals << " of " << all.deals << " deals needed no tap. " << all.trumps_read
            << " trump cards were read, and " << all.trumps_wrong << " wrongly.\n";
  std::vector<double>& glows = all.glow_ms;
  std::ranges::sort(glows);
  if (!glows.empty()) {
    std::cout << "From rest to glow: median " << std::lround(glows[glows.size() / 2])
              << " ms, 95th percentile " << std::lround(glows[glows.size() * 95 / 100]) << " ms; "
              << std::ranges::lower_bound(glows, longest_glow_ms) - glows.begin() << " under "
              << longest_glow_ms << " ms, and " << all.plays - glows.size() << " never glowed.\n";
  }
}

}  // namespace

int main(int count, char** words) try {
  const int first = count > 1 ? std::stoi(words[1]) : 1000;
  const int deals = count > 2 ? std::stoi(words[2]) : 26;
  const Shoot shoot{.frames_per_second = count > 3 ? std::stoi(words[3]) : 0};
  if (count == 4 || (count > 4 && shoot.frames_per_second < 1)) {
    throw std::runtime_error{"usage: bench_real_cards [FIRST_SEED [DEALS [FRAMES_A_SECOND DECK...]]]"};
  }
  const std::vector<std::string> names{words + std::min(count, 4), words + count};
  std::vector<DeckArt> decks{names.begin(), names.end()};
  std::vector<Tally> by_deck(decks.size());
  Tally all;
  for (int seed = first; seed < first + deals; ++seed) {
    const RealDeal deal = real_deal(seed);
    const std::size_t nth = decks.empty() ? 0 : (seed - first) % decks.size();
    const Reading reading =
        decks.empty() ? read_from_film(deal, seed) : read_from_film(deal, seed, decks[nth], shoot);
    print_slips(seed, reading);
    all.add(deal, reading);
    if (!decks.empty()) {
      by_deck[nth].add(deal, reading);
    }
  }
  std::cout
      << "\n| deck | plays | right with no question | asked, and offered | asked, not offered | missed | "
         "wrong with no question | needless questions |\n|---|---|---|---|---|---|---|---|\n";
  for (std::size_t nth = 0; nth < decks.size(); ++nth) {
    print_row(std::filesystem::path{names[nth]}.stem(), by_deck[nth]);
  }
  print_row(decks.empty() ? "marked" : "all", all);
  print_summary(all);
  const bool is_enough =
      static_cast<double>(all.unasked() + all.asked) >= least_right * static_cast<double>(all.plays);
  return all.wrong == 0 && all.trumps_wrong == 0 && is_enough ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
