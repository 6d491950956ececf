#include "tests/gadgets/gadget.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <boost/json/serialize.hpp>
#include <cmath>
#include <span>
#include <sstream>

#include "devices/wire/ticker.h"

namespace feltwork::tests {

using namespace std::chrono_literals;

void wait_until(const std::string& what, const std::function<bool()>& holds) {
  const auto limit = std::chrono::steady_clock::now() + 40s;
  while (!holds()) {
    if (std::chrono::steady_clock::now() > limit) {
      throw std::runtime_error{"waited in vain for " + what};
    }
    std::this_thread::sleep_for(10ms);
  }
}

Gadget::Gadget(std::string name, std::string ports, const std::map<std::string, std::string>& values,
               devices::Greeting greeting)
    : name_{std::move(name)}, greeting_{std::move(greeting)}, branch_{std::move(ports)} {
  for (const auto& [port, value] : values) {
    set(port, value);
  }
}

Gadget::~Gadget() {
  unplug();
}

void Gadget::plug_into(int tcp_port) {
  socket_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  const sockaddr_in address{AF_INET, htons(tcp_port), {htonl(INADDR_LOOPBACK)}};
  if (connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
    throw std::runtime_error{"cannot reach the host"};
  }
  const int on = 1;
  setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  start(socket_);
}

void Gadget::plug_into(const std::string& serial_port) {
  start(terminal_.emplace(serial_port).file());
}

void Gadget::start(int file) {
  const auto send = [this, file](const std::string& bytes) {
    terminal_ ? terminal_->send(bytes) : void(::send(file, bytes.data(), bytes.size(), MSG_NOSIGNAL));
  };
  const auto on_ask = [this](std::string_view path, std::string_view value) {
    shown_[std::string{path.substr(path.find('/') + 1)}] = value;
  };
  gateway_.emplace(greeting_, devices::Watches{}, devices::Gateway::Events{.send = send, .on_ask = on_ask},
                   devices::steady_now());
  gateway_->offer(name_, &branch_);
  thread_ = std::jthread{[this, file](const std::stop_token& stop) {
    std::array<char, 4096> bytes{};
    for (pollfd input{file, POLLIN, 0}; !stop.stop_requested();) {
      const ssize_t size = poll(&input, 1, 10) > 0 ? read(file, bytes.data(), bytes.size()) : 0;
      const std::lock_guard lock{mutex_};
      const std::string_view came{bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
      heard_ += came;
      gateway_->receive(came, devices::steady_now());
      gateway_->tick(devices::steady_now());
    }
  }};
}

void Gadget::unplug() {
  thread_ = {};
  gateway_.reset();
  terminal_.reset();
  shown_.clear();
  if (socket_ >= 0) {
    close(std::exchange(socket_, -1));
  }
}

void Gadget::set(const std::string& port, const std::string& value) {
  const std::lock_guard lock{mutex_};
  branch_.set(name_ + "/" + port, value);
  if (gateway_) {
    gateway_->offer_value(name_ + "/" + port, value);
  }
}

void Gadget::fire(const std::string& port, const std::string& details) {
  set(port, std::to_string(++counts_[port]) + (details.empty() ? "" : " ") + details);
}

void Gadget::move(const devices::Trace& trace) {
  constexpr std::size_t batch = 5;
  for (std::size_t start = 0; start < trace.samples.size(); start += batch) {
    std::string counts;
    for (const auto [x, y, z] :
         std::span{trace.samples}.subspan(start, std::min(batch, trace.samples.size() - start))) {
      for (const float g : {x, y, z}) {
        counts += (counts.empty() ? "" : " ") + std::to_string(std::lround(1000 * g));
      }
    }
    fire("motion", counts);
  }
}

// A host refuses every request, in its turn.
void Gadget::sync() {
  const std::string path = "sync/n" + std::to_string(++counts_["sync"]);
  with_gateway([&](devices::Gateway& gateway) { gateway.ask(path, ""); });
  wait_until("the host's refusal", [&] { return heard().find("no " + path + "*") != std::string::npos; });
}

std::string Gadget::shown(const std::string& port) {
  const std::lock_guard lock{mutex_};
  return shown_[port];
}

std::string Gadget::heard() {
  const std::lock_guard lock{mutex_};
  return heard_;
}

void Gadget::with_gateway(const std::function<void(devices::Gateway&)>& deed) {
  const std::lock_guard lock{mutex_};
  deed(*gateway_);
}

std::vector<vision::Point> path_of(const json::object& gesture) {
  std::istringstream numbers{gesture.at("path").as_string().c_str()};
  std::vector<vision::Point> path;
  for (vision::Point point; numbers >> point.x >> point.y;) {
    path.push_back(point);
  }
  return path;
}

std::vector<json::object> nodes_of(const json::value& root) {
  std::vector<json::object> nodes{root.as_object()};
  const json::value children = std::move(nodes.front()["children"]);
  nodes.front().erase("children");
  for (const json::value& child : children.is_array() ? children.get_array() : json::array{}) {
    for (json::object& node : nodes_of(child)) {
      node.emplace("parent", root.at("id"));
      nodes.push_back(std::move(node));
    }
  }
  return nodes;
}

json::object DeviceTable::node(const std::string& tree, const json::object& having,
                               const std::string& token) const {
  for (const json::object& candidate : nodes_of(view(token).at("world").at(tree))) {
    const auto has = [&](const json::key_value_pair& field) {
      const json::value* value = candidate.if_contains(field.key());
      return value != nullptr ? *value == field.value() : field.value().is_null();
    };
    if (std::ranges::all_of(having, has)) {
      return candidate;
    }
  }
  return {};
}

json::object DeviceTable::awaited(const std::string& tree, const json::object& having,
                                  const std::string& token) const {
  json::object found;
  try {
    wait_until(json::serialize(having), [&] { return !(found = node(tree, having, token)).empty(); });
  } catch (const std::runtime_error& error) {
    throw std::runtime_error{error.what() +
                             (" in " + json::serialize(view(token).at("world").at(tree)).substr(0, 4000))};
  }
  return found;
}

std::string DeviceTable::command(const std::string& token, const std::string& name,
                                 json::object fields) const {
  fields["command"] = name;
  return client_.post(path("commands"), fields, token).verdict();
}

// A test sends faster than a hand moves.
Fetched DeviceTable::read(const std::string& token, const json::object& readings) const {
  Fetched answer;
  wait_until("leave to send",
             [&] { return (answer = client_.post(path("readings"), readings, token)).status != 429; });
  return answer;
}

std::string DeviceTable::act(int seat, const json::object& action) const {
  static int count = 0;
  return client_.post(path("actions"), {{"id", std::to_string(++count)}, {"action", action}}, tokens.at(seat))
      .verdict();
}

std::string DeviceTable::admit(const std::string& label, json::object fields) const {
  fields["device"] = awaited("live", {{"label", label}, {"waiting", 1}}).at("device");
  if (const std::string verdict = command(owner, "admit_device", fields); verdict != "200") {
    throw std::runtime_error{"cannot admit " + label + ": " + verdict};
  }
  awaited("live", {{"label", label}, {"waiting", nullptr}});
  return std::string{fields.at("device").as_string()};
}

}  // namespace feltwork::tests
