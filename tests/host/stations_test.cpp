// A station's picture, and what its camera sees under long polling, through the real program.
#include <boost/json/serialize.hpp>
#include <future>
#include <thread>

#include "table/picture_relay.h"
#include "tests/host/serving.h"

namespace feltwork::tests {
namespace {

const std::string jpeg = "\xFF\xD8\xFF a table";

class Stations : public Serving {
 public:
  std::string admit(const json::object& request = {}) {
    return client.post(table.path("stations"), request, table.owner).field("token");
  }

  // A frame from a camera that knows the table's corners. Gives whether it is asked for its picture.
  bool look(json::object report = {}) {
    report.insert({{"width", 640}, {"height", 480}, {"markers", json::array{}}});
    report.emplace("calibration",
                   json::parse(R"({"corners": [[99, 20], [540, 20], [540, 460], [99, 460]]})"));
    const Fetched answer = client.post(table.path("sightings"), report, camera);
    EXPECT_EQ(answer.verdict(), "200");
    return answer.body().as_object().contains("wants_picture");
  }

  Fetched ask(const std::string& token) { return client.get(table.path("picture"), token); }

  std::string send(const std::string& picture) {
    return client.fetch("POST", table.path("picture"), picture, camera).verdict();
  }

  bool seats_are_told() {
    const json::value view = client.get(table.path("view"), table.tokens[0]).body();
    return view.at("world").at("live").as_object().contains("picture");
  }

  SeatedTable table{client, 3, {{"game", "sueca"}, {"options", {{"real_cards", 1}}}}};
  std::string camera = admit();
  std::string screen = admit({{"picture", true}});
};

TEST_F(Stations, APictureIsWantedOnlyWhileTheChosenScreenAsks) {
  EXPECT_FALSE(look());
  EXPECT_EQ(send(jpeg), "409 not_wanted");
  EXPECT_FALSE(seats_are_told());

  EXPECT_EQ(ask(screen).status, 204);
  EXPECT_TRUE(look());
  EXPECT_TRUE(seats_are_told());
  EXPECT_EQ(send(jpeg), "200");

  while (look()) {
    std::this_thread::sleep_for(std::chrono::milliseconds{100});
  }
  EXPECT_FALSE(seats_are_told());
  EXPECT_EQ(ask(screen).status, 204);
}

TEST_F(Stations, TheChosenScreenGetsTheLatestPictureOnceAndNoOtherTokenGetsAny) {
  ask(screen);
  look();
  send(jpeg);
  send(jpeg + ", later");
  for (const std::string& token : {table.owner, table.tokens[0], camera}) {
    EXPECT_EQ(ask(token).verdict(), "403 not_allowed");
  }
  EXPECT_EQ(ask("").verdict(), "401 token_needed");
  const Fetched picture = ask(screen);
  EXPECT_EQ(picture.text, jpeg + ", later");
  EXPECT_EQ(picture.headers.at("Cache-Control"), "no-store");
  EXPECT_EQ(ask(screen).status, 204);
}

TEST_F(Stations, OnlyTheOwnerChoosesTheScreenOrStopsThePicture) {
  const json::object hide{{"command", "hide_picture"}};
  EXPECT_EQ(client.post(table.path("stations"), {{"picture", true}}, camera).verdict(), "403 owner_only");
  EXPECT_EQ(client.post(table.path("commands"), hide, camera).verdict(), "403 owner_only");

  const std::string next = admit({{"picture", true}});
  EXPECT_EQ(ask(screen).verdict(), "401 bad_token");
  ask(next);
  EXPECT_TRUE(look());
  client.post(table.path("commands"), hide, table.owner);
  EXPECT_EQ(send(jpeg), "409 not_wanted");
  EXPECT_EQ(ask(next).verdict(), "401 bad_token");
  EXPECT_FALSE(look());
}

TEST_F(Stations, NoPictureIsWantedFromASecondCameraOrOneThatCannotCropOrDuringAScan) {
  ask(screen);
  EXPECT_FALSE(look({{"calibration", {{"corners", nullptr}}}}));
  EXPECT_TRUE(look());
  EXPECT_FALSE(look({{"camera", "second"}}));
  EXPECT_FALSE(look({{"scanning", true}}));

  EXPECT_EQ(send(jpeg), "200");
  table.start(client);  // the bot's hand is scanned first
  EXPECT_EQ(ask(screen).status, 204);
  EXPECT_FALSE(look());
  EXPECT_EQ(send(jpeg), "409 not_wanted");
}

TEST_F(Stations, APictureIsAJpegOfLimitedSizeFromACamera) {
  ask(screen);
  look();
  EXPECT_EQ(client.fetch("POST", table.path("picture"), jpeg, table.tokens[0]).verdict(), "403 owner_only");
  EXPECT_EQ(send("<svg/>"), "400 malformed");
  const std::string largest = jpeg + std::string(table::largest_picture - jpeg.size(), ' ');
  EXPECT_EQ(send(largest), "200");
  EXPECT_EQ(send(largest + " "), "413 too_large");
}

TEST_F(Stations, ALongPollThatFollowsLiveHearsOfACameraWithNoMoveMade) {
  const json::value before = client.get(table.path("view?after=0")).body();
  const std::string query = "view?after=" + json::serialize(before.at("version")) +
                            "&live_version=" + json::serialize(before.at("live_version"));
  auto poll = std::async(std::launch::async, [&] { return Client{host.port}.get(table.path(query)); });
  ASSERT_EQ(poll.wait_for(std::chrono::milliseconds{200}), std::future_status::timeout);
  look();
  EXPECT_THAT(poll.get().text, testing::HasSubstr(R"("source":"station")"));
}

}  // namespace
}  // namespace feltwork::tests
