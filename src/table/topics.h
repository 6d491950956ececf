// What a table's agents say to one another. It is kept in memory alone, and the rules never see it.
#pragma once

#include <list>

#include "table/feed.h"

namespace feltwork::table {

class Topics {
 public:
  // Takes `{topic, data, public?}` from one of the table's tokens, and gives the message's number. Unless it
  // is public it is for that token alone: even a partner must not overhear what an agent makes of its hand.
  std::int64_t publish(const json::object& request, const std::string& actor, world::Viewer seat,
                       Millis time);

  // The messages for this token that are numbered above `after`, if there are any or it must be told.
  std::optional<Document> news(std::string_view actor, std::int64_t after, const Interests& topics,
                               bool must_tell) const;

 private:
  struct Message {
    std::int64_t number = 0;
    std::string topic;
    std::string only_for;  // empty if it is public
    std::string text;      // as JSON
  };

  std::list<Message> messages_;
};

}  // namespace feltwork::table
