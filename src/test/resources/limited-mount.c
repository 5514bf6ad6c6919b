/* Preloaded into a process, this makes its databases act as if they were on a network share that lacks something. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static int is_database(int file) {
    char link[64], path[4096] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    return readlink(link, path, sizeof path - 1) > 0 && strstr(path, ".db");
}

#ifdef NO_MAPS
#define MAP(name) \
    void *name(void *at, size_t size, int access, int flags, int file, off_t offset) { \
        if (file >= 0 && is_database(file)) { \
            errno = ENODEV; \
            return MAP_FAILED; \
        } \
        void *(*real)(void *, size_t, int, int, int, off_t) = dlsym(RTLD_NEXT, #name); \
        return real(at, size, access, flags, file, offset); \
    }
MAP(mmap)
MAP(mmap64)
#else
#include <stdarg.h>
#define CONTROL(name) \
    int name(int file, int command, ...) { \
        if (command == F_SETLK && is_database(file)) { \
            errno = ENOLCK; \
            return -1; \
        } \
        va_list rest; \
        va_start(rest, command); \
        void *argument = va_arg(rest, void *); \
        va_end(rest); \
        int (*real)(int, int, ...) = dlsym(RTLD_NEXT, #name); \
        return real(file, command, argument); \
    }
CONTROL(fcntl)
CONTROL(fcntl64)
#endif
