#include "platform/thread.hpp"

#include <csignal>
#include <pthread.h>

namespace frupal::os {

std::thread start_thread(std::function<void()> work) {
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    // A new thread starts with its maker's mask.
    pthread_sigmask(SIG_BLOCK, &all, &usual);
    std::thread thread(std::move(work));
    pthread_sigmask(SIG_SETMASK, &usual, nullptr);
    return thread;
}

} // namespace frupal::os
