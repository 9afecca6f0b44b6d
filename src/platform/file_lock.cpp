#include "platform/file_lock.hpp"

#include "platform/system_path.hpp"

namespace frupal {

FileLock::FileLock(const std::string& path)
    : descriptor_(os::open(system_path(path), os::OpenFor::writing_anew)) {
    if (descriptor_ != os::Descriptor::none) {
        os::lock(descriptor_);
    }
}

FileLock::~FileLock() {
    if (descriptor_ != os::Descriptor::none) {
        os::close(descriptor_);
    }
}

} // namespace frupal
