// A context for a command that runs until Ctrl-C.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/signal_set.hpp>
#include <csignal>
#include <functional>
#include <iostream>

namespace feltwork::cli {

inline void tell(const std::string& news) {
  std::cerr << "feltwork: " + news + "\n";
}

struct Session {
  Session() {
    signals.async_wait([this](boost::system::error_code, int) { is_interrupted = true; });
    // The signal must not cut a frame short, and a second one must end a wait for a camera that has hung.
    for (const int signal : {SIGINT, SIGTERM}) {
      struct sigaction action{};
      sigaction(signal, nullptr, &action);
      action.sa_flags |= SA_RESTART | SA_RESETHAND;
      sigaction(signal, &action, nullptr);
    }
  }

  void run_until(const std::function<bool()>& is_done) {
    while (!is_interrupted && !is_done()) {
      context.run_one();
    }
  }

  boost::asio::io_context context;
  boost::asio::signal_set signals{context, SIGINT, SIGTERM};
  boost::asio::executor_work_guard<boost::asio::io_context::executor_type> work{context.get_executor()};
  bool is_interrupted = false;
};

}  // namespace feltwork::cli
