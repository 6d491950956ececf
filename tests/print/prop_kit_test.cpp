// Fold-up props and a game's markers: their geometry, and their pages as the detector reads them.
#include <gmock/gmock.h>

#include "print/game_props.h"
#include "print/net.h"
#include "tests/print/pages.h"

namespace {

using namespace feltwork;
using namespace feltwork::print;
using testing::ElementsAre;
using vision::Point;

constexpr double exact_mm = 1e-9;
constexpr double scanned_mm = 0.3;

double length_of(const Edge& edge) {
  return length(edge.to - edge.from);
}

bool holds(const Panel& panel, Point point) {
  for (std::size_t index = 0; index < panel.size(); ++index) {
    const Edge edge = edge_of(panel, index);
    if (cross(edge.to - edge.from, point - edge.from) < exact_mm) {
      return false;
    }
  }
  return true;
}

world::Tree scenery() {
  world::Tree game{"game"_n};
  const world::NodeId forklift = game.add(world::root, "model"_n, "forklift"_n);
  game.set(forklift, "marker"_n, 520);
  game.set(game.add(forklift, "part"_n, "forks"_n), "marker"_n, 521);
  game.add(forklift, "part"_n, "mast"_n);
  game.add(world::root, "model"_n, "crate"_n);
  game.set(game.add(world::root, "body"_n), "marker"_n, 400);
  const world::NodeId lamp = game.add(world::root, "model"_n, "lamp_post"_n);
  game.set(lamp, "marker"_n, 530);
  game.set(lamp, "markers"_n, 2);
  return game;
}

TEST(Nets, HaveSeamsWhoseEdgesAreEquallyLongAndStartAtOneCorner) {
  for (const arena::FoldedProp& prop : arena::folded_props) {
    const Net net = net_of(prop);
    EXPECT_EQ(net.tabs.size(), prop.model == "ramp" ? 2U : 4U);
    for (const GlueTab& tab : net.tabs) {
      const Edge fold = edge_of(tab.panel, 0);
      EXPECT_NEAR(length_of(fold), prop.height_mm, exact_mm);
      EXPECT_NEAR(length_of(tab.meets), prop.height_mm, exact_mm);
      EXPECT_LT(std::min(length(fold.from - tab.meets.from), length(fold.to - tab.meets.to)), exact_mm);
    }
  }
}

TEST(Nets, StandOnTheFootprintThatTheArenaExpects) {
  for (const arena::FoldedProp& prop : arena::folded_props) {
    const Net net = net_of(prop);
    std::vector<long> feet_um;
    feet_um.reserve(net.feet.size());
    for (const Panel& foot : net.feet) {
      feet_um.push_back(std::lround(1000 * length_of(edge_of(foot, 0))));
    }
    EXPECT_THAT(feet_um, testing::Contains(1000 * prop.depth_mm).Times(2));
    EXPECT_THAT(feet_um, testing::Contains(1000 * prop.width_mm).Times(prop.model == "ramp" ? 1 : 2));
    const double rise_mm = prop.model == "ramp" ? prop.height_mm : 0;
    EXPECT_NEAR(length_of(edge_of(net.top, 1)), std::hypot(prop.depth_mm, rise_mm), exact_mm);
  }
}

TEST(Nets, AreOnePieceThatNeverOverlapsItselfAndFitsThePage) {
  for (const arena::FoldedProp& prop : arena::folded_props) {
    const Net net = net_of(prop);
    const std::vector<Edge> cuts = cuts_of(net);
    for (const Edge& cut : cuts) {
      EXPECT_EQ(std::ranges::count_if(
                    cuts, [&](const Edge& next) { return length(next.from - cut.to) < exact_mm; }),
                1);
      EXPECT_LT(std::abs(cut.from.x), upright_size(Paper::a4).width_mm / 2 - 10);
      for (const Panel& panel : net.panels()) {
        EXPECT_FALSE(holds(panel, cut.from) || holds(panel, 0.5 * (cut.from + cut.to)));
      }
    }
  }
}

TEST(ModelMarkers, AreThoseOfModelsAndPartsTitledByTheGamesTexts) {
  const json::object texts{{"value.model.forklift", "Empilhador"}, {"value.model.forks", "Garfos"}};
  EXPECT_THAT(model_markers(scenery(), texts),
              ElementsAre(TitledMarker{520, "Empilhador"}, TitledMarker{521, "Garfos"},
                          TitledMarker{530, "Lamp post"}, TitledMarker{531, "Lamp post"}));
}

TEST(ModelMarkers, AreRefusedBeyondTheirRange) {
  world::Tree game = scenery();
  game.set(game.child(world::root, {"model"_n, "lamp_post"_n}), "markers"_n, 31);
  EXPECT_THROW(model_markers(game, {}), std::invalid_argument);
}

// From a point, to where the white first begins.
double inked_mm(const tests::ScannedPage& page, Point from, Point direction) {
  constexpr int white_level = 250;
  int steps = 0;
  while (page.grey_at(from + steps / tests::ScannedPage::pixels_per_mm * direction) < white_level) {
    ++steps;
  }
  return steps / tests::ScannedPage::pixels_per_mm;
}

class PrintedKit : public testing::TestWithParam<Paper> {};

TEST_P(PrintedKit, HasEveryMarkerUprightAndEveryPropTrueToSize) {
  const tests::ScratchFolder folder;
  folder.write("kit.pdf", prop_kit_pdf({"Scenery", model_markers(scenery(), {})}, GetParam()));
  const std::vector<tests::ScannedPage> pages = tests::scan(folder, "kit.pdf");
  std::vector<int> ids;
  for (const tests::ScannedPage& page : pages) {
    for (const vision::Marker& marker : page.markers) {
      ids.push_back(marker.id);
      EXPECT_LT(length(side_of(marker.corners, 0) - Point{40, 0}), scanned_mm);
      EXPECT_LT(length(side_of(marker.corners, 1) - Point{0, 40}), scanned_mm);
    }
  }
  ASSERT_THAT(ids, testing::UnorderedElementsAre(500, 501, 502, 503, 520, 521, 530, 531, 400, 401, 402, 403,
                                                 404, 405));

  // From the marker's middle, the top and the front wall reach this far up the page.
  for (std::size_t index = 0; index < arena::folded_props.size(); ++index) {
    const arena::FoldedProp& prop = arena::folded_props[index];
    const vision::Marker& marker = pages[index].markers.at(0);
    EXPECT_EQ(marker.id, prop.marker);
    const Point beside{prop.width_mm / 2.0 - 3.5, 0};
    const double reach_mm = net_of(prop).top[2].y + prop.height_mm;
    EXPECT_NEAR(inked_mm(pages[index], centre(marker.corners) + beside, {0, -1}), reach_mm, 2 * scanned_mm);
  }
}

INSTANTIATE_TEST_SUITE_P(, PrintedKit, testing::Values(Paper::a4, Paper::letter));

}  // namespace
