#include "table/loop.h"

#include <spdlog/spdlog.h>
#include <unistd.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <chrono>
#include <thread>

namespace feltwork::table {

namespace asio = boost::asio;
using std::chrono::milliseconds;

namespace {

unsigned thread_count() {
  return std::max(2U, std::thread::hardware_concurrency());
}

// On Linux, niceness belongs to a thread.
void give_way() {
  constexpr int niceness = 10;
  [[maybe_unused]] thread_local const int once = nice(niceness);
}

}  // namespace

Millis now() {
  return duration_cast<milliseconds>(std::chrono::system_clock::now().time_since_epoch()).count();
}

struct Loop::Parts {
  asio::io_context context{1};
  asio::signal_set signals{context, SIGINT, SIGTERM, SIGHUP};
  asio::thread_pool workers{thread_count()};
  asio::thread_pool long_workers{2};
  SearchQueue searches{thread_count()};
  asio::thread_pool searchers{thread_count()};
  asio::thread_pool full_searchers{thread_count()};
};

Loop::Loop() : parts_{std::make_unique<Parts>()} {}
Loop::~Loop() = default;

void Loop::run_until_signal() {
  parts_->signals.async_wait([this](const boost::system::error_code&, int) { context().stop(); });
  // One table's fault must not end the others.
  while (!context().stopped()) {
    try {
      context().run();
    } catch (const std::exception& error) {
      spdlog::error("a task failed: {}", error.what());
    }
  }
  for (asio::thread_pool* pool :
       {&parts_->workers, &parts_->long_workers, &parts_->searchers, &parts_->full_searchers}) {
    pool->stop();
    pool->join();
  }
}

void Loop::post(Task task) {
  asio::post(context(), std::move(task));
}

void Loop::work(Task task) {
  asio::post(parts_->workers, std::move(task));
}

void Loop::work_long(Task task) {
  asio::post(parts_->long_workers, std::move(task));
}

void Loop::search(Millis deadline, Search search) {
  parts_->searches.add(rules::Effort::Clock::now() + milliseconds{deadline - now()}, std::move(search));
  asio::post(parts_->searchers, [&searches = parts_->searches] {
    give_way();
    searches.run_next(rules::Effort::Clock::now());
  });
}

void Loop::search_fully(Task task) {
  asio::post(parts_->full_searchers, [task = std::move(task)] {
    give_way();
    task();
  });
}

asio::io_context& Loop::context() {
  return parts_->context;
}

struct Alarm::Parts {
  asio::steady_timer timer;
  Task task;
  std::uint64_t settings = 0;  // tells a wait that had already finished that it is out of date
};

Alarm::Alarm(Loop& loop) : parts_{std::make_shared<Parts>(Parts{asio::steady_timer{loop.context()}})} {}
Alarm::~Alarm() = default;

void Alarm::set(Millis time, Task task) {
  parts_->task = std::move(task);
  parts_->timer.expires_after(milliseconds{time - now()});
  parts_->timer.async_wait(
      [weak = std::weak_ptr{parts_}, setting = ++parts_->settings](const boost::system::error_code&) {
        if (const auto parts = weak.lock(); parts && parts->settings == setting) {
          std::exchange(parts->task, {})();
        }
      });
}

void Alarm::clear() {
  ++parts_->settings;
  parts_->timer.cancel();
}

}  // namespace feltwork::table
