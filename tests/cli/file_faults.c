// Preloaded into the program to fail at the FAULT_AT'th call that changes a file.
//
// With FAULT=kill the process dies just before that call. With FAULT=full that call and all later
// ones fail if they need space. Either way the file FAULT_MARK is made, to say that it happened.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static atomic_int calls;

static int fails(int needs_space) {
    int is_kill = strcmp(getenv("FAULT"), "kill") == 0;
    if (!(is_kill || needs_space) || ++calls < atoi(getenv("FAULT_AT"))) return 0;
    mknod(getenv("FAULT_MARK"), S_IFREG | 0600, 0);
    if (is_kill) raise(SIGKILL);
    errno = ENOSPC;
    return 1;
}

static int is_file(int fd) {
    struct stat status;
    return fstat(fd, &status) == 0 && S_ISREG(status.st_mode);
}

#define WRAP(type, name, fault, parameters, arguments)             \
    type name parameters {                                         \
        type(*real) parameters = dlsym(RTLD_NEXT, #name);          \
        return (fault) ? -1 : real arguments;                      \
    }

WRAP(ssize_t, write, is_file(f) && fails(1), (int f, const void *b, size_t n), (f, b, n))
WRAP(ssize_t, pwrite64, fails(1), (int f, const void *b, size_t n, off64_t o), (f, b, n, o))
WRAP(ssize_t, copy_file_range, fails(1),
     (int f, off64_t *o, int g, off64_t *p, size_t n, unsigned x), (f, o, g, p, n, x))
WRAP(int, linkat, fails(1), (int f, const char *a, int g, const char *b, int x), (f, a, g, b, x))
WRAP(int, ftruncate64, fails(0), (int f, off64_t n), (f, n))
WRAP(int, fchown, fails(0), (int f, uid_t u, gid_t g), (f, u, g))
WRAP(int, fsync, fails(0), (int f), (f))
WRAP(int, rename, fails(0), (const char *a, const char *b), (a, b))
WRAP(int, unlink, fails(0), (const char *a), (a))
