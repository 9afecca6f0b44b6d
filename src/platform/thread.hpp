#pragma once

#include <functional>
#include <thread>

namespace frupal::os {

/// A thread that takes no signals, since the one that waits for keys has to be woken by them.
std::thread start_thread(std::function<void()> work);

} // namespace frupal::os
