#pragma once

#include <QStringList>

#include <benchmark/benchmark.h>

#include "tests/support/window_driver.h"

namespace levelscope::test {

/// A file of the shared material, or nothing if `./dev bench` found none.
QString sharedPath(const QString& relative);
/// What a program prints.
QString outputOf(const QString& program, const QStringList& arguments);
QString builtProgram(const QString& name);

double threadSeconds();

/// Times each call of `action`, and adds the 99th percentile as `p99_ms`.
void timeEach(benchmark::State& state, const std::function<void(int round)>& action);
/// Lets the window do all that it has queued, its repaints included.
void settle();

/// Registers a benchmark that runs a fixed number of times and reports real milliseconds.
bool addBenchmark(const std::string& name, int rounds, std::function<void(benchmark::State&)> body);

}  // namespace levelscope::test
