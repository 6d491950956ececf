// One seeded skirmish against the keeper, through devices and then on screen.
#include <gmock/gmock.h>

#include <boost/json/serialize.hpp>
#include <csignal>
#include <set>
#include <sstream>

#include "tests/devices/motion/movements.h"
#include "tests/gadgets/overhead.h"
#include "tests/support/host.h"
#include "tests/support/programs.h"

namespace feltwork::tests {
namespace {

constexpr double wand_hz = 50;
const json::object request{{"game", "caves"}, {"options", {{"keeper", 1}, {"rounds", 5}}}};
const json::object terms{{"deals", "lantern"}};

class Skirmish : public testing::Test {
 public:
  void SetUp() override {
    table.command(table.owner, "set_study", terms);
    box.plug_into(folder / "box");
    reader.emplace(folder / "reader");
    wand.plug_into(host.port);
    table.admit("box");
    table.command(token, "trust_device",
                  {{"device", table.admit("reader", {{"seat", 0}})}, {"trusted", true}});
    const std::string wand_id = table.admit("wand");
    look();
    for (const auto& [id, node] : nodes) {
      if (node.at("kind") == "gesture") {
        table.read(table.owner, {{"device", wand_id}, {"learn", node.at("name")}});
        wand.move(gesture(node.at("name").as_string()) + rested(1, wand_hz));
        table.awaited("table", {{"kind", "example"}, {"gesture", node.at("name")}});
      }
    }
    table.start(client);
  }

  // A command is answered once every input before it is on disk, and so in the view.
  void look() {
    table.command(table.owner, "configure");
    view = table.view(token);
    nodes.clear();
    for (json::object& node : nodes_of(view.at("world").at("game"))) {
      nodes[node.at("id").as_int64()] = node;
    }
  }

  const json::object& node(const json::value& id) const { return nodes.at(id.as_int64()); }
  bool has_moved_on() const {
    table.command(table.owner, "configure");
    return table.view().at("world").at("table").at("prompt") != view.at("world").at("table").at("prompt");
  }

  bool waits() const { return !table.node("live", {{"board_waits", 1}}).empty(); }

  devices::Trace gesture(std::string_view name) {
    return drawn(path_of(table.node("game", {{"kind", "gesture"}, {"name", name}})), wand_hz, ++waves);
  }

  // It fights where it can, and otherwise closes in.
  json::object choice() const {
    const std::vector<std::string> liking{"roll",   "cast", "swing", "use", "conjure",
                                          "attack", "walk", "stay",  "hold"};
    const auto cost = [&](const json::value& action) {
      std::int64_t nearest = 100;
      for (const auto& [id, foe] : action.at("verb") == "walk" ? nodes : decltype(nodes){}) {
        if (foe.contains("marker") && foe.at("seat") != 0 && node(foe.at("parent")).contains("row")) {
          const auto apart = [&](const char* axis) {
            return std::abs(node(foe.at("parent")).at(axis).as_int64() -
                            node(action.at("square")).at(axis).as_int64());
          };
          nearest = std::min(nearest, std::max(apart("column"), apart("row")));
        }
      }
      return std::pair{std::ranges::find(liking, action.at("verb").as_string().c_str()) - liking.begin(),
                       nearest};
    };
    return std::ranges::min(view.at("actions").as_array(), {}, cost).as_object();
  }

  // The heroes are real, and the keeper's creatures are not.
  void set_pieces_right() {
    bool has_touched = false;
    for (const auto& [id, piece] : nodes) {
      if (piece.contains("marker") && piece.at("seat") == 0 &&
          std::exchange(standing[id], piece.at("parent")) != piece.at("parent")) {
        const int marker = piece.at("marker").to_number<int>();
        node(piece.at("parent")).contains("row") ? camera.put(marker, piece.at("parent"))
                                                 : camera.lay_aside(marker);
        has_touched = true;
      }
    }
    has_touched ? camera.film_a_while() : camera.film();
  }

  void tap(const std::string& meaning, const json::value& thing) {
    const std::string tag = "A" + std::to_string(++tags);
    table.command(table.owner, "bind_tag", {{"tag", tag}, {meaning, thing}});
    const json::value before = table.awaited("live", {{"label", "reader"}, {"present", 1}})["taps"];
    reader->send(tag + "\r\n");
    wait_until("the tap", [&] { return table.node("live", {{"label", "reader"}})["taps"] != before; });
  }

  // Each device is cut off once, in the midst of its first answer.
  void interrupt(const std::string& label, const std::function<void()>& unplug,
                 const std::function<void()>& plug) {
    if (interrupted.insert(label).second) {
      unplug();
      table.awaited("live", {{"label", label}, {"present", nullptr}});
      plug();
      table.awaited("live", {{"label", label}, {"present", 1}});
    }
  }

  void roll() {
    const auto throw_while_away = [&] {
      box.fire("throw");
      box.plug_into(folder / "box");
    };
    if (interrupted.contains("box")) {
      box.fire("throw");
      box.sync();
      return;
    }
    interrupt("box", [&] { box.unplug(); }, throw_while_away);
    wait_until("the throw that was made while it was unplugged", [&] { return has_moved_on(); });
  }

  void wave(const json::object& range) {
    interrupt("wand", [&] { wand.unplug(); }, [&] { wand.plug_into(host.port); });
    for (const std::string_view name :
         world::words_of(range.contains("gestures") ? range.at("gestures").get_string().c_str() : "")) {
      wand.move(gesture(name));
    }
    wand.move((range.at("by") == "swing" ? swung(3, wand_hz) : rested(0.1, wand_hz)) + rested(1, wand_hz));
    wand.sync();
  }

  void use(const json::object& action) {
    tap("card", action.at("card"));
    interrupt("reader", [&] { reader.reset(); }, [&] { reader.emplace(folder / "reader"); });
    for (const auto& [id, piece] : nodes) {
      if (piece.contains("marker") && piece.at("parent") == action.at("square") && !has_moved_on()) {
        tap("piece", id);
      }
    }
  }

  void walk(const json::object& action) {
    if (interrupted.insert("camera").second) {
      wait_until("the camera to be missed", [&] { return table.node("live", {{"kind", "eye"}}).empty(); });
      camera.film_a_while();
    }
    camera.put(node(action.at("piece")).at("marker").to_number<int>(), action.at("square"));
    standing[action.at("piece").as_int64()] = action.at("square");
    camera.film_until("the walk", [&] { return has_moved_on() || waits(); });
  }

  void play() {
    for (int tries = 0; look(), view.at("status") != "over"; ++tries) {
      ASSERT_LT(tries, 20'000);
      set_pieces_right();
      if (view.at("actions").as_array().empty() || waits()) {
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
        continue;
      }
      const json::object action = choice();
      if (action.at("verb") == "roll") {
        roll();
      } else if (action.contains("ranges")) {
        wave(action.at("ranges").as_object().begin()->value().as_object());
      } else if (action.at("verb") == "use") {
        use(action);
      } else if (action.at("verb") == "walk") {
        walk(action);
      } else {
        table.act(0, action);
      }
    }
  }

  std::vector<json::value> journal_of(const DeviceTable& played) {
    std::istringstream lines{client.get(played.path("recording"), played.owner).text};
    std::vector<json::value> records;
    for (std::string line; std::getline(lines, line);) {
      records.push_back(json::parse(line));
    }
    return records;
  }

  std::string replayed_hash(const DeviceTable& played) {
    folder.write("match.jsonl", client.get(played.path("recording"), played.owner).text);
    const std::string output = folder.output_of({FELTWORK_PROGRAM, "replay", "match.jsonl", "--json"});
    return json::parse(output).at("hash").as_string().c_str();
  }

  ScratchFolder folder;
  RunningHost host{folder / "data",
                   {"--web", folder / "", "--device", "serial:" + (folder / "box"), "--device",
                    "rfid:" + (folder / "reader")}};
  Client client{host.port};
  DeviceTable table{client, 1, request};
  std::string token = table.tokens[0];
  Gadget box{"box", "throw dice", {{"throw", "0"}}};
  Gadget wand{"wand", "motion:50", {{"motion", "0"}}};
  std::optional<PseudoTerminal> reader;
  Overhead camera{client, table};

  json::value view;
  std::map<std::int64_t, json::object> nodes;
  std::map<std::int64_t, json::value> standing;
  std::set<std::string> interrupted;
  unsigned waves = 0;
  int tags = 0;
};

TEST_F(Skirmish, EndsInTheSameGameThroughDevicesThatAreEachUnpluggedAsOnScreen) {
  ASSERT_NO_FATAL_FAILURE(play());
  EXPECT_THAT(interrupted, testing::ElementsAre("box", "camera", "reader", "wand"));

  const DeviceTable on_screen{client, 1, request};
  on_screen.command(on_screen.owner, "set_study", terms);
  on_screen.start(client);
  std::set<std::string> by_devices;
  for (const json::value& record : journal_of(table)) {
    if (record.at("input") != "device" && record.at("input") != "act") {
      continue;
    }
    const json::object& action = record.at("body").at("action").as_object();
    by_devices.emplace(record.at("input") == "device" ? action.at("verb").as_string().c_str() : "roll");
    wait_until("the keeper",
               [&] { return on_screen.view().at("world").at("table").at("prompt") == action.at("prompt"); });
    ASSERT_EQ(on_screen.act(0, action), "200");
  }
  on_screen.awaited("table", {{"status", "over"}});
  EXPECT_THAT(by_devices, testing::ElementsAre("cast", "roll", "swing", "use", "walk"));
  EXPECT_EQ(on_screen.view(on_screen.tokens[0]).at("world").at("game"), view.at("world").at("game"));
  EXPECT_EQ(replayed_hash(on_screen), replayed_hash(table));
  EXPECT_EQ(host.stop(SIGTERM), 0) << host.output;
}

}  // namespace
}  // namespace feltwork::tests
