// The program's commands. Each adds itself to the command line, and throws to report bad input.
#pragma once

namespace CLI {
class App;
}

namespace feltwork::cli {

void add_serve(CLI::App& program);
void add_see(CLI::App& program);
void add_print(CLI::App& program);
void add_simulate(CLI::App& program);
void add_link(CLI::App& program);
void add_lint(CLI::App& program);
void add_reference(CLI::App& program);
void add_replay(CLI::App& program);
void add_gesture(CLI::App& program);
void add_teach(CLI::App& program);
void add_tuio(CLI::App& program);

}  // namespace feltwork::cli
