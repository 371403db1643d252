#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

// 0, or the errno that stopped it.
static int read_all(int descriptor, size_t max_bytes, Buffer *out) {
    char block[1 << 16];
    for (size_t total = 0;;) {
        const ssize_t count = read(descriptor, block, sizeof block);
        if (count < 0 && errno == EINTR) {
            continue;
        }
        if (count <= 0) {
            return count ? errno : 0;
        }
        total += (size_t)count;
        if (total > max_bytes) {
            return EFBIG;
        }
        buffer_add_bytes(out, block, (size_t)count);
    }
}

bool file_read(const char *path, size_t max_bytes, Buffer *out) {
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    const int error = read_all(descriptor, max_bytes, out);
    close(descriptor);
    errno = error;
    return !error;
}

bool file_write_all(int descriptor, const void *bytes, size_t length) {
    for (size_t written = 0; written < length;) {
        const ssize_t count = write(descriptor, (const char *)bytes + written, length - written);
        if (count < 0 && errno != EINTR) {
            return false;
        }
        written += count > 0 ? (size_t)count : 0;
    }
    return true;
}
