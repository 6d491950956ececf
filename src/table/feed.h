// A table's events as agents get them: those of the journal, and those that follow from one state and the
// next, which are neither stored nor sent to phones. docs/agents.md lists them.
#pragma once

#include <deque>
#include <set>

#include "table/answer.h"
#include "table/record.h"

namespace feltwork::table {

// The kinds of event, or the topics, that a subscriber has asked for.
struct Interests {
  std::set<std::string, std::less<>> names;  // none for all

  bool include(std::string_view name) const { return names.empty() || names.contains(name); }
};

struct Subscription {
  Version after = 0;
  Interests kinds;
};

// The events of a table's latest versions.
class Feed {
 public:
  explicit Feed(Version from) : last_{from} {}

  void add(const State& before, const State& after, const world::Events& events);
  bool reaches_back_to(Version version) const { return version >= last_ - std::ssize(recent_); }

  // What the viewer has yet to hear, if there is any or it must be told. Moves the subscription on.
  std::optional<Document> news(Subscription& wanted, world::Viewer viewer, bool must_tell) const;

 private:
  Version last_;
  std::deque<world::Events> recent_;
};

// The same answer, for a subscriber who is further behind than a feed reaches.
Document news_from(Records records, const Subscription& wanted, world::Viewer viewer, const Catalog& catalog);

}  // namespace feltwork::table
