// Components joined by links that lose, garble and delay their bytes.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <random>

#include "devices/gateway/mesh.h"

namespace feltwork::devices {
namespace {

using testing::ElementsAre;

std::string name_of(int component) {
  return "c" + std::to_string(component);
}

// Each component owns a branch of its name, and a link has the name of its far end.
class Network {
 public:
  explicit Network(int size) {
    for (int from = 0; from < size; ++from) {
      const auto send = [this, from](const std::string& link, const std::string& bytes) {
        lines[{from, std::stoi(link.substr(1))}] += bytes;
      };
      meshes.push_back(std::make_unique<Mesh>(
          Greeting{name_of(from)}, Mesh::Events{send, [](const auto&...) {}, [](const auto&...) {},
                                                [this](std::string_view path) { refused.emplace_back(path); },
                                                [](const auto&...) {}}));
      meshes.back()->own(name_of(from), "a:dial:0:9 b:dial:0:9 lamp");
      meshes.back()->watch("/", "");
    }
  }

  void join(int one, int other) {
    cut(one, other);
    meshes[one]->open(name_of(other), time);
    meshes[other]->open(name_of(one), time);
  }

  void cut(int one, int other) {
    meshes[one]->close(name_of(other));
    meshes[other]->close(name_of(one));
    lines.erase({one, other});
    lines.erase({other, one});
  }

  void deliver(std::pair<int, int> way, std::size_t most) {
    const std::string bytes = lines[way].substr(0, most);
    lines[way].erase(0, most);
    meshes[way.second]->receive(name_of(way.first), bytes, time);
  }

  void pass(Millis length) {
    time += length;
    for (const auto& mesh : meshes) {
      mesh->tick(time);
    }
  }

  void settle(int ticks = 30) {
    for (; ticks > 0; --ticks) {
      pass(between_ticks_ms);
      for (int round = 0; round < 4; ++round) {
        for (const auto& [way, bytes] : lines) {
          deliver(way, bytes.size());
        }
      }
    }
  }

  std::set<int> reached_from(int start) const {
    std::set<int> reached{start};
    for (std::size_t round = 0; round < meshes.size(); ++round) {
      for (const auto& [way, bytes] : lines) {
        reached.insert(reached.contains(way.first) ? way.second : start);
      }
    }
    return reached;
  }

  std::string value(int at, const std::string& path) const {
    return std::string{meshes[at]->branches().at(std::string{branch_of(path)}).value(path)};
  }

  std::vector<std::unique_ptr<Mesh>> meshes;
  std::map<std::pair<int, int>, std::string> lines;  // bytes on their way
  std::vector<std::string> refused;
  Millis time = 0;
};

void disturb(Network& network, std::mt19937& chance) {
  const auto below = [&](std::size_t bound) { return static_cast<int>(chance() % bound); };
  const int size = static_cast<int>(network.meshes.size());
  const int one = below(size);
  const int other = (one + 1 + below(size - 1)) % size;
  const std::string value = below(5) == 0 ? "" : std::to_string(below(10));
  const int deed = below(20);
  if (deed < 5) {
    network.meshes[one]->set(name_of(one) + std::array{"/a", "/b", "/deep/er"}[below(3)], value);
  } else if (deed < 7) {
    network.meshes[one]->ask(name_of(other) + (below(3) == 0 ? "/a" : "/lamp"), value);
  } else if (deed < 9) {
    network.join(one, other);
  } else if (deed < 10) {
    network.cut(one, other);
  } else if (deed < 11) {
    network.pass(below(8) == 0 ? 5000 : below(400));
  } else if (deed < 12) {
    network.meshes[one]->watch("/", std::array{"", "> 4", "!= 3"}[below(3)]);
  } else if (!network.lines.empty()) {
    auto& [way, bytes] = *std::next(network.lines.begin(), below(network.lines.size()));
    if (deed < 14 && !bytes.empty()) {
      bytes.replace(below(bytes.size()), below(40), below(3), static_cast<char>(chance()));
    }
    network.deliver(way, below(300));
  }
}

RC_GTEST_PROP(Meshes, ConvergeAfterAnyOrderOfEditsNoiseDropsAndReconnections, (unsigned seed)) {
  std::mt19937 chance{seed};
  const int size = 2 + static_cast<int>(chance() % 4);
  Network network{size};
  for (int step = 0; step < 300; ++step) {
    disturb(network, chance);
  }
  for (const auto& mesh : network.meshes) {
    mesh->watch("/", "");
  }
  network.settle();
  for (int at = 0; at < size; ++at) {
    const std::set<int> owners = network.reached_from(at);
    RC_ASSERT(network.meshes[at]->branches().size() == owners.size());
    for (const int owner : owners) {
      RC_ASSERT(network.meshes[at]->branches().at(name_of(owner)).values ==
                network.meshes[owner]->branches().at(name_of(owner)).values);
    }
  }
}

RC_GTEST_PROP(Meshes, GrantARequestAcrossARelayWhateverIsLostOnTheWay, (unsigned seed)) {
  std::mt19937 chance{seed};
  Network network{3};
  network.join(0, 1);
  network.join(1, 2);
  network.settle(3);
  network.meshes[0]->ask("c2/lamp", "50");
  for (int step = 0; step < 6; ++step) {
    auto& [way, bytes] = *std::next(network.lines.begin(), static_cast<int>(chance() % 4));
    bytes.erase(0, chance() % 2 * 10);
    network.deliver(way, bytes.size());
  }
  network.join(static_cast<int>(chance() % 2) * 2, 1);
  network.settle();
  RC_ASSERT(network.value(0, "c2/lamp") == "50");
}

TEST(Meshes, PassBackAnOwnersRefusalAndKeepItsValue) {
  Network network{3};
  network.join(0, 1);
  network.join(1, 2);
  network.meshes[2]->set("c2/a", "1");
  network.meshes[0]->ask("c2/a", "2");
  network.settle(3);
  EXPECT_THAT(network.refused, ElementsAre("c2/a"));
  EXPECT_EQ(network.value(0, "c2/a"), "1");
  EXPECT_THROW(network.meshes[0]->set("c2/a", "2"), std::invalid_argument);
}

}  // namespace
}  // namespace feltwork::devices
