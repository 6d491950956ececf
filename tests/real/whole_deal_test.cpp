// Whole deals of Sueca with real cards, by each way that a table can learn of them.
#include <gmock/gmock.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/udp.hpp>
#include <boost/json/serialize.hpp>
#include <csignal>
#include <fstream>
#include <sstream>
#include <thread>

#include "devices/tuio/encoder.h"
#include "surface/calibration.h"
#include "tests/real/colour_film.h"
#include "tests/real/watching.h"
#include "tests/support/client.h"
#include "tests/support/host.h"
#include "tests/support/programs.h"
#include "vision/cards/taught_deck.h"

namespace feltwork::tests {
namespace {

namespace asio = boost::asio;
using namespace std::chrono_literals;

// Four guests at a running host.
struct Guests : SeatedTable {
  explicit Guests(Client& client)
      : SeatedTable{client, 0, {{"game", "sueca"}, {"options", {{"real_cards", 1}}}}} {
    for (int seat = 0; seat < 4; ++seat) {
      client.post(path("commands"), {{"command", "seat_guest"}, {"seat", seat}, {"name", "Guest"}}, owner);
    }
    start(client);
  }

  void tap(Client& client, const std::string& card) const {
    const json::value view = client.get(path("view")).body();
    int taps = 0;
    for (const json::value& asked : view.at("by_hand").as_array()) {
      for (const json::value& action : asked.at("actions").as_array()) {
        if (const json::value* face = action.as_object().if_contains("card");
            face != nullptr && *face == card.c_str()) {
          const json::object command{{"command", "act_for"}, {"seat", asked.at("seat")}, {"action", action}};
          taps += client.post(path("commands"), command, owner).status == 200;
        }
      }
    }
    EXPECT_EQ(taps, 1) << card;
  }

  // The trump, the plays, the tricks and the score, once the deal is scored.
  json::array story(Client& client) const {
    for (int waits = 0;
         waits < 1200 && client.get(path("view")).text.find(R"("kind":"line")") == std::string::npos;
         ++waits) {
      std::this_thread::sleep_for(100ms);
    }
    json::array told;
    const json::value history = client.get(path("history")).body();
    for (const json::value& step : history.at("steps").as_array()) {
      for (json::value event :
           step.as_object().contains("events") ? step.at("events").as_array() : json::array{}) {
        event.as_object().erase("piece");
        if (const auto kind = event.at("kind");
            kind == "trump" || kind == "played" || kind == "trick_won" || kind == "deal_scored") {
          told.push_back(event);
        }
      }
    }
    return told;
  }
};

// As a marker table reports it: each card's middle, from 0 to 1.
void send_by_tuio(const RealDeal& deal, unsigned short port) {
  asio::io_context context;
  asio::ip::udp::socket socket{context, asio::ip::udp::v4()};
  devices::TuioEncoder encoder{devices::TuioVersion::v1_1, "test"};
  const auto start = std::chrono::steady_clock::now();
  for (int frame = 0; frame < deal.seconds * 30; ++frame) {
    std::vector<devices::MovingObject> objects;
    for (const Appearance& card : deal.cards) {
      if (const vision::Point at = card.spot(frame / 30.0).place; card.is_there(frame / 30.0)) {
        objects.push_back({{0, static_cast<int>(&card - deal.cards.data()), marker_of(card.face),
                            static_cast<float>(at.x / 600 + 0.5), static_cast<float>(at.y / 600 + 0.5)}});
      }
    }
    for (const std::string& packet : encoder.encode(objects)) {
      socket.send_to(asio::buffer(packet), {asio::ip::address_v4::loopback(), port});
    }
    std::this_thread::sleep_until(start + frame * 1'000'000us / 30);
  }
}

TEST(WholeDeal, ByTapByCameraAndByTuioGivesTheSameTricksAndScore) {
  const RealDeal deal = real_deal(3);
  const ScratchFolder folder;
  std::ofstream video{folder / "deal.y4m", std::ios::binary};
  Film{deal, 3, 640, 480}.write_y4m(video);
  video.close();
  std::filesystem::create_directory(folder / "camera");
  folder.write("camera/camera.json",  // from before the camera was moved
               R"({"width": 640, "height": 480, "corners": [[0, 0], [200, 0], [200, 200], [0, 200]]})");
  RunningHost watching{folder / "camera", {"--camera", folder / "deal.y4m"}};
  RunningHost feeling{folder / "tuio", {"--tuio", "udp://127.0.0.1:0"}};
  RunningHost blind{folder / "taps"};
  Client at_the_camera{watching.port};
  Client at_the_marker_table{feeling.port};
  Client at_the_screen{blind.port};

  const Guests tapping{at_the_screen};
  tapping.tap(at_the_screen, deal.trump);
  for (const Throw& play : deal.plays) {
    tapping.tap(at_the_screen, play.face);
  }
  const json::array by_tap = tapping.story(at_the_screen);
  ASSERT_EQ(by_tap.size(), 1 + 40 + 10 + 1);

  const Guests filmed{at_the_camera};
  const Guests felt{at_the_marker_table};
  const std::string address = "udp://127.0.0.1:";
  send_by_tuio(deal, std::stoi(feeling.output.substr(feeling.output.find(address) + address.size())));

  // The connections above have been idle for too long to be kept.
  Client camera_again{watching.port};
  Client marker_table_again{feeling.port};
  EXPECT_EQ(filmed.story(camera_again), by_tap);
  EXPECT_EQ(felt.story(marker_table_again), by_tap);
  EXPECT_THAT(folder.read("camera/camera.json"), testing::Not(testing::HasSubstr("[200, 200]")));
  for (RunningHost* host : {&watching, &feeling, &blind}) {
    EXPECT_EQ(host->stop(SIGTERM), 0) << host->output;
  }
}

// The trump that `serve --camera` reads from a card that lies still on a cloth, by corners that it remembers.
std::string trump_seen_by_the_host(DeckArt& deck, const std::string& face, bool is_taught) {
  constexpr int frames = 150;
  const RealDeal one_frame{.cards = {{face, {{-2, -1, {}, {}}}, INFINITY}}, .seconds = 1};
  ColourFilm film{one_frame, deck, 1, {.width = 800, .height = 450, .frames_per_second = 1}};
  const ScratchFolder folder;
  std::ostringstream still;
  film.write_y4m(still);
  std::ofstream video{folder / "card.y4m", std::ios::binary};
  video << still.view();
  for (int frame = 1; frame < frames; ++frame) {
    video << still.view().substr(still.view().find("FRAME"));
  }
  video.close();
  json::array corners;
  for (const vision::Point corner : mapped(film.to_picture(), surface::corners_of({600, 600}))) {
    corners.emplace_back(json::array{corner.x, corner.y});
  }
  std::filesystem::create_directory(folder / "data");
  folder.write("data/camera.json",
               json::serialize(json::object{{"width", 800}, {"height", 450}, {"corners", corners}}));
  RunningHost host{folder / "data", {"--camera", folder / "card.y4m"}};
  Client client{host.port};
  const Guests table{client};
  if (is_taught) {
    vision::TaughtDeck taught;
    taught.learn(*vision::face_named(face),
                 std::get<vision::LoneCard>(lone_card(film.frame(0).view())).picture);
    const std::vector<std::uint8_t> bytes = taught.save();
    client.fetch("POST", table.path("taught_deck"), {bytes.begin(), bytes.end()}, table.owner);
  }
  json::value events = json::array{};
  for (int waits = 0; waits < 400 && events.as_array().empty(); ++waits) {
    std::this_thread::sleep_for(100ms);
    events = client.get(table.path("events?after=0&kinds=trump")).body().at("events");
  }
  EXPECT_EQ(host.stop(SIGTERM), 0) << host.output;
  return events.as_array().empty() ? "" : events.at(0).at("suit").as_string().c_str();
}

TEST(HostCamera, ReadsAnOrdinaryCard) {
  DeckArt deck{"kennard"};
  EXPECT_EQ(trump_seen_by_the_host(deck, "5C", false), "C");
}

TEST(HostCamera, ReadsACardOfATaughtDeck) {
  const ScratchFolder folder;
  folder.write("deck.svg",
               R"(<svg xmlns="http://www.w3.org/2000/svg" width="63" height="88"><g id="diamond_1">
      <rect width="63" height="88" fill="white"/><circle cx="24" cy="26" r="14" fill="orange" stroke="black"/>
      <path d="M10 78 L32 44 L54 72 Z" fill="teal"/><path d="M44 10 V40 M52 16 V50" stroke="navy" stroke-width="3"/>
      </g></svg>)");
  DeckArt deck{folder / "deck.svg"};
  EXPECT_EQ(trump_seen_by_the_host(deck, "AD", true), "D");
}

TEST(Stations, SendSightingsOnlyWhileTheOwnerAdmitsThem) {
  const ScratchFolder folder;
  RunningHost host{folder / "data"};
  Client client{host.port};
  const SeatedTable table{client, 1, {{"game", "sueca"}, {"options", {{"real_cards", 1}}}}};
  const json::object frame{{"width", 640}, {"height", 480}, {"markers", json::array{}}};
  const auto with = [&](const char* field, const char* value) {
    json::object changed = frame;
    changed[field] = json::parse(value);
    return changed;
  };
  EXPECT_EQ(client.post(table.path("stations"), {}, table.tokens[0]).verdict(), "403 owner_only");
  EXPECT_EQ(client.post(table.path("sightings"), frame, table.tokens[0]).verdict(), "403 owner_only");
  EXPECT_EQ(client.post(table.path("sightings"), frame).verdict(), "401 token_needed");

  const std::string station = client.post(table.path("stations"), {}, table.owner).field("token");
  const auto send = [&](const json::object& body) {
    return client.post(table.path("sightings"), body, station);
  };
  EXPECT_EQ(send(frame).body().at("hints"), json::array{"uncalibrated"});
  const json::value view = client.get(table.path("view"), station).body();
  EXPECT_EQ(view.at("seat"), nullptr);
  EXPECT_EQ(view.at("world").at("live").at("screen_markers"), 1);
  EXPECT_EQ(send(with("calibration", R"({"corners": [[0, 0], [600, 0], [600, 480], [0, 480]]})"))
                .body()
                .at("calibration")
                .at("by"),
            "corners");
  EXPECT_EQ(send(with("calibration", R"({"corners": [[0, 0], [0, 0], [0, 0], [0, 0]]})")).verdict(),
            "400 bad_corners");
  EXPECT_EQ(send(with("markers", "[[1, 2, 3]]")).verdict(), "400 malformed");
  EXPECT_EQ(send(with("markers", "[[0, 0, 0, 0, 0, 0, 0, 0, 0], [560, 1e6, 0, 0, 0, 5, 5, 0, 0]]")).status,
            200);

  client.post(table.path("commands"), {{"command", "drop_stations"}}, table.owner);
  EXPECT_EQ(send(frame).verdict(), "401 bad_token");
  EXPECT_EQ(host.stop(SIGTERM), 0) << host.output;
}

}  // namespace
}  // namespace feltwork::tests
