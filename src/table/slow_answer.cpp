#include "table/slow_answer.h"

namespace feltwork::table {

Search SlowAnswer::ask(Loop& loop, const State& state, Work work, Reply reply) {
  if (answer_) {
    reply(*answer_);
    return {};
  }
  waiting_.push_back(std::move(reply));
  if (waiting_.size() > 1) {
    return {};
  }
  return [&loop, self = shared_from_this(), code = std::string{state.settings().text("code"_n)},
          work = std::move(work)](rules::Effort effort) {
    Answer answer;
    try {
      answer = work(effort);
    } catch (const std::exception& error) {
      answer = as_refusal(code, error);
    }
    loop.post([self, answer = std::move(answer)]() mutable { self->settle(std::move(answer)); });
  };
}

void SlowAnswer::settle(Answer answer) {
  answer_ = std::move(answer);
  for (const Reply& reply : std::exchange(waiting_, {})) {
    reply(*answer_);
  }
}

}  // namespace feltwork::table
