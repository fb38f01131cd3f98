/* GLib holds calls that look up users. A static glibc would load the machine's own modules for
 * them, which crash it if their version differs. The link sends them here, where no user exists. */
#include <pwd.h>
#include <stddef.h>

typedef struct passwd User;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
User *__wrap_getpwuid(uid_t id);
int __wrap_getpwuid_r(uid_t id, User *user, const char *room, size_t size, User **found);
int __wrap_getpwnam_r(const char *name, User *user, const char *room, size_t size, User **found);
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

User *__wrap_getpwuid(uid_t id) {
    (void)id;
    return NULL;
}

int __wrap_getpwuid_r(uid_t id, User *user, const char *room, size_t size, User **found) {
    (void)id;
    return __wrap_getpwnam_r(NULL, user, room, size, found);
}

int __wrap_getpwnam_r(const char *name, User *user, const char *room, size_t size, User **found) {
    (void)name, (void)user, (void)room, (void)size;
    *found = NULL;
    return 0;
}
