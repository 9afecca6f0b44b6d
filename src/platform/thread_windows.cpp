#include "platform/thread.hpp"

namespace frupal::os {

std::thread start_thread(std::function<void()> work) {
    return std::thread(std::move(work));
}

} // namespace frupal::os
