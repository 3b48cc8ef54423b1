#pragma once

#include <QStringList>

#include <benchmark/benchmark.h>

#include "tests/support/window_driver.h"

namespace levelscope::test {

/// The longest that a stroke, a pan, a zoom, an undo or a step may take.
constexpr double kRefreshMs = 16;
/// The longest that anything may keep the window from its events.
constexpr double kStallMs = 50;
/// About the time between the repeats of a held key.
constexpr int kKeyRepeatMs = 30;

/// A file of the shared material, or nothing if `./dev bench` found none.
QString sharedPath(const QString& relative);
/// What a program prints.
QString outputOf(const QString& program, const QStringList& arguments);
QString builtProgram(const QString& name);

double threadSeconds();
/// The most memory that `work` held at once, over what the program had before.
double peakMegabytes(const std::function<void()>& work);
/// What is allocated now.
double heapMegabytes();

/// Times each call of `action`. Adds the 99th percentile as `p99_ms`, the same in this thread's processor time as
/// `busy_ms`, and `held_ms`, the most processor time between two looks at the window's events, whose goal is
/// `kStallMs`. The pause comes before each call, and is not timed.
void timeEach(benchmark::State& state, const std::function<void(int round)>& action, int pauseMs = 0);
/// Lets the window do all that it has queued, its repaints included.
void settle();
/// The same, and waits until the frame at the debugger's cursor is on the screen with its trace.
void awaitPicture(Session& session);

// The table shows these beside the counter, and lists those that are missed.
void goalAtMost(benchmark::State& state, const std::string& counter, double most);
void goalAtLeast(benchmark::State& state, const std::string& counter, double least);

/// Registers a benchmark that runs a fixed number of times and reports real milliseconds.
bool addBenchmark(const std::string& name, int rounds, std::function<void(benchmark::State&)> body);

}  // namespace levelscope::test
