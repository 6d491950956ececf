#include "vision/cards/taught/search.h"

#include "vision/cards/taught/outlines.h"
#include "vision/order.h"

namespace feltwork::vision::taught {
namespace {

constexpr std::size_t max_glances = 200;  // in a round
constexpr int max_failures = 6;           // in a row
constexpr int max_rounds = 8;
constexpr double min_merit = 0.48;
constexpr double support_weight = 0.3;  // against a correlation
constexpr double min_support = 0.1;
constexpr float sure_presence = 0.9F;
constexpr float uncovered_share = 0.8F;
constexpr double alike_widths = 0.05;
constexpr double same_card_widths = 0.2;
constexpr double edge_margin_share = 0.08;  // by which a card grows to hold its own edges
constexpr std::size_t guessed_sizes = 3;

// A covered card's outline is better guessed from the card on it than from edges that may be another's.
enum class Covered { tried, left };

class Search {
 public:
  Search(const Planes& planes, std::vector<Segment> segments, const Fitter& fitter, double aspect)
      : planes_(planes), fitter_(fitter), aspect_(aspect), segments_(std::move(segments)) {}

  std::vector<Match> run() {
    try_outlines(outliner().of_four_sides(), Covered::left);
    spread();
    const std::vector<Outline> open = outliner().of_three_sides();
    try_outlines(open);
    spread();
    if (found_.empty()) {
      try_beside_guesses(open);
    }
    while (settle_a_doubt()) {
      spread();
    }
    return std::move(found_);
  }

 private:
  struct Candidate : Outline {
    double merit;
  };

  Outliner outliner() const { return {planes_, segments_, aspect_, covers_}; }

  double merit_of(const Outline& outline) const {
    return fitter_.promise(outline.corners, covers_) + support_weight * outline.support;
  }

  static bool has_near(std::span<const Quad> quads, const Quad& quad, double widths) {
    return std::ranges::any_of(quads,
                               [&](const Quad& other) { return distance_between(quad, other) < widths; });
  }

  std::vector<Candidate> ranked(const std::vector<Outline>& outlines) const {
    std::vector<Quad> glanced;
    std::vector<Candidate> candidates;
    for (const Outline& outline : outlines) {
      if (glanced.size() == max_glances || has_near(glanced, outline.corners, alike_widths)) {
        continue;
      }
      glanced.push_back(outline.corners);
      const double merit = merit_of(outline);
      if (merit >= min_merit) {
        candidates.push_back({outline, merit});
      }
    }
    sort_falling(candidates, &Candidate::merit);
    return candidates;
  }

  bool is_covered(const Quad& corners) const {
    const auto share_under = [&](std::span<const Quad> covers) {
      return share_of(showing_of(corners, Detail::coarse, planes_.box(), covers));
    };
    return share_under(covers_) < uncovered_share * share_under({});
  }

  void try_outlines(const std::vector<Outline>& outlines, Covered covered = Covered::tried) {
    std::vector<Quad> tried;
    int failures = 0;
    const std::size_t known = covers_.size();
    for (const Candidate& candidate : ranked(outlines)) {
      if (failures == max_failures) {
        break;
      }
      if ((covered == Covered::left && is_covered(candidate.corners)) ||
          has_near(tried, candidate.corners, 2 * alike_widths) ||
          (covers_.size() > known && merit_of(candidate) < min_merit)) {
        continue;
      }
      tried.push_back(candidate.corners);
      failures = try_outline(outliner().snapped(candidate.corners)) ? 0 : failures + 1;
    }
  }

  bool try_outline(const Outline& outline) {
    std::optional<Match> match = fitter_.fit(outline, covers_);
    if (!match || outliner().snapped(match->corners).support < min_support) {
      return false;
    }
    if (match->presence < sure_presence) {
      doubts_.push_back(std::move(*match));
      return false;
    }
    accept(std::move(*match));
    return true;
  }

  void accept(Match match) {
    Quad grown = match.corners;
    for (Point& corner : grown) {
      corner = corner + edge_margin_share * (corner - centre(match.corners));
    }
    std::erase_if(segments_, [&](const Segment& segment) {
      return contains(grown, segment.from) && contains(grown, segment.to());
    });
    std::erase_if(doubts_, [&](const Match& doubt) {
      return distance_between(match.corners, doubt.corners) < same_card_widths;
    });
    covers_.push_back(match.corners);
    found_.push_back(std::move(match));
  }

  // Looks beside the cards that are new, and then beside those that this finds.
  void spread() {
    while (spread_from_ < covers_.size() && rounds_++ < max_rounds) {
      const std::vector<Outline> outlines = outliner().beside(std::span(covers_).subspan(spread_from_));
      spread_from_ = covers_.size();
      try_outlines(outlines);
    }
  }

  // The card on top may show no more than an edge. Those under it still tell its size.
  void try_beside_guesses(const std::vector<Outline>& open) {
    std::vector<Quad> guesses;
    if (!doubts_.empty()) {
      guesses.push_back(std::ranges::max_element(doubts_, {}, &Match::presence)->corners);
    }
    for (const Candidate& candidate : ranked(open)) {
      if (guesses.size() < guessed_sizes && !has_near(guesses, candidate.corners, 2 * alike_widths)) {
        guesses.push_back(candidate.corners);
      }
    }
    for (std::size_t guess = 0; guess < guesses.size() && found_.empty(); ++guess) {
      try_outlines(outliner().beside(std::span(guesses).subspan(guess, 1)));
    }
    spread();
  }

  // Takes the best of the doubtful matches that still holds, now that others cover it.
  bool settle_a_doubt() {
    sort_rising(doubts_, &Match::presence);
    while (!doubts_.empty()) {
      std::optional<Match> match = fitter_.refit(std::move(doubts_.back()), covers_);
      doubts_.pop_back();
      if (match) {
        accept(std::move(*match));
        return true;
      }
    }
    return false;
  }

  const Planes& planes_;
  const Fitter& fitter_;
  double aspect_;
  std::vector<Segment> segments_;  // those that no card accounts for
  std::vector<Match> found_;
  std::vector<Quad> covers_;  // their corners
  std::vector<Match> doubts_;
  std::size_t spread_from_ = 0;
  int rounds_ = 0;
};

}  // namespace

std::vector<Match> search(const Planes& planes, std::vector<Segment> segments, const Fitter& fitter,
                          double aspect) {
  return Search(planes, std::move(segments), fitter, aspect).run();
}

}  // namespace feltwork::vision::taught
