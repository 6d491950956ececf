#include "table/search_queue.h"

#include <algorithm>

namespace feltwork::table {

using rules::Effort;

void SearchQueue::add(Time deadline, Search search) {
  const std::lock_guard lock{mutex_};
  waiting_.emplace(deadline, std::move(search));
}

void SearchQueue::run_next(Time now) {
  std::unique_lock lock{mutex_};
  const auto next = waiting_.extract(waiting_.begin());
  const auto behind = static_cast<double>(waiting_.size());
  lock.unlock();
  const Effort::Work left = std::max<Effort::Work>(next.key() - now, {});
  const auto share = duration_cast<Effort::Work>(left * threads_ / (threads_ + behind));
  next.mapped()({std::min<Effort::Work>(share, Effort::usual), now + share});
}

}  // namespace feltwork::table
