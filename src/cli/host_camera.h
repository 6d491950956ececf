// serve --camera: a camera, or a video, on the host. It watches the table with real things that is in front.
#pragma once

#include <filesystem>
#include <memory>

#include "table/senses.h"
#include "table/tables.h"

namespace feltwork::cli {

class HostCamera {
 public:
  // Its calibration is kept in `memory`. Throws if the source cannot be opened.
  HostCamera(const std::filesystem::path& source, std::filesystem::path memory, table::Tables& tables,
             table::Loop& loop);
  HostCamera(const HostCamera&) = delete;
  ~HostCamera();

 private:
  class Film;

  void show(surface::Frame frame);
  void remember(const json::object& answer, vision::Point size);
  void look_for_a_table();

  std::filesystem::path memory_;
  json::object remembered_;  // {width, height, corners}
  table::Tables& tables_;
  std::weak_ptr<table::Table> table_;
  std::weak_ptr<table::Table> watched_;  // in the last frame
  std::int64_t frames_uncalibrated_ = 0;
  table::Alarm alarm_;
  std::shared_ptr<Film> film_;
};

}  // namespace feltwork::cli
