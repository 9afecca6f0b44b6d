#include "platform/background_file.hpp"

#include "platform/deadline.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

#include <span>
#include <utility>

namespace frupal {

// A page that is opened from a file can start no thread, and its files are in memory anyway.
#ifdef __EMSCRIPTEN__
constexpr bool has_threads = false;
#else
constexpr bool has_threads = true;
#endif

void BackgroundFile::add(Write write) {
    std::unique_lock lock(mutex_);
    if (write.replaces) {
        waiting_.clear();
        failure_.clear();
    }
    waiting_.push_back(std::move(write));
    if (!has_threads) {
        is_stopping_ = true;
        lock.unlock();
        work();
    } else if (!thread_.joinable()) {
        is_stopping_ = false;
        thread_ = os::start_thread([this] { work(); });
    }
    woken_.notify_one();
}

void BackgroundFile::wait() {
    if (thread_.joinable()) {
        std::unique_lock lock(mutex_);
        is_stopping_ = true;
        lock.unlock();
        woken_.notify_one();
        thread_.join();
    }
}

std::string BackgroundFile::failure() {
    const std::lock_guard lock(mutex_);
    return failure_;
}

bool BackgroundFile::is_changed_by_others() {
    const std::lock_guard lock(mutex_);
    return !is_writing_ && waiting_.empty() && file_size(path_) != size_;
}

void BackgroundFile::work() {
    constexpr double seconds_to_sync = 2;
    std::optional<Deadline> sync_time;
    for (bool stops = false; !stops;) {
        std::unique_lock lock(mutex_);
        const auto has_work = [this] { return is_stopping_ || !waiting_.empty(); };
        if (sync_time) {
            woken_.wait_until(lock, *sync_time, has_work);
        } else {
            woken_.wait(lock, has_work);
        }
        stops = is_stopping_;
        const std::vector<Write> writes = std::exchange(waiting_, {});
        is_writing_ = !writes.empty();
        lock.unlock();

        if (!sync_time && !writes.empty()) {
            sync_time = deadline_in(seconds_to_sync);
        }
        const bool syncs = sync_time && (stops || has_passed(*sync_time));
        carry_out(writes, syncs);
        sync_time = syncs ? std::nullopt : sync_time;
    }
}

void BackgroundFile::carry_out(const std::vector<Write>& writes, bool syncs) {
    std::unique_lock lock(mutex_);
    std::optional<std::uintmax_t> size = size_;
    // Only the first can be a replacement, since one drops whatever was waiting.
    const bool replaces = !writes.empty() && writes.front().replaces;
    std::string failure = replaces ? "" : failure_;
    lock.unlock();
    try {
        std::string text;
        for (const Write& write : failure.empty() ? std::span(writes) : std::span<const Write>()) {
            text += write.make();
        }
        const bool is_overtaken = !text.empty() && file_size(path_) != size;
        if (replaces && !is_overtaken) {
            create_folders(path_beside(path_, "."));
            replace_file(path_, text);
            size = text.size();
        } else if (!text.empty() && !is_overtaken) {
            append_to_file(path_, text);
            size = size.value_or(0) + text.size();
        }
        if (syncs && failure.empty() && file_exists(path_)) {
            sync_file(path_);
        }
    } catch (const std::exception& error) {
        failure = error.what();
    }
    lock.lock();
    size_ = size;
    failure_ = !waiting_.empty() && waiting_.front().replaces ? "" : failure;
    is_writing_ = false;
}

} // namespace frupal
