// The one thread on which tables and connections run, and the workers beside it.
#pragma once

#include <functional>
#include <memory>

#include "table/search_queue.h"
#include "table/state.h"

namespace boost::asio {
class io_context;
}

namespace feltwork::table {

using Task = std::function<void()>;

Millis now();

class Loop {
 public:
  Loop();
  ~Loop();

  // Runs until SIGINT, SIGTERM or SIGHUP, which are caught from the moment that the loop is made.
  void run_until_signal();

  // From any thread.
  void post(Task task);

  // Runs slow work off the loop. It hands its result back through post().
  void work(Task task);

  // The same on threads of its own, for work that takes seconds and must not keep bots waiting.
  void work_long(Task task);

  // Runs a search on threads that give way to all others, with an effort that ends by the deadline.
  void search(Millis deadline, Search search);

  // The same for one that must not be cut short. It keeps none of those waiting.
  void search_fully(Task task);

  boost::asio::io_context& context();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

// Runs one task at a set time. Setting it again, or destroying it, drops the earlier task.
class Alarm {
 public:
  explicit Alarm(Loop& loop);
  ~Alarm();

  void set(Millis time, Task task);
  void clear();

 private:
  struct Parts;
  std::shared_ptr<Parts> parts_;
};

}  // namespace feltwork::table
