#include "cli/host_camera.h"

#include <spdlog/spdlog.h>

#include <atomic>
#include <boost/json/serialize.hpp>
#include <boost/json/value_to.hpp>
#include <thread>

#include "arena/scene.h"
#include "cards/real.h"
#include "cli/frames.h"
#include "store/file.h"
#include "table/meanings.h"
#include "table/study.h"
#include "vision/cards/card_reader.h"
#include "vision/cards/taught_deck.h"
#include "vision/foreground/foreground.h"
#include "vision/luma.h"

namespace feltwork::cli {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

namespace {

constexpr table::Millis between_looks_ms = 200;
constexpr auto video_frame_time = 1'000'000us / 30;
constexpr int frames_to_find_markers = 45;
constexpr auto between_tries = 2s;

bool has_real_things(const table::State& state) {
  const world::Tree& game = state.game.tree();
  return table::allows_device(state, "camera") &&
         (cards::wants_real_cards(game) || arena::arena_in(game) || !table::marker_meanings(state).empty());
}

std::optional<vision::Quad> corners_for(const json::object& remembered, vision::Point size) try {
  if (remembered.at("width").to_number<double>() != size.x ||
      remembered.at("height").to_number<double>() != size.y) {
    return std::nullopt;
  }
  const auto points = json::value_to<std::array<std::array<double, 2>, 4>>(remembered.at("corners"));
  vision::Quad corners;
  std::ranges::transform(points, corners.begin(),
                         [](const auto& point) { return vision::Point{point[0], point[1]}; });
  return surface::calibration_from(corners, size) ? std::optional{corners} : std::nullopt;
} catch (const std::exception&) {
  return std::nullopt;  // nothing usable is remembered, so the camera finds the mat again
}

}  // namespace

// Reads and detects on a thread of its own. That is never waited for, since a camera that hangs must not keep
// the host from stopping; so it owns all that it uses, and reaches the host only while `deliver` is set.
class HostCamera::Film {
 public:
  explicit Film(fs::path source)
      : source_{std::move(source)}, is_video_{fs::is_regular_file(source_)}, reader_{source_} {}

  void run() {
    vision::MarkerDetector detector{vision::tag36h11()};
    while (is_video_ && !is_awaited && is_wanted()) {
      std::this_thread::sleep_for(video_frame_time);
    }
    for (auto due = std::chrono::steady_clock::now(); is_wanted() && read(); due += video_frame_time) {
      if (is_video_) {
        std::this_thread::sleep_until(due);
      }
      // A frame that the host has no time for is dropped, and not queued.
      if (!is_in_flight.exchange(true)) {
        grey_.resize(picture_.width, picture_.height);
        vision::luma_from_rgba(picture_.pixels.data(), picture_.view().stride, grey_);
        const vision::GreyView view = grey_.view();
        surface::Frame frame{{1.0 * view.width, 1.0 * view.height},
                             detector.detect(view),
                             vision::thumbnail_of(view),
                             outlines_in(view),
                             cards_in(picture_.view())};
        if (const std::scoped_lock lock{mutex}; deliver) {
          deliver(std::move(frame));
        }
      }
    }
  }

  std::mutex mutex;
  std::function<void(surface::Frame)> deliver;
  table::SharedDeck relayed_deck;        // like `deliver`, under the mutex
  std::atomic<bool> is_awaited = false;  // a video starts when a table does
  std::atomic<bool> is_in_flight = false;
  std::atomic<bool> wants_outlines = false;  // the background is learnt afresh each time that this comes on
  std::atomic<bool> wants_cards = false;

 private:
  // A slow host spends at most half its time on cards, so that it keeps up with the camera.
  std::optional<std::vector<vision::SeenCard>> cards_in(vision::ColourView view) {
    const auto start = std::chrono::steady_clock::now();
    if (!wants_cards || start < next_cards_) {
      return std::nullopt;
    }
    if (!card_reader_) {
      card_reader_.emplace();
    }
    follow_the_taught_deck();
    std::vector<vision::SeenCard> cards = merge_cards(taught_deck_.read(view), card_reader_->read(view));
    next_cards_ = start + 2 * (std::chrono::steady_clock::now() - start);
    return cards;
  }

  // Bytes that are no deck count as none.
  void follow_the_taught_deck() {
    if (const std::scoped_lock lock{mutex}; std::exchange(loaded_deck_, relayed_deck) == relayed_deck) {
      return;
    }
    const std::string_view bytes = loaded_deck_ ? std::string_view{loaded_deck_->bytes} : "";
    taught_deck_ =
        vision::TaughtDeck::load({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()})
            .value_or(vision::TaughtDeck{});
  }

  std::vector<std::vector<vision::Point>> outlines_in(vision::GreyView view) {
    if (!wants_outlines) {
      foreground_.reset();
      return {};
    }
    if (!foreground_) {
      foreground_.emplace();
    }
    foreground_->watch(
        view, std::chrono::duration<double>{std::chrono::steady_clock::now().time_since_epoch()}.count());
    return foreground_->outlines();
  }

  bool is_wanted() {
    const std::scoped_lock lock{mutex};
    return deliver != nullptr;
  }

  // A camera that is unplugged is tried again until it is back.
  bool read() {
    for (bool has_complained = false; is_wanted(); std::this_thread::sleep_for(between_tries)) {
      try {
        if (!reader_) {
          reader_.emplace(source_);
        }
        if (reader_->read(picture_)) {
          return true;
        }
      } catch (const std::exception& error) {
        if (const std::scoped_lock lock{mutex}; deliver && !std::exchange(has_complained, true)) {
          spdlog::error("{}", error.what());
        }
      }
      reader_.reset();
      if (is_video_) {
        break;
      }
    }
    return false;
  }

  fs::path source_;
  bool is_video_;
  std::optional<ColourFrameReader> reader_;
  vision::ColourImage picture_;
  vision::GreyImage grey_;
  std::optional<vision::CardReader> card_reader_;
  table::SharedDeck loaded_deck_;
  vision::TaughtDeck taught_deck_;
  std::chrono::steady_clock::time_point next_cards_;
  std::optional<vision::Foreground> foreground_;
};

HostCamera::HostCamera(const fs::path& source, fs::path memory, table::Tables& tables, table::Loop& loop)
    : memory_{std::move(memory)}, tables_{tables}, alarm_{loop}, film_{std::make_shared<Film>(source)} {
  json::error_code ignored;
  if (const json::value kept =
          fs::exists(memory_) ? json::parse(store::read_file(memory_), ignored) : nullptr;
      kept.is_object()) {
    remembered_ = kept.get_object();
  }
  film_->deliver = [this, &loop](surface::Frame frame) {
    loop.post([this, frame = std::move(frame)]() mutable { show(std::move(frame)); });
  };
  std::thread{[film = film_] { film->run(); }}.detach();
  look_for_a_table();
}

HostCamera::~HostCamera() {
  const std::scoped_lock lock{film_->mutex};
  film_->deliver = nullptr;
}

void HostCamera::look_for_a_table() {
  const std::shared_ptr<table::Table> table = tables_.in_front(table_.lock(), has_real_things);
  table_ = table;
  film_->is_awaited = table && table->committed().status() == "playing";
  if (const std::scoped_lock lock{film_->mutex}; table) {
    film_->relayed_deck = table->taught_deck();
  }
  alarm_.set(table::now() + between_looks_ms, [this] { look_for_a_table(); });
}

void HostCamera::show(surface::Frame frame) {
  film_->is_in_flight = false;
  const std::shared_ptr<table::Table> table = table_.lock();
  if (!table || !table::allows_device(table->committed(), "camera")) {
    return;
  }
  table::Report report{"camera", "host", std::move(frame)};
  frames_uncalibrated_ = std::exchange(watched_, table).lock() == table ? frames_uncalibrated_ : 0;
  // The camera may have been moved since, so the mat and the screen's markers get their chance first.
  if (const auto corners = corners_for(remembered_, report.frame.size);
      corners && frames_uncalibrated_ == frames_to_find_markers) {
    report.corners = corners;
    report.may_be_stale = true;
  }
  const json::object answer = table->senses().see(report);
  const json::array& hints = answer.at("hints").as_array();
  film_->wants_outlines = arena::arena_in(table->committed().game.tree()) && answer.contains("calibration") &&
                          std::ranges::count(hints, json::value("knocked")) == 0;
  film_->wants_cards = answer.contains("wants_cards");
  frames_uncalibrated_ = answer.contains("calibration") ? 0 : frames_uncalibrated_ + 1;
  remember(answer, report.frame.size);
}

void HostCamera::remember(const json::object& answer, vision::Point size) {
  const json::value* calibration = answer.if_contains("calibration");
  if (calibration == nullptr || remembered_["corners"] == calibration->at("corners")) {
    return;
  }
  remembered_ = {{"width", size.x}, {"height", size.y}, {"corners", calibration->at("corners")}};
  store::write_file(memory_, json::serialize(remembered_));
}

}  // namespace feltwork::cli
