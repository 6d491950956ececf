// A component with any number of links, which passes branches and requests on between them.
//
// It takes each branch by the way that has the fewest names, and never by one that has its own. So links may
// form loops, a branch whose owner is lost dies out, and one whose way is lost comes by another.
#pragma once

#include <memory>
#include <set>

#include "devices/gateway/gateway.h"

namespace feltwork::devices {

class Mesh {
 public:
  struct Events {
    std::function<void(const std::string& link, std::string bytes)> send;
    std::function<void(const std::string& name, const Branch* branch)> on_branch;  // null once it is gone
    std::function<void(std::string_view path, std::string_view value)> on_value;
    std::function<void(std::string_view path)> on_refusal;  // of this component's own request
    std::function<void(const std::string& link, const std::string& cause)> on_nonsense;
  };

  // No other component may have the greeting's name. Each event must be given.
  Mesh(Greeting greeting, Events events);

  void open(const std::string& link, Millis time);
  void close(const std::string& link);
  bool receive(const std::string& link, std::string_view bytes, Millis time);  // false at a flood
  void tick(Millis time);

  // These throw a std::invalid_argument for what the protocol does not allow.
  // Others may change the outputs of an own branch, and nothing else in it.
  void own(const std::string& name, const std::string& ports);
  void set(std::string_view path, std::string_view value);
  void ask(std::string_view path, std::string_view value);
  void watch(std::string_view path, std::optional<std::string_view> test);  // with nothing, it ends

  // Keeps asking for the second path to be what the first is.
  void tie(const std::string& from, const std::string& to);

  const Branches& branches() const { return branches_; }

 private:
  // A request that has yet to be granted or refused.
  struct Wish {
    std::string value;
    std::set<std::string> askers;  // links, or this component as ""
  };

  void choose_way(const std::string& name);
  void replace(const std::string& name, const Branch* branch);
  void change(std::string_view path, std::string_view value);
  void offer(const std::string& link, const std::string& name);
  void take_request(const std::string& asker, std::string_view path, std::string_view value);
  void refuse(const std::string& asker, std::string_view path);
  void pass_refusal(const std::string& link, std::string_view path);
  void ask_again(const std::string& name);
  void pull_ties(std::string_view name);
  std::string_view value_at(std::string_view path) const;
  Gateway* way_to(std::string_view path) const;
  bool comes_by(const std::string& link, std::string_view path) const;

  Greeting greeting_;
  Events events_;
  Watches watches_;
  std::map<std::string, std::unique_ptr<Gateway>> links_;
  Branches branches_;
  std::map<std::string, std::string, std::less<>> ways_;  // each branch's link, or "" for an own one
  std::map<std::string, Wish, std::less<>> wishes_;
  std::multimap<std::string, std::string, std::less<>> ties_;
};

}  // namespace feltwork::devices
