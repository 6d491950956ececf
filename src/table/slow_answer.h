// An answer that is worked out once, off the loop, and kept for all who ask.
#pragma once

#include <memory>

#include "table/answer.h"
#include "table/loop.h"

namespace feltwork::table {

class SlowAnswer : public std::enable_shared_from_this<SlowAnswer> {
 public:
  using Work = std::function<json::object(rules::Effort)>;

  // The first to ask gets the job to run on another thread. If `work` throws, the answer is a refusal.
  [[nodiscard]] Search ask(Loop& loop, const State& state, Work work, Reply reply);

 private:
  void settle(Answer answer);

  std::optional<Answer> answer_;
  std::vector<Reply> waiting_;
};

}  // namespace feltwork::table
