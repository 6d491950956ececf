#include "store/sqlite_store.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "store/database.h"

namespace feltwork::store {
namespace {

constexpr const char* database_name = "feltwork.sqlite";

// The kernel lets go of the lock however the process ends.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (!error && ::access(folder.c_str(), W_OK) != 0) {
      error = {errno, std::generic_category()};
    }
    if (error) {
      throw std::runtime_error{"cannot write to the data folder " + folder.string() + ": " + error.message() +
                               ". Choose another with --data."};
    }
    descriptor_ = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (::flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
      const std::string cause =
          errno == EWOULDBLOCK ? "another Feltwork host is using it" : std::generic_category().message(errno);
      ::close(descriptor_);
      throw std::runtime_error{"cannot use the data folder " + folder.string() + ": " + cause +
                               ". Choose another with --data."};
    }
  }
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock() { ::close(descriptor_); }

 private:
  int descriptor_ = -1;
};

// The file holds every hand, so it is made readable by its owner alone; SQLite's own files follow suit.
std::filesystem::path private_file(std::filesystem::path file) {
  ::mknod(file.c_str(), S_IFREG | S_IRUSR | S_IWUSR, 0);
  return file;
}

class SqliteStore final : public Store {
 public:
  explicit SqliteStore(const std::filesystem::path& folder)
      : lock_{folder},
        database_{private_file(folder / database_name), true},
        worker_{[this](const std::stop_token& stop) { work(stop); }} {}

  void append(Append append, std::function<void(Status)> done) override {
    const std::scoped_lock lock{mutex_};
    waiting_.appends.push_back(std::move(append));
    waiting_.appended.push_back(std::move(done));
    wake_.notify_one();
  }

  void load(std::string table, Extent extent, std::function<void(Status, Journal)> done) override {
    const std::scoped_lock lock{mutex_};
    waiting_.loads.push_back({std::move(table), extent, std::move(done)});
    wake_.notify_one();
  }

 private:
  struct Load {
    std::string table;
    Extent extent;
    std::function<void(Status, Journal)> done;
  };

  // Whatever arrives during one commit makes up the next.
  struct Batch {
    std::vector<Append> appends;
    std::vector<std::function<void(Status)>> appended;
    std::vector<Load> loads;

    bool empty() const { return appends.empty() && loads.empty(); }
  };

  Batch next_batch(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    wake_.wait(lock, stop, [&] { return !waiting_.empty(); });
    return std::exchange(waiting_, {});
  }

  void work(const std::stop_token& stop) {
    for (Batch batch = next_batch(stop); !batch.empty(); batch = next_batch(stop)) {
      if (!batch.appends.empty()) {
        commit(batch);
      }
      for (const Load& load : batch.loads) {
        read(load);
      }
    }
  }

  void commit(const Batch& batch) {
    std::vector<Status> statuses;
    try {
      for (const bool added : database_.append(batch.appends)) {
        statuses.push_back(added ? Status{} : Status{Status::Kind::conflict, "the journal has moved on"});
      }
    } catch (const std::exception& error) {
      statuses.assign(batch.appends.size(), {Status::Kind::failed, error.what()});
    }
    for (std::size_t place = 0; place < statuses.size(); ++place) {
      batch.appended[place](statuses[place]);
    }
  }

  void read(const Load& load) {
    Status status;
    Journal journal;
    try {
      journal = database_.load(load.table, load.extent);
    } catch (const std::exception& error) {
      status = {Status::Kind::failed, error.what()};
    }
    load.done(std::move(status), std::move(journal));
  }

  FolderLock lock_;
  Database database_;
  std::mutex mutex_;
  std::condition_variable_any wake_;
  Batch waiting_;
  std::jthread worker_;
};

}  // namespace

std::unique_ptr<Store> open_sqlite_store(const std::filesystem::path& folder) {
  return std::make_unique<SqliteStore>(folder);
}

}  // namespace feltwork::store
