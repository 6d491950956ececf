// A gadget on a thread of its own, and a table on the real program to plug it into.
#pragma once

#include <atomic>
#include <mutex>
#include <thread>

#include "devices/gateway/gateway.h"
#include "devices/motion/trace.h"
#include "tests/devices/pseudo_terminal.h"
#include "tests/support/client.h"
#include "vision/geometry/point.h"

namespace feltwork::tests {

// Waits for something that another process does. Throws if it never comes.
void wait_until(const std::string& what, const std::function<bool()>& holds);

class Gadget {
 public:
  // `values` are its ports' first ones.
  Gadget(std::string name, std::string ports, const std::map<std::string, std::string>& values = {},
         devices::Greeting greeting = {"gadget"});
  ~Gadget();

  void plug_into(int tcp_port);
  void plug_into(const std::string& serial_port);
  void unplug();

  // These work while it is unplugged too.
  void set(const std::string& port, const std::string& value);
  void fire(const std::string& port, const std::string& details = "");
  void move(const devices::Trace& trace);

  // Returns once the host has had all that it has said.
  void sync();

  // What it was last asked to show.
  std::string shown(const std::string& port);

  // All that the host has sent.
  std::string heard();

  void with_gateway(const std::function<void(devices::Gateway&)>& deed);

 private:
  void start(int file);

  std::string name_;
  devices::Greeting greeting_;
  devices::Branch branch_;
  std::map<std::string, int> counts_;
  std::map<std::string, std::string> shown_;
  std::string heard_;
  std::mutex mutex_;
  std::optional<PseudoTerminal> terminal_;
  int socket_ = -1;
  std::optional<devices::Gateway> gateway_;
  std::jthread thread_;
};

class DeviceTable : public SeatedTable {
 public:
  DeviceTable(Client& client, int people, const json::object& request)
      : SeatedTable{client, people, request}, client_{client} {}

  json::value view(const std::string& token = "") const { return client_.get(path("view"), token).body(); }

  // The first node of the tree that has all these fields, or an empty object.
  json::object node(const std::string& tree, const json::object& having, const std::string& token = "") const;
  json::object awaited(const std::string& tree, const json::object& having,
                       const std::string& token = "") const;

  std::string command(const std::string& token, const std::string& name, json::object fields = {}) const;
  Fetched read(const std::string& token, const json::object& readings) const;
  std::string act(int seat, const json::object& action) const;

  // Waits for it to be connected, and gives its id.
  std::string admit(const std::string& label, json::object fields = {}) const;

 private:
  Client& client_;
};

std::vector<vision::Point> path_of(const json::object& gesture);

// Every node of a view's tree, each before its children.
std::vector<json::object> nodes_of(const json::value& root);

}  // namespace feltwork::tests
