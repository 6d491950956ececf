// Real props, from a rendered camera's pixels to the physics.
#include <gmock/gmock.h>

#include "tests/arena/arena_table.h"
#include "tests/arena/props_scene.h"

namespace feltwork::tests {
namespace {

using arena::Spot;
using scenes::Prop;

const std::string car = R"(<body model="car" name="car" seat="0" x="230" y="250"/>)";

class Filming {
 public:
  explicit Filming(const scenes::Viewpoint& viewpoint = {720, 25})
      : camera{scenes::phone_camera(960, 720), viewpoint} {}

  surface::Frame frame_of(std::span<const Prop> props) {
    const vision::GreyImage image = camera.filmed(props);
    return {{1.0 * image.width, 1.0 * image.height}, detector_.detect(image.view())};
  }

  scenes::PropCamera camera;

 private:
  vision::MarkerDetector detector_{vision::tag36h11()};
};

// At 30 frames a second.
std::function<void()> showing(ArenaTable& table, std::function<surface::Frame()> frame,
                              const std::string& camera = "webcam") {
  return [&table, frame = std::move(frame), camera] {
    if (table.arena->tick() % 2 == 0) {
      table.look(frame(), camera);
    }
  };
}

std::function<void()> showing(ArenaTable& table, const surface::Frame& frame,
                              const std::string& camera = "webcam") {
  return showing(table, [frame] { return frame; }, camera);
}

TEST(RealThings, ACarClimbsARealRampAndIsStoppedByARealBox) {
  const ArenaGame game{"racing", car};
  ArenaTable table{game};
  const std::array props{scenes::folded_prop(502, {230, 200, 0, std::numbers::pi / 2}),
                         scenes::folded_prop(500, {230, -80})};
  const auto watching = showing(table, Filming{}.frame_of(props));
  table.run(1.5, watching);
  const world::NodeId ramp = table.bodies("ramp").at(0);
  EXPECT_LT(length(table.spot(ramp).place() - vision::Point{230, -80}), 2);
  EXPECT_TRUE(table.part(ramp).is_seen);
  EXPECT_FALSE(table.part(table.id("body:car")).is_seen);
  table.drivers.controls[0] = {1};
  double highest = 0;
  table.run(3, [&] {
    watching();
    highest = std::max(highest, table.spot("car").z);
  });
  EXPECT_GT(highest, 33);
  EXPECT_NEAR(table.spot("car").y, 200 - 30 - 33, 4);
  EXPECT_NEAR(table.spot("car").z, 0, 2);
}

TEST(RealThings, AForkliftCarriesACrateThroughNoiseAndALostMarker) {
  const ArenaGame game{
      "forked", R"(<body model="forklift" name="forklift" seat="0" marker="520" x="-340" y="170" angle="-90"/>
                                    <body model="crate" name="crate" x="-170" y="170"/>
                                    <body model="crate" name="struck" x="330" y="150"/>)"};
  ArenaTable table{game};
  Filming filming{{800, 15, 0, {0, -100}}};
  scenes::Generator generator{1};
  std::normal_distribution noise_mm{0.0, 1.0};
  arena::Stance truth{{-340, -170, 0, -std::numbers::pi / 2}};
  bool is_hidden = false;
  const auto watching = showing(table, [&] {
    Prop shaken = scenes::forklift(truth);
    shaken.stance.spot.x += noise_mm(generator);
    shaken.stance.spot.y += noise_mm(generator);
    shaken.stance.spot.radians += noise_mm(generator) / 100;
    shaken.stance.lift += noise_mm(generator);
    shaken.marker = is_hidden ? 0 : shaken.marker;
    return filming.frame_of({&shaken, 1});
  });
  std::map<std::string, Spot> last{{"crate", table.spot("crate")}, {"struck", table.spot("struck")}};
  double fastest = 0;
  const auto move = [&](double seconds, double forwards, double upwards) {
    table.run(seconds, [&] {
      truth.spot.x += forwards * arena::tick_s / seconds;
      truth.lift += upwards * arena::tick_s / seconds;
      watching();
      for (auto& [name, spot] : last) {
        fastest = std::max(
            fastest,
            length(std::exchange(spot, table.spot(name)).place() - table.spot(name).place()) / arena::tick_s);
      }
    });
  };
  move(0.5, 0, 0);
  move(0.7, 58, 0);
  move(1, 0, 40);
  move(2.2, 300, 0);
  move(0.6, 0, 0);
  EXPECT_NEAR(table.spot("crate").x, 130, 6);
  EXPECT_NEAR(table.spot("crate").y, -170, 6);
  EXPECT_NEAR(table.spot("crate").z, 35, 6);

  is_hidden = true;
  move(1, 200, 0);
  EXPECT_LT(table.spot("forklift").x, 25);
  is_hidden = false;
  move(1.6, 0, 0);
  EXPECT_NEAR(table.spot("forklift").x, truth.spot.x, 3);
  EXPECT_GT(table.spot("struck").x, 350);
  EXPECT_LT(fastest, 260 * 1.1);  // its top speed, and a crate's bounce
}

TEST(RealThings, CamerasAreMergedAndOneStraightAboveLearnsItsHeight) {
  const ArenaGame game{"racing", ""};
  const std::array props{scenes::folded_prop(502, {330, 200, 0, 1})};
  const scenes::PropCamera above{{1280, 960, 700}, {600, 0}};
  const scenes::PropCamera aside{scenes::phone_camera(1280, 720), {800, 50, 100}};
  ArenaTable table{game};
  const auto error_mm = [&] {
    return length(table.spot(table.bodies("box").at(0)).place() - props[0].stance.spot.place());
  };
  table.run(12, showing(table, above.sighted(props), "above"));
  EXPECT_LT(error_mm(), 2.5);
  table.run(3, [&] {
    showing(table, above.sighted(props), "above")();
    showing(table, aside.sighted(props), "aside")();
  });
  EXPECT_LT(error_mm(), 2);
  EXPECT_EQ(table.bodies("box").size(), 1);
  EXPECT_NEAR(table.spot(table.bodies("box").at(0)).radians, 1, 0.01);
}

TEST(RealThings, FixedSceneryFollowsItsMarkerAndLooseSceneryIsThenFree) {
  const ArenaGame game{"racing", car + R"(<body model="tree" name="tree" x="-400"/>)"};
  const scenes::PropCamera camera{scenes::phone_camera(1280, 720), {800, 30}};
  ArenaTable table{game};
  std::vector props{scenes::tile(531, {-250, 100}), scenes::tile(538, {230, 0})};
  const auto watching = showing(table, [&] { return camera.sighted(props); });
  table.run(2, watching);
  ASSERT_EQ(table.bodies("tree").size(), 1);
  props[0].stance.spot.y = -100;
  table.drivers.controls[0] = {1};
  table.run(2, watching);
  EXPECT_NEAR(table.spot("tree").y, -100, 2);
  EXPECT_NEAR(table.node("body:tree").count("y"_n), 100, 3);
  const world::NodeId pile = table.bodies("boxes").at(0);
  EXPECT_GT(table.spot(pile, 2).y, 30);

  const std::size_t records = table.records.size();
  table.run(3, watching);
  EXPECT_EQ(table.records.size(), records);
  props.erase(props.begin());
  table.run(3, watching);
  EXPECT_FALSE(table.node("body:tree").has("away"_n));
  table.run(2, watching);
  EXPECT_TRUE(table.node("body:tree").has("away"_n));
  EXPECT_THROW(table.spot("tree"), std::out_of_range);
  table.run(10);
  EXPECT_FALSE(table.game().tree()[pile].has("away"_n)) << "a camera that dies takes nothing away";
  EXPECT_FALSE(table.part(pile).is_seen);
}

TEST(RealThings, AMarkerTakesOverAPlayersGoalButBringsNothingInMidRound) {
  const scenes::PropCamera camera{scenes::phone_camera(1280, 720), {800, 30}};
  ArenaTable table{{{"game", "forked"}}};
  std::vector props{scenes::tile(526, {-250, 100})};
  table.run(2, showing(table, camera.sighted(props)));
  EXPECT_NEAR(table.spot("posts").y, 100, 2);
  table.answer(0, "ready");
  props.push_back(scenes::tile(528, {250, 100}));
  table.run(1, showing(table, camera.sighted(props)));
  EXPECT_THAT(table.bodies("wall"), testing::IsEmpty());
}

TEST(RealThings, AnyBoxTakesAMarkerAndAThingWithNoneIsAnObstacle) {
  const ArenaGame game{"racing", car};
  const scenes::PropCamera camera{scenes::phone_camera(1280, 720), {800, 30}};
  ArenaTable table{game};
  table.command(ArenaTable::owner, "place",
                {{"model", "box"},
                 {"x", 0},
                 {"y", 0},
                 {"width", 70},
                 {"depth", 200},
                 {"height", 120},
                 {"marker", 417}});
  const std::array props{Prop{Prop::Kind::box, 417, {70, 200, 120}, {{-300, 50}}}};
  surface::Frame frame = camera.sighted(props);
  for (const vision::Point middle : {vision::Point{230, 0}, vision::Point{-300, 130}}) {
    const vision::Quad book =
        mapped(plane_to_image(camera.lens(), camera.pose()), surface::corners_of({200, 160}, middle));
    frame.outlines.emplace_back(book.begin(), book.end());
  }
  table.run(2, showing(table, frame));
  EXPECT_LT(length(table.spot(table.bodies("box").at(0)).place() - vision::Point{-300, 50}), 2);
  EXPECT_EQ(table.eye.obstacles(table.time).size(), 1);
  table.drivers.controls[0] = {1};
  table.run(2, showing(table, frame));
  EXPECT_NEAR(table.spot("car").y, -80 - 33, 3);
  frame.outlines.clear();
  table.run(1, showing(table, frame));
  EXPECT_GT(table.spot("car").y, 0);
}

}  // namespace
}  // namespace feltwork::tests
