#include "print/net.h"

namespace feltwork::print {
namespace {

using vision::Point;

constexpr double flap_mm = 9;
constexpr double chamfer_mm = 11;  // more than a flap is deep, so that two clear each other in a corner

Point unit_along(const Edge& edge) {
  return (1 / length(edge.to - edge.from)) * (edge.to - edge.from);
}

// Away from the panel whose edge it is.
Point outwards(const Edge& edge) {
  const Point along = unit_along(edge);
  return {along.y, -along.x};
}

Panel hung_from(const Edge& edge, double depth_mm, double inset_mm) {
  const Point out = depth_mm * outwards(edge);
  const Point inset = inset_mm * unit_along(edge);
  return {edge.to, edge.from, edge.from + out + inset, edge.to + out - inset};
}

Panel flap_on(const Edge& edge) {
  return hung_from(edge, flap_mm, chamfer_mm);
}

// Its edges are the front, the right, the back and the left.
Panel top_of(double width_mm, double length_mm) {
  const Point half{width_mm / 2, length_mm / 2};
  const vision::Quad corners = vision::Box{-1 * half, half}.corners();
  return {corners.begin(), corners.end()};
}

// A wall's edges are its fold, one side, its foot and the other side.
Net box_net(const arena::FoldedProp& prop) {
  Net net{top_of(prop.width_mm, prop.depth_mm)};
  for (std::size_t side = 0; side < 4; ++side) {
    net.walls.push_back(hung_from(edge_of(net.top, side), prop.height_mm, 0));
    net.feet.push_back(flap_on(edge_of(net.walls.back(), 2)));
  }
  for (const std::size_t end : {0, 2}) {
    net.tabs.push_back({flap_on(edge_of(net.walls[end], 1)), edge_of(net.walls[(end + 3) % 4], 3)});
    net.tabs.push_back({flap_on(edge_of(net.walls[end], 3)), edge_of(net.walls[end + 1], 1)});
  }
  return net;
}

Net ramp_net(const arena::FoldedProp& prop) {
  const double slope_mm = std::hypot(prop.depth_mm, prop.height_mm);
  const Panel top = top_of(prop.width_mm, slope_mm);
  // From the top of the slope to the right angle under it, on the right-hand wedge.
  const Point drop = (prop.height_mm / slope_mm) * Point{1.0 * prop.depth_mm, 1.0 * prop.height_mm};
  const Panel front = hung_from(edge_of(top, 0), prop.height_mm, 0);
  const Panel right{top[2], top[1], top[1] + drop};
  const Panel left{top[0], top[3], top[0] + Point{-drop.x, drop.y}};
  return {top,
          {front, right, left},
          {{flap_on(edge_of(front, 1)), edge_of(left, 2)}, {flap_on(edge_of(front, 3)), edge_of(right, 1)}},
          {flap_on(edge_of(front, 2)), flap_on(edge_of(right, 2)), flap_on(edge_of(left, 1))}};
}

}  // namespace

Edge edge_of(const Panel& panel, std::size_t index) {
  return {panel[index], panel[(index + 1) % panel.size()]};
}

std::vector<Panel> Net::panels() const {
  std::vector<Panel> all{top};
  all.insert(all.end(), walls.begin(), walls.end());
  all.insert(all.end(), feet.begin(), feet.end());
  for (const GlueTab& tab : tabs) {
    all.push_back(tab.panel);
  }
  return all;
}

Net net_of(const arena::FoldedProp& prop) {
  return prop.model == "ramp" ? ramp_net(prop) : box_net(prop);
}

std::vector<Edge> folds_of(const Net& net) {
  const std::vector<Panel> panels = net.panels();
  std::vector<Edge> folds(panels.size() - 1);
  std::transform(panels.begin() + 1, panels.end(), folds.begin(),
                 [](const Panel& panel) { return edge_of(panel, 0); });
  return folds;
}

std::vector<Edge> cuts_of(const Net& net) {
  constexpr double same_mm = 1e-6;
  const std::vector<Edge> folds = folds_of(net);
  std::vector<Edge> cuts;
  for (const Panel& panel : net.panels()) {
    for (std::size_t index = 0; index < panel.size(); ++index) {
      const Edge edge = edge_of(panel, index);
      const auto has_same_middle = [&](const Edge& fold) {
        return length(fold.from + fold.to - edge.from - edge.to) < same_mm;
      };
      if (std::ranges::none_of(folds, has_same_middle)) {
        cuts.push_back(edge);
      }
    }
  }
  return cuts;
}

}  // namespace feltwork::print
