#include "cli/host_tuio.h"

#include <spdlog/spdlog.h>

namespace feltwork::cli {

HostTuio::HostTuio(const std::string& url, table::Tables& tables, table::Loop& loop)
    : tables_{tables},
      alarm_{loop},
      link_{loop.context(), url, [this](const devices::TuioState& state) { take(state); },
            [](const std::string& news) { spdlog::info("TUIO: {}", news); }} {
  spdlog::info("TUIO: {}", to_text(link_.address()));
  look_for_a_table();
}

void HostTuio::take(const devices::TuioState& state) {
  constexpr std::size_t most_cursors = 40;
  last_heard_ = table::now();
  table::Touch& touch = touch_.emplace();
  for (const devices::TuioThing& object : state.objects) {
    touch.objects.push_back({object.symbol, {object.x, object.y}, object.angle});
  }
  for (const devices::TuioThing& cursor :
       std::span{state.cursors}.first(std::min(state.cursors.size(), most_cursors))) {
    touch.cursors[std::int64_t{cursor.source} << 32 | static_cast<std::uint32_t>(cursor.session)] = {
        cursor.x, cursor.y};
  }
  if (const std::shared_ptr<table::Table> table = table_.lock()) {
    table->senses().feel(touch_);
  }
}

void HostTuio::look_for_a_table() {
  constexpr table::Millis between_looks_ms = 200;
  constexpr table::Millis longest_silence_ms = 6000;
  const std::shared_ptr<table::Table> before = table_.lock();
  const std::shared_ptr<table::Table> table =
      tables_.in_front(before, [](const table::State&) { return true; });
  table_ = table;
  if (table != before && before) {
    before->senses().feel(std::nullopt);
  }
  const bool has_fallen_silent = touch_ && table::now() - last_heard_ > longest_silence_ms;
  if (has_fallen_silent) {
    touch_.reset();
  }
  if (table && (table != before || has_fallen_silent)) {
    table->senses().feel(touch_);
  }
  alarm_.set(table::now() + between_looks_ms, [this] { look_for_a_table(); });
}

}  // namespace feltwork::cli
