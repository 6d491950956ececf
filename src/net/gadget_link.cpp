#include "net/gadget_link.h"

#include <spdlog/spdlog.h>

#include "devices/wire/ticker.h"
#include "table/secrets.h"
#include "table/senses.h"

namespace feltwork::net {

using devices::steady_now;

namespace {

constexpr devices::Millis between_looks_ms = 500;
constexpr devices::Millis longest_silence_ms = 30'000;
constexpr devices::Millis dead_link_goes_within_ms = 5000;
constexpr int most_complaints = 5;

}  // namespace

GadgetLink::GadgetLink(table::Tables& tables, table::Loop& loop, LinkOrigin origin,
                       std::shared_ptr<table::Line> line)
    : tables_{tables},
      loop_{loop},
      origin_{std::move(origin)},
      line_{std::move(line)},
      gateway_{{"feltwork"}, {{"/", ""}}, events(), steady_now()} {}

devices::Gateway::Events GadgetLink::events() {
  return {[this](std::string bytes) { line_->send(std::move(bytes)); },
          [this](const std::string& name) { follow_branch(name); },
          [this](std::string_view path, std::string_view value) { pass_on(path, value, false); },
          [this](std::string_view path, std::string_view) { gateway_.refuse(path); },
          nullptr,
          [this] { ask_again(); },
          [this](const std::string& cause) {
            if (complaints_ < most_complaints) {
              ++complaints_;
              spdlog::warn("the gadget at {}: {}", origin_.address, cause);
            }
          }};
}

void GadgetLink::receive(std::string_view bytes) {
  if (!has_ended_ && !gateway_.receive(bytes, steady_now())) {
    hang_up();
  }
}

// A line can end in the midst of the table's own work, which must not be changed under it.
void GadgetLink::end() {
  if (!std::exchange(has_ended_, true)) {
    loop_.post([self = shared_from_this()] { self->move_to(nullptr); });
  }
}

void GadgetLink::tick() {
  const devices::Millis time = steady_now();
  gateway_.tick(time);
  if (!origin_.is_own && time - gateway_.last_heard() > longest_silence_ms) {
    hang_up();
  } else if (time >= next_look_ && !gateway_.peer().name.empty()) {
    next_look_ = time + between_looks_ms;
    find_table();
  }
}

void GadgetLink::find_table() {
  const std::string& named = origin_.code.empty() ? gateway_.peer().table : origin_.code;
  code_ = std::exchange(named_, named) == named ? code_ : named;
  const std::shared_ptr<table::Table> current = table_.lock();
  if (current && current->committed().settings().has("next"_n) && !code_.empty()) {
    code_ = current->committed().settings().text("next"_n);
  }
  if (code_.empty()) {
    move_to(tables_.in_front(current, [](const table::State&) { return true; }));
    return;
  }
  tables_.with(
      code_,
      [self = shared_from_this()](const table::Answer&) {
        if (!std::exchange(self->has_missed_its_table_, true)) {
          self->gateway_.complain("there is no table with that code");
        }
      },
      [self = shared_from_this()](table::Table& table) {
        self->move_to(self->has_ended_ ? nullptr : table.shared_from_this());
      });
}

// Also tries again the branches that the table would not take.
void GadgetLink::move_to(const std::shared_ptr<table::Table>& table) {
  if (table != table_.lock()) {
    while (!branches_.empty()) {
      unplug(std::string{branches_.begin()->first}, table::now());
    }
    table_ = table;
  }
  for (const auto& [name, branch] : gateway_.branches()) {
    if (table && !branches_.contains(name)) {
      follow_branch(name);
    }
  }
}

void GadgetLink::follow_branch(const std::string& name) {
  const std::shared_ptr<table::Table> table = table_.lock();
  const auto told = gateway_.branches().find(name);
  if (!table || told == gateway_.branches().end()) {
    unplug(name, table::now() - (steady_now() - gateway_.last_heard()));
    likenesses_.erase(name);
    return;
  }
  if (!branches_.contains(name) || branches_.at(name).plug->ports != told->second.ports) {
    unplug(name, table::now());
    const std::string id = id_for(name, told->second.ports, table->senses().devices());
    const auto show = [this, name](const std::string& port, const std::string& value) {
      if (std::exchange(branches_.at(name).asked[port], value) != value) {
        gateway_.ask(name + "/" + port, value);
      }
    };
    const auto plug =
        std::make_shared<const table::Plug>(table::Plug{id, name, origin_.kind, told->second.ports, show});
    if (!table->senses().plug(plug)) {
      return;
    }
    branches_[name].plug = plug;
  }
  branches_.at(name).asked.clear();
  table->senses().blink_soon();
  for (const auto& [path, value] : told->second.values) {
    pass_on(path, value, true);
  }
}

// Its like may be its own dead link, which goes within seconds. One that stays is another gadget.
std::string GadgetLink::id_for(const std::string& name, const std::string& ports,
                               const table::Devices& devices) {
  const std::string key = gateway_.peer().key.empty() ? origin_.key : gateway_.peer().key;
  Likeness& likeness = likenesses_[name];
  if (likeness.since && steady_now() - *likeness.since > dead_link_goes_within_ms) {
    likeness = {likeness.copy + 1};
  }
  std::string id =
      table::fingerprint(std::to_string(likeness.copy) +
                         (key.empty() ? " at " + origin_.address : " key " + key) + " " + name + " " + ports);
  likeness.since =
      devices.is_plugged(id) ? std::optional{likeness.since.value_or(steady_now())} : std::nullopt;
  return id;
}

void GadgetLink::unplug(const std::string& name, table::Millis last_heard) {
  const auto branch = branches_.extract(name);
  if (const std::shared_ptr<table::Table> table = table_.lock(); table && branch) {
    table->senses().unplug(*branch.mapped().plug, last_heard);
  }
}

void GadgetLink::pass_on(std::string_view path, std::string_view value, bool is_retold) {
  const auto branch = branches_.find(devices::branch_of(path));
  if (const std::shared_ptr<table::Table> table = table_.lock(); table && branch != branches_.end()) {
    table->senses().take(*branch->second.plug, {path.substr(branch->first.size() + 1), value, is_retold});
  }
}

void GadgetLink::ask_again() {
  for (const auto& [name, branch] : branches_) {
    for (const auto& [port, value] : branch.asked) {
      gateway_.ask(std::string{name}.append("/").append(port), value);
    }
  }
}

void GadgetLink::hang_up() {
  line_->close();
  end();
}

}  // namespace feltwork::net
