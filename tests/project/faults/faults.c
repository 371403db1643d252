// Preloaded into sprig to provoke faults from outside. Each is turned on by a variable:
//   FAULT_KILL_AT_RENAME=N  the process is killed just before its Nth rename
//   FAULT_FULL_DISK=TEXT    a write to a file with TEXT in its path stops halfway
//   FAULT_HOG=TEXT          reading such a file takes much memory and never ends
//   FAULT_UNPRIVILEGED=1    permissions bind root too
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/capability.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { HOG_BYTES = 300 << 20 };

static bool is_targeted(int descriptor, const char *variable) {
    const char *text = getenv(variable);
    char link[64];
    char path[PATH_MAX] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
    return text && readlink(link, path, sizeof path - 1) > 0 && strstr(path, text);
}

// The C library names these parameters with reserved words.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
int rename(const char *from, const char *to) {
    static long count;
    const char *fatal = getenv("FAULT_KILL_AT_RENAME");
    if (fatal && ++count == strtol(fatal, NULL, 10)) {
        raise(SIGKILL);
    }
    return renameat(AT_FDCWD, from, AT_FDCWD, to);
}

ssize_t write(int descriptor, const void *bytes, size_t length) {
    if (is_targeted(descriptor, "FAULT_FULL_DISK")) {
        syscall(SYS_write, descriptor, bytes, length / 2);
        errno = ENOSPC;
        return -1;
    }
    return syscall(SYS_write, descriptor, bytes, length);
}

ssize_t read(int descriptor, void *bytes, size_t length) {
    if (is_targeted(descriptor, "FAULT_HOG") &&
        mmap(NULL, HOG_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE,
             -1, 0) != MAP_FAILED) {
        pause();
    }
    return syscall(SYS_read, descriptor, bytes, length);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

__attribute__((constructor)) static void drop_privileges(void) {
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {0};
    if (getenv("FAULT_UNPRIVILEGED")) {
        syscall(SYS_capset, &header, none);
    }
}
