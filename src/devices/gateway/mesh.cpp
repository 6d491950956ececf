#include "devices/gateway/mesh.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "devices/gateway/ports.h"

namespace feltwork::devices {
namespace {

constexpr std::size_t most_wishes = 1024;
const std::string here;

bool is_output(const Branch& branch, std::string_view path) {
  const std::string_view port = branch_of(path.substr(path.find('/') + 1));
  return std::ranges::any_of(ports_from(branch.ports),
                             [&](const Port& each) { return each.name == port && each.is_output(); });
}

}  // namespace

Mesh::Mesh(Greeting greeting, Events events) : greeting_{std::move(greeting)}, events_{std::move(events)} {}

void Mesh::open(const std::string& link, Millis time) {
  const auto on_value = [this, link](std::string_view path, std::string_view value) {
    if (comes_by(link, path)) {
      change(path, value);
    }
  };
  const auto on_restart = [this, link] {
    for (const auto& [name, way] : ways_) {
      if (way == link) {
        ask_again(name);
      }
    }
  };
  Gateway::Events events{
      [this, link](std::string bytes) { events_.send(link, std::move(bytes)); },
      [this](const std::string& name) { choose_way(name); },
      on_value,
      [this, link](std::string_view path, std::string_view value) { take_request(link, path, value); },
      [this, link](std::string_view path) { pass_refusal(link, path); },
      on_restart,
      [this, link](const std::string& cause) { events_.on_nonsense(link, cause); }};
  close(link);
  links_[link] = std::make_unique<Gateway>(greeting_, watches_, std::move(events), time);
  for (const auto& [name, branch] : branches_) {
    offer(link, name);
  }
}

void Mesh::close(const std::string& link) {
  const auto closed = links_.extract(link);
  if (!closed) {
    return;
  }
  for (auto& [path, wish] : wishes_) {
    wish.askers.erase(link);
  }
  for (const auto& [name, branch] : closed.mapped()->branches()) {
    choose_way(name);
  }
}

bool Mesh::receive(const std::string& link, std::string_view bytes, Millis time) {
  const auto found = links_.find(link);
  return found == links_.end() || found->second->receive(bytes, time);
}

void Mesh::tick(Millis time) {
  for (const auto& [link, gateway] : links_) {
    gateway->tick(time);
  }
}

void Mesh::own(const std::string& name, const std::string& ports) {
  if (!is_name(name) || branches_.contains(name)) {
    throw std::invalid_argument{"'" + name + "' is taken, or is not a name of letters, digits, - and _"};
  }
  Branch branch{ports};
  for (const Port& port : ports_from(ports)) {
    branch.set(name + "/" + port.name, port.is_event()                 ? "0"
                                       : port.type == Port::Type::dial ? std::to_string(port.first)
                                                                       : "");
  }
  ways_[name] = here;
  replace(name, &branch);
}

void Mesh::set(std::string_view path, std::string_view value) {
  check_value(path, value);
  if (!comes_by(here, path)) {
    throw std::invalid_argument{"only its owner can set a value; others can ask"};
  }
  change(path, value);
}

void Mesh::ask(std::string_view path, std::string_view value) {
  check_value(path, value);
  take_request(here, path, value);
}

void Mesh::watch(std::string_view path, std::optional<std::string_view> test) {
  check_watch(path, test.value_or(""));
  if (!test) {
    watches_.erase(std::string{path});
  } else if (watches_.size() < most_watches || watches_.contains(path)) {
    watches_[std::string{path}] = *test;
  } else {
    throw std::invalid_argument{"a link can have 64 watches"};
  }
  for (const auto& [link, gateway] : links_) {
    gateway->watch(watches_);
  }
}

void Mesh::tie(const std::string& from, const std::string& to) {
  check_value(from, "");
  check_value(to, "");
  ties_.emplace(from, to);
}

void Mesh::choose_way(const std::string& name) {
  if (comes_by(here, name)) {
    return;
  }
  const Branch* best = nullptr;
  ways_.erase(name);
  for (const auto& [link, gateway] : links_) {
    const auto found = gateway->branches().find(name);
    if (found != gateway->branches().end() && std::ranges::count(found->second.via, greeting_.name) == 0 &&
        (best == nullptr || found->second.via.size() < best->via.size())) {
      best = &found->second;
      ways_[name] = link;
    }
  }
  replace(name, best);
}

void Mesh::replace(const std::string& name, const Branch* branch) {
  const auto old = branches_.extract(name);
  const Branch before = old ? old.mapped() : Branch{};
  if (branch != nullptr) {
    branches_.emplace(name, *branch);
  }
  for (const auto& [link, gateway] : links_) {
    offer(link, name);
  }
  if (branch == nullptr) {
    if (old) {
      events_.on_branch(name, nullptr);
    }
    return;
  }
  if (!old || before.ports != branch->ports) {
    events_.on_branch(name, branch);
  }
  for (const auto& [path, value] : before.values) {
    if (branch->value(path).empty()) {
      events_.on_value(path, "");
    }
  }
  for (const auto& [path, value] : branch->values) {
    if (before.value(path) != value) {
      events_.on_value(path, value);
    }
  }
  ask_again(name);
  pull_ties(name);
}

void Mesh::change(std::string_view path, std::string_view value) {
  if (!branches_.find(branch_of(path))->second.set(path, value)) {
    return;
  }
  for (const auto& [link, gateway] : links_) {
    gateway->offer_value(path, value);
  }
  if (const auto wish = wishes_.find(path); wish != wishes_.end() && wish->second.value == value) {
    wishes_.erase(wish);
  }
  events_.on_value(path, value);
  const std::string copied{value};
  for (auto [tie, end] = ties_.equal_range(path); tie != end; ++tie) {
    take_request(here, tie->second, copied);
  }
}

void Mesh::offer(const std::string& link, const std::string& name) {
  const auto found = branches_.find(name);
  if (found == branches_.end() || comes_by(link, name) || found->second.via.size() == most_relays) {
    links_.at(link)->offer(name, nullptr);
    return;
  }
  Branch relayed = found->second;
  relayed.via.push_back(greeting_.name);
  links_.at(link)->offer(name, &relayed);
}

void Mesh::take_request(const std::string& asker, std::string_view path, std::string_view value) {
  if (comes_by(here, path)) {
    is_output(branches_.find(branch_of(path))->second, path) ? change(path, value) : refuse(asker, path);
    return;
  }
  Gateway* way = way_to(path);
  const bool is_known = wishes_.contains(path);
  if (!is_known && way != nullptr && value_at(path) == value) {
    return;
  }
  if (!is_known && wishes_.size() == most_wishes) {
    refuse(asker, path);
    return;
  }
  Wish& wish = wishes_[std::string{path}];
  wish.askers.insert(asker);
  if ((std::exchange(wish.value, value) != value || !is_known) && way != nullptr) {
    way->ask(path, value);
  }
}

void Mesh::refuse(const std::string& asker, std::string_view path) {
  asker.empty() ? events_.on_refusal(path) : links_.at(asker)->refuse(path);
}

void Mesh::pass_refusal(const std::string& link, std::string_view path) {
  if (const auto found = wishes_.find(path); found != wishes_.end() && comes_by(link, path)) {
    const auto wish = wishes_.extract(found);
    for (const std::string& asker : wish.mapped().askers) {
      refuse(asker, path);
    }
  }
}

void Mesh::ask_again(const std::string& name) {
  Gateway* way = way_to(name);
  for (auto wish = wishes_.lower_bound(name + "/");
       way != nullptr && wish != wishes_.end() && branch_of(wish->first) == name;) {
    way->ask(wish->first, wish->second.value);
    wish = value_at(wish->first) == wish->second.value ? wishes_.erase(wish) : std::next(wish);
  }
}

void Mesh::pull_ties(std::string_view name) {
  for (const auto& [from, to] : ties_) {
    if ((branch_of(from) == name || branch_of(to) == name) && branches_.contains(branch_of(from))) {
      take_request(here, to, std::string{value_at(from)});
    }
  }
}

std::string_view Mesh::value_at(std::string_view path) const {
  const auto found = branches_.find(branch_of(path));
  return found != branches_.end() ? found->second.value(path) : "";
}

Gateway* Mesh::way_to(std::string_view path) const {
  const auto way = ways_.find(branch_of(path));
  const auto link = way != ways_.end() ? links_.find(way->second) : links_.end();
  return link != links_.end() ? link->second.get() : nullptr;
}

bool Mesh::comes_by(const std::string& link, std::string_view path) const {
  const auto way = ways_.find(branch_of(path));
  return way != ways_.end() && way->second == link;
}

}  // namespace feltwork::devices
