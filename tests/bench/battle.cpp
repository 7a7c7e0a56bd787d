// Prints how many ticks a second the native build plays: battle easy|clustering TICKS
#include <chrono>
#include <cstdio>
#include <string>

#include "scenario.hpp"

int main(int count, char** arguments) {
  using namespace tanklab;
  using scenario::moving;
  if (count != 3) {
    return 1;
  }
  const std::vector easy{moving("circle", "head-on"), moving("perimeter", "head-on")};
  const std::vector clustering(2, moving("orbit", "clustering"));
  const bool is_easy = arguments[1] == std::string_view("easy");
  Battle battle(scenario::scene_of(Rules::classic, is_easy ? easy : clustering, Mode::battle),
                false);

  const auto start = std::chrono::steady_clock::now();
  battle.step(std::stoi(arguments[2]));
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  std::printf("%.0f\n", battle.tick() / taken.count());
}
