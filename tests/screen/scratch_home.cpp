#include "screen/scratch_home.hpp"

namespace frupal::screen_test {

std::shared_ptr<ScratchHome> ScratchHome::shared() {
    static std::weak_ptr<ScratchHome> current;
    std::shared_ptr<ScratchHome> home = current.expired() ? std::make_shared<ScratchHome>() : current.lock();
    current = home;
    return home;
}

} // namespace frupal::screen_test
