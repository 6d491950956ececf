#include "devices/gateway/gateway.h"

#include <set>
#include <stdexcept>
#include <utility>

#include "devices/gateway/ports.h"
#include "world/attributes.h"

namespace feltwork::devices {
namespace {

constexpr Millis heartbeat_ms = 1000;
constexpr Millis lost_after_ms = 4000;
constexpr std::size_t longest_complaint = 200;

void require(bool holds, const char* otherwise) {
  if (!holds) {
    throw std::invalid_argument{otherwise};
  }
}

void tell(const auto& event, const auto&... details) {
  if (event) {
    event(details...);
  }
}

Greeting greeting_from(std::string_view words) {
  Greeting greeting{std::string{take_first(words)}};
  for (const std::string_view word : world::words_of(words)) {
    const std::string_view value = word.substr(word.find('=') + 1);
    if (word.starts_with("key=")) {
      greeting.key = value;
    } else if (word.starts_with("table=")) {
      greeting.table = value;
    }
  }
  return greeting;
}

}  // namespace

Gateway::Gateway(Greeting greeting, Watches watches, Events events, Millis time)
    : events_{std::move(events)},
      ours_{std::move(greeting), {}, std::move(watches)},
      time_{time},
      last_heard_{time},
      last_plea_{time - heartbeat_ms + between_ticks_ms} {
  say_all();
}

bool Gateway::receive(std::string_view bytes, Millis time) {
  time_ = time;
  while (const std::optional<std::string_view> text = cutter_.next(bytes)) {
    if (!lines_.spend(time)) {
      return false;
    }
    if (const std::optional<GatewayLine> line = line_from(*text)) {
      take(*line);
    } else if (!text->empty()) {
      lose_step();
    }
  }
  return true;
}

void Gateway::tick(Millis time) {
  time_ = time;
  if (time - last_heard_ > lost_after_ms && (expected_ || !theirs_.greeting.name.empty())) {
    lose_step();
    adopt({});
  }
  if (owes_hello_ && time - last_hello_ >= between_ticks_ms) {
    say_all();
    tell(events_.on_restart);
  }
  if (!expected_) {
    lose_step();
  }
  if (time - last_said_ >= heartbeat_ms) {
    say("ok");
  }
}

void Gateway::offer(const std::string& name, const Branch* branch) {
  const auto before = ours_.branches.extract(name);
  if (branch != nullptr) {
    ours_.branches.emplace(name, *branch);
  }
  say_difference(name, before ? &before.mapped() : nullptr, theirs_.watches, branch);
}

void Gateway::offer_value(std::string_view path, std::string_view value) {
  const auto branch = ours_.branches.find(branch_of(path));
  if (branch == ours_.branches.end()) {
    return;
  }
  const bool was_shown = lets_through(theirs_.watches, path, branch->second.value(path));
  const bool is_shown = lets_through(theirs_.watches, path, value);
  if (branch->second.set(path, value) && (was_shown || is_shown)) {
    say("set", path, is_shown ? value : "");
  }
}

void Gateway::watch(const Watches& watches) {
  for (const auto& [path, test] : ours_.watches) {
    if (!watches.contains(path)) {
      say("unwatch", path);
    }
  }
  for (const auto& [path, test] : watches) {
    if (const auto before = ours_.watches.find(path);
        before == ours_.watches.end() || before->second != test) {
      say("watch", path, test);
    }
  }
  ours_.watches = watches;
}

void Gateway::ask(std::string_view path, std::string_view value) {
  say("ask", path, value);
}

void Gateway::refuse(std::string_view path) {
  say("no", path);
}

void Gateway::complain(const std::string& cause) {
  say("wrong", cause.size() < longest_complaint ? cause : "a line is too long for what it says");
  tell(events_.on_nonsense, cause);
}

void Gateway::say(std::string_view verb, std::string_view first, std::string_view rest) {
  std::string words{verb};
  for (const std::string_view more : {first, rest}) {
    words.append(more.empty() ? "" : " ").append(more);
  }
  last_said_ = time_;
  events_.send(to_bytes({next_number_++, words}));
}

void Gateway::say_all() {
  const Greeting& own = ours_.greeting;
  owes_hello_ = false;
  last_hello_ = time_;
  next_number_ = 0;
  say("hello", own.name + (own.key.empty() ? "" : " key=" + own.key),
      own.table.empty() ? "" : "table=" + own.table);
  for (const auto& [path, test] : ours_.watches) {
    say("watch", path, test);
  }
  for (const auto& [name, branch] : ours_.branches) {
    say_difference(name, nullptr, {}, &branch);
  }
  say("ok");
}

void Gateway::say_difference(const std::string& name, const Branch* before, const Watches& watched_before,
                             const Branch* after) {
  before = covers_branch(watched_before, name) ? before : nullptr;
  if (after == nullptr || !covers_branch(theirs_.watches, name)) {
    if (before != nullptr) {
      say("gone", name);
    }
    return;
  }
  if (before == nullptr || before->ports != after->ports || before->via != after->via) {
    std::string words = after->ports;
    for (const std::string& relay : after->via) {
      words.append(words.empty() ? "@" : " @").append(relay);
    }
    say("own", name, words);
  }
  const auto shown = [](const Branch* branch, const Watches& watches, std::string_view path) {
    const std::string_view value = branch != nullptr ? branch->value(path) : "";
    return lets_through(watches, path, value) ? value : "";
  };
  // What goes is said first, so that the other end has room for what comes.
  for (const auto& [path, value] : (before != nullptr ? before : after)->values) {
    if (!shown(before, watched_before, path).empty() && shown(after, theirs_.watches, path).empty()) {
      say("set", path);
    }
  }
  for (const auto& [path, value] : after->values) {
    if (lets_through(theirs_.watches, path, value) && shown(before, watched_before, path) != value) {
      say("set", path, value);
    }
  }
}

void Gateway::lose_step() {
  expected_.reset();
  draft_.reset();
  if (!last_plea_ || time_ - *last_plea_ >= heartbeat_ms) {
    last_plea_ = time_;
    say("again");
  }
}

void Gateway::take(const GatewayLine& line) {
  std::string_view words = line.words;
  const std::string_view verb = take_first(words);
  if (verb == "hello") {
    expected_ = line.number;
    last_plea_.reset();
    draft_.emplace();
  }
  const bool is_in_step = expected_ == line.number;
  if (is_in_step) {
    ++*expected_;
    last_heard_ = time_;
  } else {
    lose_step();
  }
  if (verb == "again") {
    owes_hello_ = true;
    tick(time_);
  } else if (is_in_step) {
    try {
      heed(verb, words);
    } catch (const std::invalid_argument& error) {
      complain(error.what());
    }
  }
}

void Gateway::heed(std::string_view verb, std::string_view words) {
  require(is_plain_text(words), "a line is UTF-8 with no control characters");
  std::string_view rest = words;
  const std::string_view first = take_first(rest);
  if (verb == "set") {
    heed_set(first, rest);
  } else if (verb == "hello") {
    require(is_name(first), "a hello has a name of up to 32 letters, digits, - and _");
    draft_->greeting = greeting_from(words);
  } else if (verb == "ok" && draft_) {
    adopt(*std::exchange(draft_, std::nullopt));
  } else if (verb == "own") {
    heed_own(words);
  } else if (verb == "gone") {
    if (being_told().branches.erase(std::string{first}) > 0 && !draft_) {
      tell(events_.on_branch, std::string{first});
    }
  } else if (verb == "watch" || verb == "unwatch") {
    heed_watch(first, verb == "watch" ? std::optional{rest} : std::nullopt);
  } else if (verb == "ask") {
    check_value(first, rest);
    tell(events_.on_ask, first, rest);
  } else if (verb == "wrong") {
    tell(events_.on_nonsense, "it says: " + std::string{words});
  } else if (verb == "no") {
    tell(events_.on_refusal, first);
  } else {
    require(verb == "ok", "there is no such verb");
  }
}

void Gateway::heed_own(std::string_view words) {
  const std::string name{take_first(words)};
  std::string ports;
  std::vector<std::string> via;
  for (const std::string_view word : world::words_of(words)) {
    if (word.starts_with('@')) {
      require(is_name(word.substr(1)) && via.size() < most_relays, "a branch can come through 16 names");
      via.emplace_back(word.substr(1));
    } else {
      ports.append(ports.empty() ? "" : " ").append(word);
    }
  }
  ports_from(ports);
  Branches& branches = being_told().branches;
  require(is_name(name), "a branch has a name of up to 32 letters, digits, - and _");
  require(branches.size() < most_branches || branches.contains(name), "a link can have 64 branches");
  branches[name].ports = std::move(ports);
  branches[name].via = std::move(via);
  if (!draft_) {
    tell(events_.on_branch, name);
  }
}

void Gateway::heed_set(std::string_view path, std::string_view value) {
  check_value(path, value);
  const auto branch = being_told().branches.find(branch_of(path));
  require(branch != being_told().branches.end(), "a value must be in a branch that its sender owns");
  if (branch->second.set(path, value) && !draft_) {
    tell(events_.on_value, path, value);
  }
  require(branch->second.value(path) == value, "a branch can have 256 values");
}

void Gateway::heed_watch(std::string_view path, std::optional<std::string_view> test) {
  check_watch(path, test.value_or(""));
  Watches& watches = being_told().watches;
  const Watches before = watches;
  if (test) {
    require(watches.size() < most_watches || watches.contains(path), "a link can have 64 watches");
    watches[std::string{path}] = *test;
  } else {
    watches.erase(std::string{path});
  }
  if (!draft_) {
    follow_watches(before);
  }
}

void Gateway::adopt(Side side) {
  const Side before = std::exchange(theirs_, std::move(side));
  follow_watches(before.watches);
  std::set<std::string> names;
  for (const Branches* branches : {&before.branches, &std::as_const(theirs_).branches}) {
    for (const auto& [name, branch] : *branches) {
      names.insert(name);
    }
  }
  for (const std::string& name : names) {
    tell(events_.on_branch, name);
  }
}

void Gateway::follow_watches(const Watches& before) {
  if (before != theirs_.watches) {
    for (const auto& [name, branch] : ours_.branches) {
      say_difference(name, &branch, before, &branch);
    }
  }
}

}  // namespace feltwork::devices
